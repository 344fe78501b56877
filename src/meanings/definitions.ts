// Offline meanings. The pack is sorted lines of "word, kind, uses, text and perhaps a spelling", joined by tabs.
// The kind is a part of speech, or ">" and one for an irregular form whose text is its base, or "g" for our glossary.
import { readPack } from '#platform';
import { lazy } from '../support/cache';
import { lettersAndDigits } from '../support/accents';

/** One meaning of a word. */
export interface Definition {
  /** The headword, which may be a base form: `mouse` for `mice`. */
  readonly word: string;
  /** The whole entry. */
  readonly text: string;
  /** The dictionary that it comes from. */
  readonly source: string;
}

interface Entry {
  word: string;
  kind: string;
  /** How often the word has this part of speech in WordNet's sample texts; -1 for a name. */
  uses: number;
  text: string;
  spelling?: string;
}

const PARTS_OF_SPEECH: Readonly<Record<string, string>> = { n: 'noun', v: 'verb', a: 'adjective', r: 'adverb' };

/** Regular endings and what each replaces, by part of speech. */
const ENDINGS: Readonly<Record<string, string>> = {
  n: 's> ses>s xes>x zes>z ches>ch shes>sh oes>o men>man ies>y',
  v: 's> ies>y es> ied>y ed>e ed> ing>e ing>',
  a: 'er> est> er>e est>e ier>y iest>y',
};

const pack = lazy(() => `\n${new TextDecoder().decode(readPack('definitions'))}`);

function entriesFor(word: string): Entry[] {
  const text = pack();
  const entries: Entry[] = [];
  const prefix = `\n${word}\t`;
  for (let at = text.indexOf(prefix); at !== -1 && text.startsWith(prefix, at); at = text.indexOf('\n', at + 1)) {
    const [, kind, uses, gloss, spelling] = text.slice(at + 1, text.indexOf('\n', at + 1)).split('\t');
    entries.push({ word, kind, uses: Number(uses), text: gloss, spelling });
  }
  return entries;
}

/** The entries of which the word is an inflection. */
function baseEntries(word: string, own: readonly Entry[]): Entry[] {
  return Object.entries(ENDINGS).flatMap(([part, endings]) => {
    const irregular = own.filter(({ kind }) => kind === `>${part}`).map(({ text }) => text);
    const regular = endings.split(' ').flatMap((rule) => {
      const [ending, replacement] = rule.split('>');
      return word.endsWith(ending) && !word.endsWith('ss') ? word.slice(0, -ending.length) + replacement : [];
    });
    const bases = new Set(irregular.length > 0 ? irregular : regular);
    return [...bases].flatMap(entriesFor).filter(({ kind }) => kind === part || (kind === 'g' && part === 'n'));
  });
}

// Readings are ranked by their uses in WordNet's sample texts. These lift or lower some above that scale.
const GLOSSARY_RANK = 3e6;
const PLAIN_PLURAL_RANK = 2e6;
const IN_REAL_USE_RANK = 1e6;
/** A word's own sense beats its base form's when they are used equally. */
const OWN_SENSE_EDGE = 0.5;
/** A name beats a sense that is never used if the word is written like one, and else comes last. */
const NAME_RANKS = { capitalised: 0.75, otherwise: -0.5 };
/** A noun is taken for a plain plural if its base form is used this many times as often, and this much more. */
const PLAIN_PLURAL = { times: 3, more: 20 };

/** The likeliest reading comes first: the word itself if it is in real use, else whichever is used most. */
function rankedEntries(text: string): Entry[] {
  const word = lettersAndDigits(text);
  const own = word === '' ? [] : entriesFor(word);
  const isCapitalised = /^\p{Lu}\P{Lu}/u.test(text) || /\s/.test(text);
  const bases = own.some(({ kind }) => kind === 'g') ? [] : baseEntries(word, own);
  const mostOwnUses = Math.max(0, ...own.map(({ uses }) => uses));
  // "men" and "years" have senses of their own, but are nearly always just plurals.
  const isPlainPluralOf = ({ kind, uses }: Entry): boolean =>
    kind === 'n' &&
    own.some((entry) => entry.kind === 'n') &&
    uses > PLAIN_PLURAL.times * mostOwnUses + PLAIN_PLURAL.more;
  const weight = (entry: Entry): number => {
    if (entry.word !== word) return isPlainPluralOf(entry) ? PLAIN_PLURAL_RANK : entry.uses;
    if (entry.kind === 'g') return GLOSSARY_RANK;
    if (entry.spelling) return isCapitalised && entry.kind === 'n' ? NAME_RANKS.capitalised : NAME_RANKS.otherwise;
    return entry.uses + (entry.uses > 1 ? IN_REAL_USE_RANK : OWN_SENSE_EDGE);
  };
  const ranked = [...own.filter(({ kind }) => !kind.startsWith('>')), ...bases].sort((a, b) => weight(b) - weight(a));
  // "was" is not the plural of a name, nor "his" of a greeting.
  return ranked.filter((entry, place) => place === 0 || entry.word === word || !entry.spelling);
}

export function offlineDefinitions(text: string): Definition[] {
  return rankedEntries(text).map(({ word, kind, text: gloss, spelling }) =>
    kind === 'g'
      ? { word, text: gloss, source: 'scrabble-kit glossary' }
      : { word: spelling ?? word, text: `(${PARTS_OF_SPEECH[kind]}) ${gloss}`, source: 'WordNet 3.1' },
  );
}

/** A definition on one line, which names its headword if that is not the word asked for. */
export function oneLineMeaning(asked: string, { word, text }: Definition): string {
  const lines = text.trim().split('\n');
  const body = lines.length > 1 && lettersAndDigits(lines[0]) === lettersAndDigits(word) ? lines.slice(1) : lines;
  const meaning = body.join(' ').replace(/\s+/g, ' ').trim();
  return lettersAndDigits(word) === lettersAndDigits(asked) ? meaning : `${word}: ${meaning}`;
}

export function offlineMeaning(word: string): string | undefined {
  const [first] = offlineDefinitions(word);
  return first && oneLineMeaning(word, first);
}
