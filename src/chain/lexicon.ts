// The chosen ranges as one set of rules. Words here are keys: lower case, without accents, spaces or punctuation.
import { printable, quote, ScrabbleError } from '../support/errors';
import { lettersAndDigits } from '../support/accents';
import { builtInRange } from './built-in-ranges';
import { guarded, type Range } from './range';
import { english } from './ranges/english.range.wordchain';

/** The letters of a key. Digits neither link nor score, so "Apollo 13" ends in O. */
export function lettersOf(key: string): string[] {
  return [...key.replace(/\p{Nd}/gu, '')];
}

const isPlain = (character: string): boolean => character >= 'a' && character <= 'z';
export const firstLetter = (key: string): string => (isPlain(key[0]) ? key[0] : (lettersOf(key)[0] ?? ''));
export const lastLetter = (key: string): string =>
  isPlain(key[key.length - 1]) ? key[key.length - 1] : (lettersOf(key).at(-1) ?? '');

/** Each key of a range's vocabulary, with its spelling. */
type Vocabulary = ReadonlyMap<string, string>;

const vocabularies = new WeakMap<Range, Vocabulary>();

function vocabularyOf(range: Range): Vocabulary {
  const known = vocabularies.get(range);
  if (known) return known;
  const vocabulary = new Map<string, string>();
  for (const spelling of range.words?.() ?? []) {
    const key = lettersAndDigits(spelling);
    if (firstLetter(key) !== '' && !vocabulary.has(key)) vocabulary.set(key, spelling);
  }
  vocabularies.set(range, vocabulary);
  return vocabulary;
}

function mainName(range: Range, key: string): string {
  return lettersAndDigits(range.canonical?.(key) || key);
}

function append(groups: Map<string, string[]>, label: string, key: string): void {
  const group = groups.get(label);
  if (group) group.push(key);
  else groups.set(label, [key]);
}

export class Lexicon {
  readonly ranges: readonly Range[];
  /** Whether the words come from English alone. */
  readonly isEnglish: boolean;
  readonly linksByLetter: boolean;
  /** Whether a word's fate depends on nothing but the letter before it. */
  readonly isLetterGame: boolean;
  /** Every word that might be played, the best known first. */
  readonly words: string[] = [];
  /** The same words by first letter, and then by last. */
  readonly byLetters = new Map<string, Map<string, string[]>>();
  /** The names of each entry, where a range gives entries several. */
  readonly namesByEntry = new Map<string, string[]>();
  readonly #sources: readonly Range[];
  readonly #renamers: readonly Range[];

