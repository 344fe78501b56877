// Offline meanings. The pack is sorted lines of "word, part, origin, uses, text and perhaps a spelling", joined by tabs.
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

const ORIGINS = { wordNet: '', chosen: 'c', glossary: 'g', webster: 'w', irregular: '>' } as const;

/** One line of the pack. */
interface Sense {
  word: string;
  /** The part of speech; empty if it is unknown, or none of the four. */
  part: string;
  origin: string;
  /** About how often the word has this part of speech in WordNet's sample texts; below 0 for a last resort. */
  uses: number;
  /** The gloss, or the base of an irregular form. */
  text: string;
  /** How a name is written. */
  spelling?: string;
}

const PARTS_OF_SPEECH: Readonly<Record<string, string>> = { n: 'noun', v: 'verb', a: 'adjective', r: 'adverb' };

const SOURCES: Readonly<Record<string, string>> = {
  [ORIGINS.wordNet]: 'WordNet 3.1',
  [ORIGINS.chosen]: 'WordNet 3.1',
  [ORIGINS.glossary]: 'scrabble-kit glossary',
  [ORIGINS.webster]: "Webster's 1913",
};

/** Regular endings and what each replaces, by part of speech. */
const ENDINGS: Readonly<Record<string, string>> = {
  n: 's> ses>s xes>x zes>z ches>ch shes>sh oes>o men>man ies>y',
  v: 's> ses>s xes>x zes>z ches>ch shes>sh oes>o ies>y ied>y ed>e ed> ing>e ing>',
  a: 'er> est> er>e est>e ier>y iest>y',
};
const DOUBLED_ENDINGS: Readonly<Record<string, RegExp>> = { v: /([^aeiou])\1(ed|ing)$/, a: /([^aeiou])\1(er|est)$/ };
/** A stem such as "hop" doubles its last letter before a vowel, so "hoped" is from "hope" if there is such a word. */
const SHORT_STEM = /^[^aeiou]*[aeiou][^aeiouwxy]$/;

const NEWLINE = 10;
const pack = lazy(() => readPack('definitions'));
const decoder = lazy(() => new TextDecoder());

/** The line that contains a byte of the pack, with its own offset and the next line's. */
function lineAt(at: number): { fields: string[]; start: number; next: number } {
  const bytes = pack();
  const start = at === 0 ? 0 : bytes.lastIndexOf(NEWLINE, at - 1) + 1;
  const found = bytes.indexOf(NEWLINE, at);
  const end = found === -1 ? bytes.length : found;
  return { fields: decoder().decode(bytes.subarray(start, end)).split('\t'), start, next: end + 1 };
}

/** A binary search of the bytes, since decoding them all would take longer than unzipping them. */
function sensesFor(word: string): Sense[] {
  let low = 0;
  for (let high = pack().length; low < high;) {
    const { fields, start, next } = lineAt((low + high) >>> 1);
    if (fields[0] < word) low = next;
    else high = start;
  }
  const senses: Sense[] = [];
  for (let line = lineAt(low); word !== '' && line.fields[0] === word; line = lineAt(line.next)) {
    const [, part, origin, uses, text, spelling] = line.fields;
    senses.push({ word, part, origin, uses: Number(uses), text, spelling });
  }
  return senses;
}

const isIrregularForm = ({ origin }: Sense): boolean => origin === ORIGINS.irregular;

