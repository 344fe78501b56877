// The chosen ranges as one set of rules. Words here are keys, as spelling.ts makes them.
import { CHAIN, RANGES } from '../messages/chain-rules';
import type { Text } from '../messages/message';
import { printable, quote, ScrabbleError } from '../support/errors';
import { editionOf } from '../editions/edition';
import { cachedBy } from '../support/cache';
import { builtInRange } from './built-in-ranges';
import { guarded, type Range } from './range';
import { english } from './ranges/english.range.wordchain';
import { languageRanges } from './ranges/language.range.wordchain';
import {
  groupsOf,
  onlyIfItRhymesWithLastWord as rhymes,
  soundFault,
} from './ranges/onlyIfItRhymesWithLastWord.range.wordchain';
import { onlyThreeLetters } from './ranges/onlyThreeLetters.range.wordchain';
import { withoutPlace, worldCities } from './ranges/worldCities.range.wordchain';
import { PLAIN_SPELLING, spellingIn, type Spelling } from './spelling';

/** Each key of a range's vocabulary, with its spelling. */
type SpellingsByKey = ReadonlyMap<string, string>;

const vocabulariesIn = cachedBy(({ keyOf, firstLetter }: Spelling) =>
  cachedBy((range: Range): SpellingsByKey => {
    const vocabulary = new Map<string, string>();
    for (const spelling of range.words?.() ?? []) {
      const key = keyOf(spelling);
      if (firstLetter(key) !== '' && !vocabulary.has(key)) vocabulary.set(key, spelling);
    }
    return vocabulary;
  }),
);

const isLanguage = (range: Range): boolean => range === english || languageRanges.includes(range);

/** "worldCities" as "world cities". */
const plainName = ({ name }: Range): string =>
  printable(/^[a-z]+([A-Z][a-z]+)+$/.test(name) ? name.replace(/[A-Z]/g, ' $&').toLowerCase() : name);

function append(groups: Map<string, string[]>, label: string, key: string): void {
  const group = groups.get(label);
  if (group) group.push(key);
  else groups.set(label, [key]);
}

export class Lexicon {
  readonly ranges: readonly Range[];
  readonly spelling: Spelling;
  /** Whether the words come from one language's built-in list alone. */
  readonly isLanguage: boolean;
  readonly linksByLetter: boolean;
  readonly linksByRhyme: boolean;
  /** Whether the last letter played is all that decides which unplayed words may follow. */
  readonly isLetterGame: boolean;
  /** Every word that might be played, the best known first. */
  readonly words: string[] = [];
  /** The same words by first letter, and then by last. */
  readonly byLetters = new Map<string, Map<string, string[]>>();
  /** The names of each entry, where a range gives entries several. */
  readonly namesByEntry = new Map<string, string[]>();
  readonly #vocabularyOf: (range: Range) => SpellingsByKey;
  readonly #sources: readonly Range[];
  readonly #renamers: readonly Range[];
  /** Cached, since a group of rhymes can have thousands of words. */
  readonly #listedRhymes = cachedBy((group: string[]) => this.#listedAmong(group));

