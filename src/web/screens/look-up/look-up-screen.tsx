// One word's validity, meanings and hooks, and the words that some tiles or a pattern make.
import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { symbolsOf, withoutBrackets } from '../../../editions/alphabet';
import { LARGEST_BOARD, type Edition } from '../../../editions/edition';
import { listText } from '../../../messages/formats';
import { COMMON_TEXT } from '../../../messages/page/common';
import { WORDS_TEXT } from '../../../messages/page/words';
import { textOf } from '../../../support/errors';
import { SHORTEST_WORD } from '../../../words/graph';
import { typedTiles, type FoundWord } from '../../../words/look-up';
import { preferredEdition } from '../../app/language/preferred-edition';
import { languageTag } from '../../app/language/word-language';
import { goTo, replaceRoute } from '../../app/routes';
import { engine } from '../../client/engine';
import { attempt, recall, remember } from '../../client/local/storage';
import { InEdition, useEdition } from '../../parts/edition';
import { editionLabel, EditionSelect } from '../../parts/edition-choice';
import { readEdition, writeEdition } from '../../parts/edition-text';
import { Input, TILE_TEXT } from '../../parts/fields';
import { MeaningText } from '../../parts/meaning-text';
import { Banner, Failure, Status } from '../../parts/notices';
import { useAnswer } from '../../parts/use-answer';
import { useRecentAnswer } from '../../parts/use-recent-answer';
import { WordJudge } from '../../parts/word-judge';
import type { LookUp } from '../../worker/look-up';
import { describeList, useList } from '../lists/known-lists';
import { ListChoice } from '../lists/list-choice';

const EDITION_KEY = 'look-up-edition';
const BLANK_QUERY = { tiles: '', pattern: '', length: '', includes: '', vowels: '', anagrams: '', ranks: '' };
type Typed = typeof BLANK_QUERY;

function addressOf(typed: Typed, edition: Edition): string {
  const fields = Object.entries({ ...typed, edition: writeEdition(edition) }).filter(([, text]) => text !== '');
  return new URLSearchParams(fields).toString();
}

/** The edition that the address names, or else the last one chosen here, if any. */
function firstEdition(linked: string | null): { edition?: Edition; problem: string } {
  const last = attempt(() => readEdition(recall('localStorage', EDITION_KEY) ?? ''));
  try {
    return { edition: linked ? readEdition(linked) : last, problem: '' };
  } catch (error) {
    return { edition: last, problem: WORDS_TEXT.badEditionInLink({ cause: textOf(error as Error) }) };
  }
}

function Meanings({ word }: { word: string }): JSX.Element {
  const { value, problem, isCurrent } = useAnswer(word, (asked) => engine('meaningsOf', asked));
  if (!isCurrent) return <p class="meaning">{WORDS_TEXT.findingItsMeaning}</p>;
  if (problem) return <p class="meaning">{WORDS_TEXT.meaningsFailed}</p>;
  if (!value?.length) return <p class="meaning">{WORDS_TEXT.noMeaning}</p>;
  return (
    <ol class="senses" aria-label={WORDS_TEXT.meanings}>
      {value.map((meaning) => (
        <li key={meaning} lang="en">
          <MeaningText meaning={meaning} />
        </li>
      ))}
    </ol>
  );
}

function WordCard({ found, isEnglish }: { found: NonNullable<LookUp['word']>; isEnglish: boolean }): JSX.Element {
  const { isValid, score, front, back } = found;
  const word = withoutBrackets(found.word);
  return (
    <section class="card" aria-label={WORDS_TEXT.theWord}>
      <Status tone={isValid ? 'good' : 'bad'}>
        {isValid ? WORDS_TEXT.valid({ word, score }) : WORDS_TEXT.notAWord({ word })}
      </Status>
      {isValid && isEnglish && <Meanings word={word.toLowerCase()} />}
      {(isValid || front.length + back.length > 0) && (
        <dl class="hooks">
          <dt>{WORDS_TEXT.hooksBefore}</dt>
          <dd>{front.join(' ') || WORDS_TEXT.noHooks}</dd>
          <dt>{WORDS_TEXT.hooksAfter}</dt>
          <dd>{back.join(' ') || WORDS_TEXT.noHooks}</dd>
        </dl>
      )}
    </section>
  );
}

function WordButton({ found, onChoose }: { found: FoundWord; onChoose: (word: string) => void }): JSX.Element {
  const { word, blanks, score } = found;
  const letters = symbolsOf(word);
  const blankLetters = blanks.map((place) => letters[place]);
  const unit =
    blanks.length === 0
      ? WORDS_TEXT.points
      : WORDS_TEXT.pointsWithBlanks({
          letters: listText(blankLetters),
        });
  return (
    <button onClick={() => onChoose(word)}>
      <span lang={languageTag(useEdition())}>
        {letters.map((letter, place) => (blanks.includes(place) ? <u key={place}>{letter.toLowerCase()}</u> : letter))}
      </span>{' '}
      <small>{score}</small> <span class="visually-hidden">{unit}</span>
    </button>
  );
}

interface WordsProps {
  found: LookUp;
  anagramLength: number;
  onChoose: (word: string) => void;
}

