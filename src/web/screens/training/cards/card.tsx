// One card: its tiles, the words typed so far, and then the answers.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { symbolsOf, withoutBrackets } from '../../../../editions/alphabet';
import { CARDS_TEXT } from '../../../../messages/page/cards';
import { COMMON_TEXT } from '../../../../messages/page/common';
import { withGuesses, type Question } from '../../../../training/cards/sitting';
import type { CardResult } from '../../../../training/cards/word-study';
import { languageTag } from '../../../app/language/word-language';
import { Button } from '../../../parts/buttons';
import { useEdition } from '../../../parts/edition';
import { Input, TILE_TEXT } from '../../../parts/fields';
import { Banner, Meaning, Status } from '../../../parts/notices';
import { Tile } from '../../../parts/tile';

function Hooks({ letters, label }: { letters: string[]; label: (params: { letters: string }) => string }): JSX.Element {
  if (letters.length === 0) return <small />;
  return (
    <small role="img" aria-label={label({ letters: letters.join(' ') })}>
      {letters.join(' ').toLowerCase()}
    </small>
  );
}

function Answers({ answers, missed }: Pick<Question, 'answers'> & { missed: string[] }): JSX.Element {
  const language = languageTag(useEdition());
  return (
    <ul class="card-answers">
      {answers.map(({ word, front, back }) => (
        <li key={word} class={missed.includes(word) ? 'missed' : ''}>
          <div>
            <Hooks letters={front} label={CARDS_TEXT.hooksBefore} />
            <b lang={language}>{withoutBrackets(word)}</b>
            <Hooks letters={back} label={CARDS_TEXT.hooksAfter} />
            {missed.includes(word) && <em>{CARDS_TEXT.missedMark}</em>}
          </div>
          <Meaning word={word.toLowerCase()} />
        </li>
      ))}
    </ul>
  );
}

interface CardProps {
  question: Question;
  /** Marks and stores the answer. It gives null for a card that has been removed. */
  onAnswer: (words: string[]) => Promise<CardResult | null>;
  onNext: () => void;
  onRemove: () => void;
}

/** The field stays, with the focus, from one card to the next, so that a phone's keyboard stays open. */
export function Card({ question, onAnswer, onNext, onRemove }: CardProps): JSX.Element {
  const { alphabet } = useEdition();
  const fresh = { question, guesses: [] as string[], slip: '', problem: '', result: null as CardResult | null };
  const [latest, setState] = useState(fresh);
  const state = latest.question === question ? latest : fresh;
  const { guesses, slip, problem, result } = state;
  const isSaving = useRef(false);
  const form = useRef<HTMLFormElement>(null);
  const field = (): HTMLInputElement => form.current?.querySelector('input') as HTMLInputElement;
  useLayoutEffect(() => field().focus(), [question, result]);

  const { alphagram, answers } = question;
  const isAnswer = (guess: string): boolean => answers.some(({ word }) => word === guess);
  const finish = async (words: string[]): Promise<void> => {
    if (isSaving.current) return;
    isSaving.current = true;
    const outcome = await onAnswer(words).then(
      (marked) => ({ result: marked }),
      (error: Error) => ({ problem: error.message }),
    );
    isSaving.current = false;
    setState({ ...fresh, guesses: words, ...outcome });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const line = field().value.trim();
    field().value = '';
    if (result) return onNext();
    const typed = withGuesses(alphabet, alphagram, guesses, line);
    const [word] = typed.slips;
    setState({ ...fresh, guesses: typed.guesses, slip: word ? CARDS_TEXT.slip({ word: word.toUpperCase() }) : '' });
    if (line === '' || typed.guesses.filter(isAnswer).length === answers.length) void finish(typed.guesses);
  };

  const tiles = symbolsOf(alphagram);
  const found = guesses.filter(isAnswer).map(withoutBrackets);
  const phonies = guesses.filter((guess) => !isAnswer(guess)).map(withoutBrackets);
  const faults = [...phonies.map((word) => CARDS_TEXT.notAWord({ word })), slip].join(' ').trim();
  const count = answers.length;
  return (
    <form ref={form} class="stack" onSubmit={submit}>
      <div class="card-question" aria-live="polite" aria-atomic="true">
        <div
          class="tile-row"
          style={{ '--slots': tiles.length }}
          role="img"
          aria-label={CARDS_TEXT.tiles({ tiles: tiles.join(' ') })}
        >
          {tiles.map((letter, place) => (
            <Tile letter={letter} key={place} />
          ))}
        </div>
        <h2>{CARDS_TEXT.wordCount({ count })}</h2>
      </div>
      <div class="card-entry">
        <Input label={CARDS_TEXT.yourWord} class="letters" {...TILE_TEXT} maxLength={300} data-focus />
        <Button look="primary" label={result ? CARDS_TEXT.next : problem ? COMMON_TEXT.tryAgain : CARDS_TEXT.enter} />
      </div>
      <Status tone={result ? (result.right ? 'good' : 'bad') : faults ? 'bad' : 'plain'}>
        {faults}{' '}
        {result
          ? result.right
            ? CARDS_TEXT.right
            : CARDS_TEXT.missed
          : found.length > 0
            ? CARDS_TEXT.found({ found: found.length, count, words: found.join(', ') })
            : !faults && CARDS_TEXT.howToAnswer}
      </Status>
      <Banner text={problem} />
      {result ? (
        <Answers answers={answers} missed={result.missed} />
      ) : (
        <Button type="button" label={CARDS_TEXT.giveUp} onClick={() => finish(guesses)} />
      )}
      <Button type="button" look="quiet" label={CARDS_TEXT.removeThis} onClick={onRemove} />
    </form>
  );
}