  constructor(ranges: readonly Range[]) {
    const sources = ranges.filter((range) => range.words);
    this.ranges = ranges;
    this.#sources = sources.length > 0 ? sources : [english];
    this.#renamers = ranges.filter((range) => range.canonical);
    const spelledIn = ranges.find((range) => range.spelledIn)?.spelledIn;
    this.spelling = spelledIn ? spellingIn(editionOf(spelledIn)) : PLAIN_SPELLING;
    this.#vocabularyOf = vocabulariesIn(this.spelling);
    this.isLanguage = this.#sources.length === 1 && isLanguage(this.#sources[0]);
    this.linksByLetter = ranges.every((range) => !range.follows);
    this.linksByRhyme = ranges.includes(rhymes);
    this.isLetterGame = this.linksByLetter && ranges.every((range) => !range.usesPrevious);

    const [smallest, ...others] = this.#sources.toSorted(
      (a, b) => this.#vocabularyOf(a).size - this.#vocabularyOf(b).size,
    );
    const filters = ranges.filter((range) => range.accepts && !range.usesPrevious);
    const tests = [
      ...others.map((range) => (key: string) => this.#lists(range, key)),
      ...filters.map((range) => (key: string) => isYes(range.accepts?.(key, undefined))),
    ];
    const keys = [...this.#vocabularyOf(smallest).keys()];
    for (const key of tests.reduce((left, test) => left.filter(test), keys)) this.#add(key);
    if (this.words.length === 0) {
      const names = ranges.map((range): Text => quote(plainName(range)));
      const all = names.reduce((first, second) => CHAIN.together({ first, second }));
      throw new ScrabbleError('BAD_INPUT', CHAIN.noWords({ ranges: all }));
    }
    // A range that loads its data on first use should do so now, and not while a clock runs.
    for (const range of ranges) refusalBy(range, this.words[0]);
  }

  /** Whether a key is among `words`. */
  has(key: string): boolean {
    const { firstLetter, lastLetter } = this.spelling;
    return this.byLetters.get(firstLetter(key))?.get(lastLetter(key))?.includes(key) ?? false;
  }

  /** The part of what a player typed that is played. A city's country or state neither links nor scores. */
  wordIn(typed: string): string {
    return this.ranges.includes(worldCities) ? withoutPlace(typed.trim()) : typed.trim();
  }

  /** What a word counts as when looking for repeats. */
  entryOf(key: string): string {
    return this.#renamers.reduce((name, range) => this.#mainName(range, name), key);
  }

  spellingOf(key: string): string | undefined {
    return this.#sources.map((range) => this.#vocabularyOf(range).get(key)).find(Boolean);
  }

  describe(key: string): string | undefined {
    return this.ranges
      .map((range) => range.describe?.(key) || range.describe?.(this.#mainName(range, key)))
      .find(Boolean);
  }

  /** Whether a language that the words must come from lacks one. */
  isNoWord(key: string): boolean {
    return this.#sources.some(
      (range) => isLanguage(range) && !this.#lists(range, key) && !this.#lists(range, this.entryOf(key)),
    );
  }

  /** Why one word cannot follow another, or null if it can. */
  linkFault(previous: string, key: string, judges = this.ranges): Text | null {
    if (this.linksByLetter) {
      const [first, needed] = [this.spelling.firstLetter(key), this.spelling.lastLetter(previous)];
      if (first === needed) return null;
      const letters = { letter: needed.toUpperCase(), other: first.toUpperCase() };
      return first.startsWith(needed) ? CHAIN.mustStartAlone(letters) : CHAIN.mustStart(letters);
    }
    const objector = judges.find((range) => range.follows && !range.follows(previous, key));
    if (!objector) return null;
    if (objector === rhymes) return RANGES.rhymes;
    const { description } = objector;
    return description === undefined ? CHAIN.ruleOf({ range: plainName(objector) }) : printable(description);
  }

  /** Which list other than a language's lacks a word, as a sentence, or null if none does. */
  listFault(key: string): Text | null {
    const lacking = this.#sources.find((range) => !isLanguage(range) && !this.#lists(range, key));
    if (!lacking) return null;
    if (lacking.name === 'worldCities') return CHAIN.notACity;
    if (lacking.name === 'movieNames') return CHAIN.notAFilm;
    const range = plainName(lacking);
    return /\blist\b/i.test(range) ? CHAIN.notIn({ range }) : CHAIN.notInListOf({ range });
  }

  /** Why a range's filter refuses a word, or null if none does. */
  filterFault(key: string, previous: string | undefined, judges = this.ranges): Text | null {
    for (const range of judges) {
      const refusal = refusalBy(range, key, previous);
      if (refusal) return refusal;
    }
    return null;
  }

  /** The ranges that still apply to a word that the players allow. They may hear a rhyme that the game does not know. */
  get strictRanges(): readonly Range[] {
    return this.ranges.filter((range) => range !== rhymes);
  }

  /** Words that include every reply to `previous`, in groups. */
  candidatesAfter(previous: string | undefined): Iterable<readonly string[]> {
    if (previous === undefined) return [this.words];
    if (this.linksByLetter) return this.byLetters.get(this.spelling.lastLetter(previous))?.values() ?? [];
    if (this.linksByRhyme) return groupsOf(previous).map(this.#listedRhymes);
    const replies = this.ranges.find((range) => range.follows && range.replies)?.replies?.(previous);
    return [replies ? this.#listedAmong([...replies]) : this.words];
  }

  /** Whether one of the candidates is linked to `previous`. */
  follows(previous: string | undefined, key: string, judges: readonly Range[]): boolean {
    return previous === undefined || judges.every((range) => !range.follows || range.follows(previous, key));
  }

  #listedAmong(words: readonly string[]): string[] {
    const keys = [...new Set(words.map(this.spelling.keyOf))];
    return keys.filter((key) => this.#sources.every((range) => this.#lists(range, key)));
  }

  #lists(range: Range, key: string): boolean {
    return (
      this.#vocabularyOf(range).has(key) ||
      this.#vocabularyOf(range).has(this.#mainName(range, key)) ||
      Boolean(range.alsoAllows?.(key))
    );
  }

  #mainName(range: Range, key: string): string {
    return range.canonical ? this.spelling.keyOf(range.canonical(key) || key) : key;
  }

  #add(key: string): void {
    const first = this.spelling.firstLetter(key);
    let byLast = this.byLetters.get(first);
    if (!byLast) this.byLetters.set(first, (byLast = new Map()));
    this.words.push(key);
    append(byLast, this.spelling.lastLetter(key), key);
    if (this.#renamers.length > 0) append(this.namesByEntry, this.entryOf(key), key);
  }
}

/** A filter refuses with a reason or with any false value. */
const isYes = (verdict: boolean | string | undefined): boolean => Boolean(verdict) && typeof verdict !== 'string';

function refusalBy(range: Range, key: string, previous?: string): Text | null {
  const verdict = range.accepts ? range.accepts(key, previous) : true;
  if (isYes(verdict)) return null;
  if (range === onlyThreeLetters) return CHAIN.notThree;
  if (range === rhymes) return soundFault(key, previous);
  return verdict ? printable(String(verdict)) : CHAIN.notAllowedIn({ range: plainName(range) });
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
