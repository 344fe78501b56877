import { type Tile } from '../editions/alphabet';
import {
  editionOf,
  ENGLISH,
  LARGEST_BOARD,
  type Edition,
  type EditionChoice,
  type EditionOptions,
} from '../editions/edition';
import {
  badArgument,
  requireAddedOptions,
  requireBoolean,
  requireInteger,
  requireOptions,
  requireString,
  type Tiles,
} from '../support/arguments';
import { unwrap, wrap } from '../support/boundary';
import { ScrabbleError } from '../support/errors';
import { inspect, shownAs } from '../support/inspect';
import { hasWord } from './graph';
import { requireColumn } from './list-column';
import { asFound, hooksOf, type FoundWord, type Hooks, type WordQuery } from './look-up';
import { allWords, ANY_RUN, wordsFromTiles, wordsMatching } from './search';
import type { EncodingOptions } from '../support/text-file';
import { playableForm, readWordList, type SkippedEntry } from './word-list';
import { builtInWords, wordSetOf, type WordSet } from './word-set';

/** Options of {@link Dictionary.parse}. */
export interface ParseWordListOptions extends EditionOptions, EncodingOptions {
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

/** A set of playable words. It never changes once made. */
export class Dictionary implements Iterable<string> {
  readonly #edition: Edition;
  #words: WordSet;

