import { editionOf, type EditionChoice } from '../editions/edition';
import { CHAIN } from '../messages/chain-rules';
import { badArgument, isObject, requireBoolean } from '../support/arguments';
import { causeOf } from '../support/callbacks';
import { quote, ScrabbleError } from '../support/errors';

/**
 * A plug-in that says which words a {@link WordChain} allows. Its callbacks get words in lower case, without accents,
 * spaces or punctuation. Ranges that are combined allow only what all of them allow.
 */
export interface Range {
  name: string;
  /** One sentence for menus. Where `follows` is given, it should state the link, since refusals quote it. */
  description?: string;
  /** The vocabulary, with the best-known entries first. The default is English. */
  words?(): Iterable<string>;
  /** With `words`: allows a word that it does not list, for a vocabulary that is too large to list whole. */
  alsoAllows?(word: string): boolean;
  /** Links and scores by this edition's tiles. Callbacks then get words with the accents that those tiles have. */
  spelledIn?: EditionChoice;
  /** A filter. A string refuses the word and says why. `previous` is undefined for the opening word. */
  accepts?(word: string, previous?: string): boolean | string;
  /** Whether `accepts` looks at `previous`. By default, it is taken to if it has such a parameter. */
  usesPrevious?: boolean;
  /** Replaces the last-letter link. */
  follows?(previous: string, next: string): boolean;
  /** With `follows`: every word that might follow, which spares a search of the whole vocabulary. */
  replies?(previous: string): Iterable<string>;
  /** The main name of an entry that has several, so that Bombay repeats Mumbai. */
  canonical?(word: string): string;
  /** One line to show as the word's meaning. */
  describe?(word: string): string | undefined;
}

const CALLBACKS = ['words', 'alsoAllows', 'accepts', 'follows', 'replies', 'canonical', 'describe'] as const;
type Callback = (typeof CALLBACKS)[number];

/** Every entry is held in memory several times over, and a generator might never end. */
const LARGEST_RANGE = 500_000;

export function atMostLargestRange<Item>(entries: Iterable<Item>): Item[] {
  const list: Item[] = [];
  for (const entry of entries) {
    if (list.push(entry) > LARGEST_RANGE) throw new ScrabbleError('TOO_LARGE', CHAIN.tooLarge);
  }
  return list;
}

function toList(result: unknown): string[] {
  if (typeof result !== 'object' || result === null || !(Symbol.iterator in result))
    throw new Error(`it returned ${quote(result)}, not a list of words`);
  const list = atMostLargestRange(result as Iterable<unknown>);
  const stray = list.findIndex((word) => typeof word !== 'string');
  if (stray !== -1) throw new Error(`its list has ${quote(list[stray])}, which is not a string`);
  return list as string[];
}

function checkResult(callback: Callback, result: unknown): unknown {
  if (isObject(result) && typeof result.then === 'function') {
    // Left alone, a promise that then failed would crash the program.
    Promise.resolve(result).catch(() => {});
    throw new Error('it must not be async');
  }
  if (callback === 'words' || callback === 'replies') return toList(result);
  const isText = callback === 'canonical' || callback === 'describe';
  if (isText && result && typeof result !== 'string') throw new Error(`it returned ${quote(result)}, not a string`);
  return result;
}

/** A function's `length` leaves out a parameter that has a default, so its text is read too. */
function mayTakeSecondArgument(filter: (word: string) => unknown): boolean {
  return filter.length > 1 || /^[^)>]*(,|\.\.\.)|\barguments\b|\[native code]/.test(String(filter));
}

/** A checked copy of a plug-in range. Any failure in its callbacks becomes an error that names it. */
export function guarded(range: Range, origin?: string): Range {
  if (!isObject(range as unknown) || typeof range.name !== 'string' || range.name.trim() === '')
    throw badArgument('A range', 'the name of a built-in one, or an object with a name', range);
  const owner = origin ?? `The range ${quote(range.name)}`;
  const copy: Record<string, unknown> = { name: range.name };
  if (typeof range.description === 'string') copy.description = range.description;
  if (range.usesPrevious !== undefined) requireBoolean(range.usesPrevious, `In ${quote(range.name)}, usesPrevious`);
  if (typeof range.accepts === 'function')
    copy.usesPrevious = range.usesPrevious ?? mayTakeSecondArgument(range.accepts);
  if (range.spelledIn !== undefined) copy.spelledIn = editionOf(range.spelledIn);
  for (const callback of CALLBACKS) {
    const original: unknown = range[callback];
    if (original === undefined) continue;
    if (typeof original !== 'function')
      throw badArgument(`In ${quote(range.name)}, ${callback}`, 'a function', original);
    copy[callback] = (...words: unknown[]): unknown => {
      try {
        return checkResult(callback, original.apply(range, words));
      } catch (error) {
        const code = error instanceof ScrabbleError ? error.code : 'BAD_FILE';
        throw new ScrabbleError(
          code === 'TOO_LARGE' || code === 'NOT_LOADED' ? code : 'BAD_FILE',
          `${owner} failed in ${callback}(): ${causeOf(error)}.`,
        );
      }
    };
  }
  return copy as unknown as Range;
}
