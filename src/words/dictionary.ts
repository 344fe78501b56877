import { readPack } from '#platform';
import {
  badArgument,
  requireBoolean,
  requireOptions,
  requireString,
  requireTiles,
  type Tiles,
} from '../support/arguments';
import { asInt32Array, lazy } from '../platform/load';
import { withoutAccents } from '../support/accents';
import { countWords, hasWord, type Graph } from './graph';
import { buildWordGraph } from './graph-builder';
import { requireColumn } from './list-column';
import { allWords, wordsFromTiles, wordsMatching } from './search';
import type { EncodingOptions } from '../support/text-file';
import { playableForm, readWordList, type SkippedEntry } from './word-list';

/** Options of {@link Dictionary.parse}. */
export interface ParseWordListOptions extends EncodingOptions {
  /** The column of a table that holds the words: its heading, or its number counted from 1. */
  column?: string | number;
  /** Called with anything else that the list's owner should know, such as an encoding that had to be assumed. */
  onWarning?: (message: string) => void;
  /** Called for each entry that is left out. */
  onSkip?: (skipped: SkippedEntry) => void;
}

/** Options of {@link Dictionary.wordsFrom}. */
export interface WordsFromOptions {
  /** Find only anagrams, which use every tile. */
  exact?: boolean;
}

/** Options for work that needs a word list. */
export interface DictionaryOptions {
  /** The word list to use in place of the default. */
  dictionary?: Dictionary;
}

const builtInGraph = lazy(() => asInt32Array(readPack('dictionary')));

/** A dictionary's own graph, or null for the built-in list; undefined for anything that is no dictionary. */
let ownGraphOf: (value: object) => Graph | null | undefined;

/** A set of playable words. It never changes once made. */
export class Dictionary implements Iterable<string> {
  readonly #ownGraph: Graph | null;
  #size?: number;

  static {
    ownGraphOf = (value) => (#ownGraph in value ? value.#ownGraph : undefined);
  }

  /**
   * With no argument, the built-in list of about 270,000 words. Otherwise the given words, in any case and with
   * accents dropped, leaving out those that are not 2 to 15 letters.
   *
   * @throws `BAD_INPUT` for anything but a collection of strings. To read a file's text, use {@link Dictionary.parse}.
   */
  constructor(words?: Iterable<string>) {
    this.#ownGraph = words === undefined ? null : buildWordGraph(playableWords(words));
  }

  /**
   * Reads a word list from a file's text or bytes, in any of the forms in docs/formats.md.
   *
   * @throws `BAD_FILE` for a binary file, one with no words or one whose column is in doubt, `TOO_LARGE` above 64 MB,
   * or `BAD_INPUT`.
   */
  static parse(file: string | Uint8Array, options: ParseWordListOptions = {}): Dictionary {
    const { encoding, column, onSkip = () => {}, onWarning = () => {} } = requireOptions(options);
    if (typeof onSkip !== 'function') throw badArgument('onSkip', 'a function', onSkip);
    if (typeof onWarning !== 'function') throw badArgument('onWarning', 'a function', onWarning);
    if (column !== undefined) requireColumn(column);
    return new Dictionary(readWordList(file, { encoding, column, onSkip, onWarning }));
  }

  /** How many words there are. */
  get size(): number {
    return (this.#size ??= countWords(graphOf(this)));
  }

  /** Whether the word, in any case and with or without its accents, is in the list. Anything malformed is not. */
  isValidWord(word: string): boolean {
    const letters = typeof word === 'string' ? withoutAccents(word) : '';
    return /^[A-Za-z]+$/.test(letters) && hasWord(graphOf(this), letters);
  }

  /**
   * The words that some tiles make, in upper case: the longest first, then alphabetically. `?` is a blank.
   *
   * @throws `BAD_INPUT` for anything but letters and blanks.
   */
  wordsFrom(tiles: Tiles, options: WordsFromOptions = {}): string[] {
    const { exact = false } = requireOptions(options);
    const held = requireTiles(typeof tiles === 'string' ? withoutAccents(tiles) : tiles, 'The tiles');
    const shortest = requireBoolean(exact, 'exact') ? held.length : 0;
    return wordsFromTiles(graphOf(this), held, shortest).sort((a, b) => b.length - a.length);
  }

  /**
   * The words that fit a pattern, in upper case and alphabetical order. `?` or `.` is any one letter, and `*` is
   * any number of letters: `'C?T'`, `'UN*ING'`.
   *
   * @throws `BAD_INPUT` for an empty pattern or any other character.
   */
  match(pattern: string): string[] {
    const symbols = typeof pattern === 'string' ? withoutAccents(pattern) : '';
    if (!/^[A-Za-z?.*]+$/.test(symbols)) {
      throw badArgument('A pattern', 'letters, with ? for any letter and * for any run of them', pattern);
    }
    return wordsMatching(graphOf(this), symbols.toUpperCase());
  }

  /** Every word, in upper case and alphabetical order. */
  [Symbol.iterator](): IterableIterator<string> {
    return allWords(graphOf(this));
  }
}

function* playableWords(words: Iterable<string>): Generator<string, void> {
  if (typeof words !== 'object' || typeof words?.[Symbol.iterator] !== 'function') {
    throw badArgument('The words', 'an array or another collection of strings', words);
  }
  for (const entry of words) {
    const word = playableForm(requireString(entry, 'Each word'));
    if (word !== null) yield word;
  }
}

export const builtInDictionary = lazy(() => new Dictionary());

export function graphOf(dictionary: Dictionary): Graph {
  return ownGraphOf(dictionary) ?? builtInGraph();
}

export function isBuiltIn(dictionary: Dictionary): boolean {
  return ownGraphOf(dictionary) === null;
}

/** The caller's dictionary, or the built-in one if there is none. */
export function dictionaryOrBuiltIn(dictionary: Dictionary | undefined): Dictionary {
  if (dictionary === undefined) return builtInDictionary();
  if (typeof dictionary === 'object' && dictionary !== null && ownGraphOf(dictionary) !== undefined) return dictionary;
  throw badArgument('The dictionary', 'a Dictionary', dictionary);
}