  /** @internal */
  static [unwrap](value: unknown): WordSet {
    if (typeof value === 'object' && value !== null && #words in value) return value.#words;
    throw badArgument('The dictionary', 'a Dictionary', value);
  }

  /** @internal */
  static [wrap](edition: Edition, words: WordSet): Dictionary {
    const dictionary = new Dictionary([], { edition });
    dictionary.#words = words;
    return dictionary;
  }

  /**
   * With no words, the edition's built-in list. Otherwise the given words, in any case and without the accents that
   * no tile has, leaving out those that cannot be played on its board.
   *
   * @throws `BAD_INPUT` for anything but a collection of strings, or if the edition has no built-in list. To read a
   * file's text, use {@link Dictionary.parse}.
   */
  constructor(words?: Iterable<string>, options: EditionOptions | number = {}) {
    const edition = (this.#edition = editionOf(requireAddedOptions(options).edition));
    this.#words = words === undefined ? builtInWords(edition) : wordSetOf(edition, playableWords(edition, words));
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
    const dictionary = new Dictionary([], options);
    const edition = dictionary.#edition;
    dictionary.#words = wordSetOf(edition, readWordList(edition, file, { encoding, column, onSkip, onWarning }));
    return dictionary;
  }

  /** The edition that it was made for. It serves any other with the same letters. */
  get edition(): Edition {
    return this.#edition;
  }

  /** How many words there are. */
  get size(): number {
    return this.#words.size();
  }

  /** Whether the word, in any case and with or without its accents, is in the list. Anything malformed is not. */
  isValidWord(word: string): boolean {
    // The dotless ı is another letter than the English I, and no accented one.
    const tiles =
      typeof word === 'string' && (!word.includes('ı') || this.#edition.alphabet.foldsTyping)
        ? this.#edition.alphabet.spell(word)
        : null;
    return tiles !== null && hasWord(this.#words.graph(), tiles);
  }

  /**
   * The words that some tiles make, in upper case: the longest first, then alphabetically. `?` is a blank.
   *
   * @throws `BAD_INPUT` for anything but letters and blanks.
   */
  wordsFrom(tiles: Tiles, options: WordsFromOptions = {}): string[] {
    const { exact = false } = requireOptions(options);
    return this.#madeFrom(this.#held(tiles), exact).map((word) => this.#edition.alphabet.write(word));
  }

  /**
   * The words that fit a pattern, in upper case and alphabetical order. `?` or `.` is any one letter, and `*` is
   * any number of letters: `'C?T'`, `'UN*ING'`.
   *
   * @throws `BAD_INPUT` for an empty pattern or any other character.
   */
  match(pattern: string): string[] {
    return this.#matching(pattern).map((word) => this.#edition.alphabet.write(word));
  }

  /**
   * The words that meet a query, each with its points and the places of its blanks. With `tiles` they come as from
   * {@link Dictionary.wordsFrom}, and otherwise in alphabetical order.
   *
   * @throws `BAD_INPUT` for bad tiles, a bad pattern or a bad length.
   */
  search(query: WordQuery): FoundWord[] {
    const { tiles, exact = false, pattern, length } = requireOptions(query);
    if (length !== undefined) requireInteger(length, 'The length', 1, LARGEST_BOARD);
    const held = tiles === undefined ? undefined : this.#held(tiles);
    const fitting = held && pattern !== undefined && new Set(this.#matching(pattern).map(String));
    const anyOfLength = length === undefined ? '*' : '?'.repeat(length);
    return (held ? this.#madeFrom(held, exact) : this.#matching(pattern === undefined ? anyOfLength : pattern))
      .filter((word) => word.length === (length ?? word.length) && (!fitting || fitting.has(String(word))))
      .map((word) => asFound(this.#edition, word, held));
  }

  /**
   * The letters that make a word when put before or after these, which need not be a word themselves.
   *
   * @throws `BAD_INPUT` for anything but letters.
   */
  hooks(word: string): Hooks {
    const { alphabet } = this.#edition;
    const tiles = typeof word === 'string' ? alphabet.spell(word) : null;
    if (!tiles?.length) throw badArgument('A word', `made of the letters ${alphabet.description}`, word);
    return hooksOf(this.#edition, this.#words.graph(), tiles);
  }

  /** Every word, in upper case and alphabetical order. */
  *[Symbol.iterator](): IterableIterator<string> {
    for (const word of allWords(this.#words.graph())) yield this.#edition.alphabet.write(word);
  }

  /** @internal */
  [inspect](): object {
    return shownAs('Dictionary', { edition: this.#edition.name, size: this.size });
  }

  #held(tiles: Tiles): Tile[] {
    const { alphabet } = this.#edition;
    return alphabet.require(typeof tiles === 'string' ? alphabet.fold(tiles) : tiles, 'The tiles');
  }

  #madeFrom(held: readonly Tile[], exact: boolean): Tile[][] {
    const shortest = requireBoolean(exact, 'exact') ? held.length : 0;
    return wordsFromTiles(this.#words.graph(), held, shortest).sort((a, b) => b.length - a.length);
  }

  #matching(pattern: string): Tile[][] {
    const { alphabet } = this.#edition;
    const runs = typeof pattern === 'string' && pattern !== '' ? pattern.split('*') : [null];
    const symbols = runs.map((run) => (run === null ? null : alphabet.read(alphabet.fold(run.replaceAll('.', '?')))));
    if (symbols.includes(null)) {
      throw badArgument('A pattern', 'letters, with ? for any letter and * for any run of them', pattern);
    }
    return wordsMatching(this.#words.graph(), symbols.flatMap((run) => [ANY_RUN, ...(run as Tile[])]).slice(1));
  }
}

function* playableWords(edition: Edition, words: Iterable<string>): Generator<Tile[], void> {
  if (typeof words !== 'object' || typeof words?.[Symbol.iterator] !== 'function') {
    throw badArgument('The words', 'an array or another collection of strings', words);
  }
  for (const entry of words) {
    const word = playableForm(edition, requireString(entry, 'Each word'));
    if (word !== null) yield word;
  }
}

/** The words of the caller's dictionary, or the edition's own if there is none. */
export function wordsFor(edition: Edition, dictionary: Dictionary | undefined): WordSet {
  if (dictionary === undefined) return builtInWords(edition);
  const words = Dictionary[unwrap](dictionary);
  if (words.alphabet.hasSameLetters(edition.alphabet)) return words;
  const cause = `it was made for the ${dictionary.edition.name} edition, whose letters differ`;
  throw new ScrabbleError('BAD_INPUT', `The dictionary does not fit the ${edition.name} edition: ${cause}.`);
}

/** The edition that a caller chose, or else that of their dictionary. */
export function editionWith(choice: EditionChoice | undefined, dictionary: Dictionary | null | undefined): Edition {
  return editionOf(
    choice,
    dictionary === undefined || dictionary === null ? ENGLISH : Dictionary[unwrap](dictionary) && dictionary.edition,
  );
}