/** The senses of the base forms of which the word is an inflection. */
function baseSenses(word: string, own: readonly Sense[]): Sense[] {
  return Object.entries(ENDINGS).flatMap(([part, endings]) => {
    const sensesOf = (bases: readonly string[]): Sense[] =>
      [...new Set(bases)].flatMap(sensesFor).filter((sense) => (sense.part || 'n') === part && !isIrregularForm(sense));
    const irregular = own.filter((sense) => sense.part === part && isIrregularForm(sense));
    // "soles" is the Spanish plural of "sol", but also the plain one of "sole".
    const plain = part === 'n' && word.endsWith('es') ? [word.slice(0, -1)] : [];
    if (irregular.length > 0) return sensesOf([...irregular.map(({ text }) => text), ...plain]);
    const regular = sensesOf(
      endings.split(' ').flatMap((rule) => {
        const [ending, replacement] = rule.split('>');
        return word.endsWith(ending) && !word.endsWith('ss') ? word.slice(0, -ending.length) + replacement : [];
      }),
    );
    const doubled = DOUBLED_ENDINGS[part];
    if (regular.length === 0 && doubled?.test(word)) return sensesOf([word.replace(doubled, '$1')]);
    return regular.filter(
      (base) => !SHORT_STEM.test(base.word) || !regular.some((other) => other.word === `${base.word}e`),
    );
  });
}

// Senses are ranked by their uses in WordNet's sample texts. These lift or lower some beyond that scale.
const CHOSEN_RANK = 3e6;
const PLAIN_PLURAL_RANK = 2e6;
const IN_REAL_USE_RANK = 1e6;
const WEBSTER_RANKS = { own: -10, base: -20 };
/** A word's own sense beats its base form's when they are used equally. */
const OWN_SENSE_EDGE = 0.5;
/** A name beats a sense that is never used if the word is written like one, and else comes after it. */
const NAME_RANKS = { capitalised: 0.75, otherwise: -0.5 };
/** A noun is taken for a plain plural if its base form is used this many times as often, and this much more. */
const PLAIN_PLURAL = { times: 3, more: 20 };

/** Likeliest first: a sense marked as chosen, then the word's own if it is in real use, then the most used. */
function rankedSenses(text: string): Sense[] {
  const word = lettersAndDigits(text);
  const own = sensesFor(word);
  const isCapitalised = /^\p{Lu}\P{Lu}/u.test(text) || /\s/.test(text);
  // "his" is not the plural of a greeting.
  const isFunctionWord = own.some(({ origin, part }) => origin === ORIGINS.glossary && part === '');
  const bases = isFunctionWord ? [] : baseSenses(word, own);
  const mostOwnUses = Math.max(0, ...own.map(({ uses }) => uses));
  // "men" and "years" have senses of their own, but are nearly always just plurals.
  const isPlainPluralOf = ({ part, uses }: Sense): boolean =>
    part === 'n' &&
    own.some((sense) => sense.part === 'n' && !isIrregularForm(sense)) &&
    uses > PLAIN_PLURAL.times * mostOwnUses + PLAIN_PLURAL.more;
  const weight = (sense: Sense): number => {
    if (sense.origin === ORIGINS.webster) return WEBSTER_RANKS[sense.word === word ? 'own' : 'base'] + sense.uses;
    if (sense.word !== word) return isPlainPluralOf(sense) ? PLAIN_PLURAL_RANK + sense.uses : sense.uses;
    if (sense.origin !== ORIGINS.wordNet) return CHOSEN_RANK;
    if (sense.spelling) return isCapitalised && sense.part === 'n' ? NAME_RANKS.capitalised : NAME_RANKS.otherwise;
    return sense.uses + (sense.uses > 1 ? IN_REAL_USE_RANK : OWN_SENSE_EDGE);
  };
  const ranked = [...own.filter((sense) => !isIrregularForm(sense)), ...bases].sort((a, b) => weight(b) - weight(a));
  // "was" is not the plural of a name, and a word with a modern meaning needs none from 1913.
  const isFarFetched = (sense: Sense): boolean =>
    (sense.word !== word && sense.spelling !== undefined) ||
    (sense.origin === ORIGINS.webster && ranked[0].origin !== ORIGINS.webster);
  return ranked.filter((sense, place) => place === 0 || !isFarFetched(sense));
}

export function offlineDefinitions(text: string): Definition[] {
  return rankedSenses(text).map(({ word, part, origin, text: gloss, spelling }) => ({
    word: spelling ?? word,
    text: part === '' ? gloss : `(${PARTS_OF_SPEECH[part]}) ${gloss}`,
    source: SOURCES[origin],
  }));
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
