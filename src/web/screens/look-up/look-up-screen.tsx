// One word's validity, meanings and hooks, and the words that some tiles or a pattern make.
import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { symbolsOf, withoutBrackets } from '../../../editions/alphabet';
import { Edition, editionOf, LARGEST_BOARD } from '../../../editions/edition';
import { plural } from '../../../support/errors';
import { SHORTEST_WORD } from '../../../words/graph';
import { typedTiles, type FoundWord } from '../../../words/look-up';
import { engine } from '../../client/engine';
import type { LookUp } from '../../worker/look-up';
import { useList } from '../lists/known-lists';
import { ListChoice } from '../lists/list-choice';
import { EditionSelect } from '../../parts/edition-choice';
import { Field, TILE_TEXT } from '../../parts/fields';
import { Failure } from '../../parts/notices';
import { WordJudge } from '../../parts/word-judge';
import { goTo, replaceRoute } from '../../app/routes';
import { recall, remember } from '../../client/local/storage';
import { useAnswer } from '../../parts/use-answer';

const BLANK_QUERY = { tiles: '', pattern: '', length: '' };
type Typed = typeof BLANK_QUERY;

function addressOf({ tiles, pattern, length }: Typed, { name }: Edition): string {
  const fields = Object.entries({ tiles, pattern, length, edition: name }).filter(([, text]) => text !== '');
  return new URLSearchParams(fields).toString();
}

function Meanings({ word }: { word: string }): JSX.Element {
  const { value, problem, isCurrent } = useAnswer(word, (asked) => engine('meaningsOf', asked));
  if (!isCurrent || !value?.length)
    return (
      <p class="meaning">
        {!isCurrent
          ? 'Finding its meaning…'
          : problem
            ? 'The meanings could not be downloaded.'
            : 'No meaning was found.'}
      </p>
    );
  return (
    <ol class="senses" aria-label="Meanings">
      {value.map((meaning) => (
        <li key={meaning}>{meaning}</li>
      ))}
    </ol>
  );
}

function Entry({ entry, isEnglish }: { entry: NonNullable<LookUp['entry']>; isEnglish: boolean }): JSX.Element {
  const { isValid, score, front, back } = entry;
  const word = withoutBrackets(entry.word);
  return (
    <section class="card" aria-label="The word">
      <p class={`status ${isValid ? 'good' : 'bad'}`} role="status">
        {word} {isValid ? `is valid, and its tiles are worth ${score}` : 'is not a word'}.
      </p>
      {isValid && isEnglish && <Meanings word={word.toLowerCase()} />}
      {(isValid || front.length + back.length > 0) && (
        <dl class="hooks">
          <dt>Hooks before</dt>
          <dd>{front.join(' ') || 'None'}</dd>
          <dt>Hooks after</dt>
          <dd>{back.join(' ') || 'None'}</dd>
        </dl>
      )}
    </section>
  );
}

function WordButton({
  found: { word, blanks, score },
  onChoose,
}: {
  found: FoundWord;
  onChoose: (word: string) => void;
}): JSX.Element {
  const letters = symbolsOf(word);
  const standIns = blanks.length > 0 ? `, with a blank as ${blanks.map((place) => letters[place]).join(' and ')}` : '';
  return (
    <button onClick={() => onChoose(word)}>
      <span>
        {letters.map((letter, place) => (blanks.includes(place) ? <u key={place}>{letter.toLowerCase()}</u> : letter))}
      </span>{' '}
      <small>{score}</small> <span class="visually-hidden">points{standIns}</span>
    </button>
  );
}