  constructor(ranges: readonly Range[]) {
    const sources = ranges.filter((range) => range.words);
    this.ranges = ranges;
    this.#sources = sources.length > 0 ? sources : [english];
    this.#renamers = ranges.filter((range) => range.canonical);
    this.isEnglish = this.#sources.every((range) => range === english);
    this.linksByLetter = ranges.every((range) => !range.follows);
    this.isLetterGame = this.linksByLetter && ranges.every((range) => (range.accepts?.length ?? 0) < 2);

    const [smallest, ...others] = this.#sources.toSorted((a, b) => vocabularyOf(a).size - vocabularyOf(b).size);
    const filters = ranges.filter((range) => range.accepts?.length === 1);
    for (const key of vocabularyOf(smallest).keys()) {
      if (others.every((range) => this.#lists(range, key)) && filters.every((range) => !refusalBy(range, key)))
        this.#add(key);
    }
    if (this.words.length === 0) {
      throw new ScrabbleError(
        'BAD_INPUT',
        `There are no words in ${ranges.map(({ name }) => quote(name)).join(' together with ')}.`,
      );
    }
    // A range that loads its data on first use should do so now, and not while a clock runs.
    for (const range of ranges) refusalBy(range, this.words[0]);
  }

  /** What a word counts as when looking for repeats. */
  entryOf(key: string): string {
    return this.#renamers.reduce((name, range) => mainName(range, name), key);
  }

  spellingOf(key: string): string | undefined {
    return this.#sources.map((range) => vocabularyOf(range).get(key)).find(Boolean);
  }

  describe(key: string): string | undefined {
    return this.ranges.map((range) => range.describe?.(key) || range.describe?.(mainName(range, key))).find(Boolean);
  }

  isUnknownInEnglish(key: string): boolean {
    return this.#sources.includes(english) && !this.#lists(english, key) && !this.#lists(english, this.entryOf(key));
  }

  /** Why one word cannot follow another, or null if it can. */
  linkFault(previous: string, key: string): string | null {
    if (this.linksByLetter) {
      return firstLetter(key) === lastLetter(previous)
        ? null
        : `It must start with ${lastLetter(previous).toUpperCase()}.`;
    }
    const objector = this.ranges.find((range) => range.follows && !range.follows(previous, key));
    return objector ? printable(objector.description ?? `That is the rule of ${objector.name}.`) : null;
  }

  /** Why a word is outside the ranges, or null if it is inside. */
  rangeFault(key: string, previous: string | undefined): string | null {
    const lacking = this.#sources.find((range) => range !== english && !this.#lists(range, key));
    if (lacking) return `It is not in ${printable(lacking.name)}.`;
    for (const range of this.ranges) {
      const refusal = refusalBy(range, key, previous);
      if (refusal) return refusal;
    }
    return null;
  }

  /** Words that include every reply to `previous`, in groups. */
  candidatesAfter(previous: string | undefined): Iterable<readonly string[]> {
    if (previous === undefined) return [this.words];
    if (this.linksByLetter) return this.byLetters.get(lastLetter(previous))?.values() ?? [];
    const replies = this.ranges.find((range) => range.follows && range.replies)?.replies?.(previous);
    if (!replies) return [this.words];
    return [
      [...new Set([...replies].map(lettersAndDigits))].filter((key) =>
        this.#sources.every((range) => this.#lists(range, key)),
      ),
    ];
  }

  /** Whether one of the candidates may follow `previous`, when the `used` entries are gone. */
  allows(key: string, previous: string | undefined, used: ReadonlySet<string>): boolean {
    const isLinked =
      previous === undefined || this.ranges.every((range) => !range.follows || range.follows(previous, key));
    return isLinked && !used.has(this.entryOf(key)) && this.ranges.every((range) => !refusalBy(range, key, previous));
  }

  #lists(range: Range, key: string): boolean {
    return vocabularyOf(range).has(key) || vocabularyOf(range).has(mainName(range, key));
  }

  #add(key: string): void {
    this.words.push(key);
    const byLast = this.byLetters.get(firstLetter(key)) ?? new Map<string, string[]>();
    if (byLast.size === 0) this.byLetters.set(firstLetter(key), byLast);
    append(byLast, lastLetter(key), key);
    if (this.#renamers.length > 0) append(this.namesByEntry, this.entryOf(key), key);
  }
}

function refusalBy(range: Range, key: string, previous?: string): string | null {
  const verdict = range.accepts ? range.accepts(key, previous) : true;
  if (typeof verdict === 'string' && verdict !== '') return printable(verdict);
  return verdict ? null : `It is not allowed in ${printable(range.name)}.`;
}

/** The ranges that a chain is played in: a built-in one by name, a plug-in, or several of either. */
export type RangeChoice = string | Range | readonly (string | Range)[];

const builtInLexicons = new Map<string, Lexicon>();

export function lexiconFor(choice: RangeChoice): Lexicon {
  const choices = Array.isArray(choice) ? [...(choice as (string | Range)[])] : [choice as string | Range];
  const ranges = new Set(choices.map((each) => (typeof each === 'string' ? builtInRange(each).range : guarded(each))));
  if (ranges.size === 0) ranges.add(english);
  if (choices.some((each) => typeof each !== 'string')) return new Lexicon([...ranges]);

  // Indexing English takes a moment, and built-in ranges never change.
  const label = [...ranges].map(({ name }) => name).join();
  const lexicon = builtInLexicons.get(label) ?? new Lexicon([...ranges]);
  builtInLexicons.set(label, lexicon);
  return lexicon;
}
