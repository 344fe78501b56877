// The words of a dictionary, as the rest of the library uses them.
import { readPack } from '#platform';
import type { Alphabet, Tile } from '../editions/alphabet';
import type { Edition } from '../editions/edition';
import { hasBuiltInList, NAMED_EDITIONS } from '../editions/named';
import { EDITIONS } from '../messages/edition-files';
import { asInt32Array } from '../platform/read-pack';
import { badArgument, requireString } from '../support/arguments';
import { lazy } from '../support/cache';
import { ScrabbleError } from '../support/errors';
import { countWords, fingerprint, hasWord, inBreadthOrder, SHORTEST_WORD, type Graph } from './graph';
import { buildWordGraph } from './graph-builder';
import { allWords } from './search';

/** A word graph with its alphabet. The graph is read on first use, so that making a board loads no words. */
export class WordSet implements Iterable<string> {
  readonly size = lazy(() => countWords(this.graph()));
  readonly fingerprint = lazy(() => fingerprint(this.graph()));
  #searchGraph: Graph | undefined;

  /** `builtIn` is the language of a built-in list, or null for anyone else's. */
  constructor(
    readonly alphabet: Alphabet,
    readonly graph: () => Graph,
    readonly builtIn: string | null = null,
  ) {}

  static of(alphabet: Alphabet, words: Iterable<readonly Tile[]>): WordSet {
    const graph = buildWordGraph(words);
    return new WordSet(alphabet, () => graph);
  }

  /** The copy of the graph that the move finder walks. */
  searchGraph(): Graph {
    return (this.#searchGraph ??= inBreadthOrder(this.graph()));
  }

  /** It reads the move finder's copy if there is one, so a word that is played is in the cache for the next search. */
  hasTiles(tiles: readonly Tile[]): boolean {
    return hasWord(this.#searchGraph ?? this.graph(), tiles);
  }

  has(word: string): boolean {
    // The dotless ı is a letter of its own, not an accented I, so English must not fold it.
    const tiles = !word.includes('ı') || this.alphabet.foldsTyping ? this.alphabet.spell(word) : null;
    return tiles !== null && hasWord(this.graph(), tiles);
  }

  [Symbol.iterator](): IterableIterator<string> {
    return allWords(this.graph(), this.alphabet);
  }
}

/** The words of each Dictionary, for the library's own use. */
export const wordSets = new WeakMap<object, WordSet>();

/** An entry of a list without the spaces and invisible marks around it. */
export const trimmed = (entry: string): string => entry.replace(/\p{Cf}/gu, '').trim();

/** An entry as tiles would spell it, or null if it cannot be played. */
export function playableForm({ alphabet, size }: Edition, entry: string): Tile[] | null {
  const word = alphabet.spell(entry) ?? alphabet.spell(trimmed(entry));
  return word && word.length >= SHORTEST_WORD && word.length <= size ? word : null;
}

function* playableWords(edition: Edition, words: Iterable<string>): Generator<Tile[], void> {
  for (const entry of words) {
    const word = playableForm(edition, requireString(entry, 'Each word'));
    if (word !== null) yield word;
  }
}

/** A caller's words without the unplayable ones, or the edition's built-in list if none are given. */
export function toWordSet(edition: Edition, words: Iterable<string> | undefined): WordSet {
  if (words === undefined) return builtInWords(edition);
  // Only the library can make one of these, from words that it has checked already.
  if (words instanceof WordSet) return words;
  if (typeof words !== 'object' || typeof words?.[Symbol.iterator] !== 'function')
    throw badArgument('The words', 'an array or another collection of strings', words);
  return WordSet.of(edition.alphabet, playableWords(edition, words));
}

function withoutList({ name, language }: Edition): ScrabbleError {
  const list = language === undefined ? undefined : NAMED_EDITIONS[language].debianList;
  const call = 'Dictionary.parse(bytes, { edition })';
  if (!list) return new ScrabbleError('BAD_INPUT', EDITIONS.noList({ name, call }));
  const flags = `--dictionary ${list.file}${list.encoding ? ` --encoding ${list.encoding}` : ''}`;
  return new ScrabbleError('BAD_INPUT', EDITIONS.debianList({ name, package: list.package, flags, call }));
}

const builtInSets = new Map<string, WordSet>();

export function builtInWords(edition: Edition): WordSet {
  const { alphabet, language } = edition;
  if (!hasBuiltInList(language)) throw withoutList(edition);
  const read = (): Graph => asInt32Array(readPack('dictionary', language));
  const words = builtInSets.get(language) ?? new WordSet(alphabet, lazy(read), language);
  builtInSets.set(language, words);
  return words;
}