function Words({ found: { count, groups }, anagramLength, onChoose }: WordsProps): JSX.Element {
  const shown = groups.flatMap(({ words }) => words);
  return (
    <section class="card" aria-label={COMMON_TEXT.words}>
      <h2 aria-live="polite">{count === 0 ? WORDS_TEXT.noWords : WORDS_TEXT.wordCount({ count })}</h2>
      {groups.map(({ length, words }) => (
        <Fragment key={length}>
          <h3>{length === anagramLength ? WORDS_TEXT.anagrams : WORDS_TEXT.letterCount({ length })}</h3>
          <div class="word-list">
            {words.map((each) => (
              <WordButton found={each} onChoose={onChoose} key={each.word} />
            ))}
          </div>
        </Fragment>
      ))}
      {shown.some(({ blanks }) => blanks.length > 0) && <p class="meaning">{WORDS_TEXT.aboutBlanks}</p>}
      {count > shown.length && <p class="meaning">{WORDS_TEXT.firstWords({ count: shown.length })}</p>}
    </section>
  );
}

/** `saved` is the query as the address has it. */
export function LookUpScreen({ saved = '' }: { saved?: string }): JSX.Element {
  const given = new URLSearchParams(saved);
  const [{ edition: chosen, problem }, setEdition] = useState(() => firstEdition(given.get('edition')));
  const edition = chosen ?? preferredEdition();
  const [typed, setTyped] = useState<Typed>({ ...BLANK_QUERY, ...Object.fromEntries(given) });
  const [opensFilters] = useState(Boolean(typed.includes || typed.ranks || typed.vowels || typed.anagrams));
  const [list, chooseList] = useList(edition);
  const update = (changes: Partial<Typed>, next = chosen): void => {
    setTyped({ ...typed, ...changes });
    setEdition({ edition: next, problem: '' });
    if (next && writeEdition(next) !== writeEdition(edition)) remember('localStorage', EDITION_KEY, writeEdition(next));
    replaceRoute('words', addressOf({ ...typed, ...changes }, next ?? edition));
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
    includes: typedTiles(typed.includes) || undefined,
    vowels: typed.vowels.trim() || undefined,
    anagrams: typed.anagrams.trim() || undefined,
    ranks: typed.ranks.trim() || undefined,
  };
  const inList = { edition: edition.choice, list };
  const isAsked = Object.values(query).some(Boolean);
  const answer = useRecentAnswer(inList, query, async () => (isAsked ? engine('lookUp', inList, query) : null));
  const found = isAsked ? answer.value : null;
  const choose = (word: string): void =>
    goTo('words', addressOf({ ...BLANK_QUERY, tiles: edition.alphabet.join(symbolsOf(word)) }, edition));
  return (
    <div class="stack narrow">
      <section class="card">
        <h1>{COMMON_TEXT.lookUpWords}</h1>
        <Input
          label={WORDS_TEXT.wordOrTiles}
          class="letters"
          {...bind('tiles')}
          {...TILE_TEXT}
          maxLength={60}
          placeholder={WORDS_TEXT.tilesPlaceholder}
        />
        <div class="pattern-and-length">
          <Input
            label={WORDS_TEXT.pattern}
            {...bind('pattern')}
            {...TILE_TEXT}
            maxLength={60}
            placeholder={WORDS_TEXT.patternPlaceholder}
          />
          <Input
            label={WORDS_TEXT.length}
            {...bind('length')}
            type="number"
            min={SHORTEST_WORD}
            max={LARGEST_BOARD}
            placeholder={WORDS_TEXT.any}
          />
        </div>
        <details class="more-filters" open={opensFilters}>
          <summary>{WORDS_TEXT.moreFilters}</summary>
          <div>
            <Input
              label={WORDS_TEXT.includes}
              {...bind('includes')}
              {...TILE_TEXT}
              maxLength={30}
              placeholder={WORDS_TEXT.includesPlaceholder}
            />
            <Input label={WORDS_TEXT.ranks} {...bind('ranks')} maxLength={20} placeholder="1-100" />
            <Input label={WORDS_TEXT.vowels} {...bind('vowels')} maxLength={10} placeholder="2-3" />
            <Input label={WORDS_TEXT.anagramCount} {...bind('anagrams')} maxLength={10} placeholder="1" />
          </div>
        </details>
        <Banner text={problem} />
        {isAsked && <Failure answer={answer} />}
        <p class={`meaning searching ${answer.isCurrent ? '' : 'slow'}`} aria-hidden="true">
          {COMMON_TEXT.searching}
        </p>
      </section>
      {found?.word && !query.pattern && <WordCard found={found.word} isEnglish={edition.language === 'english'} />}
      {/* These come before the words, of which there can be hundreds. */}
      <WordJudge inList={inList} />
      <details class="card edition-and-list">
        <summary>
          {WORDS_TEXT.editionAndList({ edition: editionLabel(edition.name), list: describeList(list, edition) })}
        </summary>
        <EditionSelect edition={edition} onChoose={(next) => update({}, next)} />
        <ListChoice edition={edition} list={list} onChoose={chooseList} />
      </details>
      {found && (
        <InEdition choice={edition.choice}>
          <Words
            found={found}
            anagramLength={edition.alphabet.read(edition.alphabet.fold(tiles))?.length ?? 0}
            onChoose={choose}
          />
        </InEdition>
      )}
    </div>
  );
}