function Words({
  found: { count, groups },
  anagramLength,
  onChoose,
}: {
  found: LookUp;
  anagramLength: number;
  onChoose: (word: string) => void;
}): JSX.Element {
  const shown = groups.flatMap(({ words }) => words);
  return (
    <section class="card" aria-label="Words">
      <h2 aria-live="polite">{count === 0 ? 'No words' : plural(count, 'word')}</h2>
      {groups.map(({ length, words }) => (
        <Fragment key={length}>
          <h3>{length === anagramLength ? 'Anagrams' : `${length} letters`}</h3>
          <div class="word-list">
            {words.map((each) => (
              <WordButton found={each} onChoose={onChoose} key={each.word} />
            ))}
          </div>
        </Fragment>
      ))}
      {shown.some(({ blanks }) => blanks.length > 0) && (
        <p class="meaning">A blank is underlined and in lower case, and scores nothing.</p>
      )}
      {count > shown.length && (
        <p class="meaning">These are the first {shown.length}. A length or a pattern narrows them down.</p>
      )}
    </section>
  );
}

/** `saved` is the query as the address has it. */
export function LookUpScreen({ saved = '' }: { saved?: string }): JSX.Element {
  const given = new URLSearchParams(saved);
  const firstEdition = given.get('edition') ?? recall('localStorage', 'look-up-edition');
  const [edition, setEdition] = useState(editionOf(Edition.names.find((name) => name === firstEdition)));
  const [typed, setTyped] = useState<Typed>({ ...BLANK_QUERY, ...Object.fromEntries(given) });
  const [list, chooseList] = useList(edition);
  const update = (changes: Partial<Typed>, next = edition): void => {
    setTyped({ ...typed, ...changes });
    setEdition(next);
    remember('localStorage', 'look-up-edition', next.name);
    replaceRoute('words', addressOf({ ...typed, ...changes }, next));
  };
  const bind = (name: keyof Typed): JSX.InputHTMLAttributes => ({
    value: typed[name],
    onInput: (event) => update({ [name]: event.currentTarget.value }),
  });

  const tiles = typedTiles(typed.tiles);
  const query = {
    tiles: tiles || undefined,
    // A lone * is the start of a pattern, and would list the whole language.
    pattern: typed.pattern.trim().replace(/^\*+$/, '') || undefined,
    length: Number(typed.length) || undefined,
  };
  const inList = { edition: edition.choice, list };
  const isAsked = Object.values(query).some(Boolean);
  const answer = useAnswer({ inList, query }, async () => (isAsked ? engine('lookUp', inList, query) : null));
  const found = isAsked ? answer.value : null;
  const choose = (word: string): void =>
    goTo('words', addressOf({ ...BLANK_QUERY, tiles: edition.alphabet.join(symbolsOf(word)) }, edition));
  return (
    <div class="stack narrow">
      <section class="card">
        <h1>Look up words</h1>
        <Field label="A word, or your tiles">
          {(id) => (
            <input
              id={id}
              class="letters"
              {...bind('tiles')}
              {...TILE_TEXT}
              maxLength={60}
              placeholder="? is a blank"
            />
          )}
        </Field>
        <div class="pattern-and-length">
          <Field label="Pattern">
            {(id) => <input id={id} {...bind('pattern')} {...TILE_TEXT} maxLength={60} placeholder="C?T or UN*ING" />}
          </Field>
          <Field label="Length">
            {(id) => (
              <input
                id={id}
                {...bind('length')}
                type="number"
                min={SHORTEST_WORD}
                max={LARGEST_BOARD}
                placeholder="Any"
              />
            )}
          </Field>
        </div>
        {isAsked && <Failure answer={answer} />}
        <p class={`meaning searching ${answer.isCurrent ? '' : 'slow'}`} aria-hidden="true">
          Searching…
        </p>
      </section>
      {found?.entry && !query.pattern && <Entry entry={found.entry} isEnglish={edition.language === 'english'} />}
      {found && (
        <Words
          found={found}
          anagramLength={edition.alphabet.read(edition.alphabet.fold(tiles))?.length ?? 0}
          onChoose={choose}
        />
      )}
      <WordJudge inList={inList} />
      <section class="card" aria-label="Edition and word list">
        <EditionSelect edition={edition} onChoose={(next) => update({}, next)} />
        <ListChoice edition={edition} list={list} onChoose={chooseList} />
      </section>
    </div>
  );
}
