import { editionOf, type Edition, type EditionOptions } from '../editions/edition';
import { requireOptions, type Tiles } from '../support/arguments';
import { inspect, shownAs } from '../support/inspect';
import { alphagramsIn, type Alphagram, type AlphagramQuery } from './alphagrams';
import { hooksOf, searchWords, wordsFitting, wordsMadeFrom } from './look-up';
import type { FoundWord, Hooks, WordQuery, WordsFromOptions } from './look-up';
import { parseWordList, type ParseWordListOptions } from './word-list';
import { toWordSet, wordSets, type WordSet } from './word-set';

/** A set of playable words. It never changes once made. */
export class Dictionary implements Iterable<string> {
  readonly #edition: Edition;
  readonly #words: WordSet;

  /**
   * With no words, the edition's built-in list. Otherwise the given words, in any case and without the accents that
   * no tile has, leaving out those that cannot be played on its board.
   *
   * @throws `BAD_INPUT` for anything but a collection of strings, or if the edition has no built-in list. To read a
   * file's text, use {@link Dictionary.parse}.
   */
  constructor(words?: Iterable<string>, options: EditionOptions = {}) {
    this.#edition = editionOf(requireOptions(options).edition);
    this.#words = toWordSet(this.#edition, words);
    wordSets.set(this, this.#words);
  }

  /**
   * Reads a word list from a file's text or bytes, in any of the forms in docs/word-lists.md.
   *
   * @throws `BAD_FILE` for a file that is not text in its encoding, has no words, or has a line that could be a word
   * or not; `TOO_LARGE` above 64 MB; or `BAD_INPUT`.
   */
  static parse(file: string | Uint8Array, options: ParseWordListOptions = {}): Dictionary {
    const edition = editionOf(requireOptions(options).edition);
    return new Dictionary(parseWordList(edition, file, options), { edition });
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
    return typeof word === 'string' && this.#words.has(word);
  }

  /**
   * The words that some tiles make, in upper case: the longest first, then alphabetically. `?` is a blank.
   *
   * @throws `BAD_INPUT` for anything but letters and blanks.
   */
  wordsFrom(tiles: Tiles, options: WordsFromOptions = {}): string[] {
    return wordsMadeFrom(this.#words, tiles, requireOptions(options));
  }

  /**
   * The words that fit a pattern, in upper case and alphabetical order. `?` or `.` is any one letter, and `*` is
   * any number of letters: `'C?T'`, `'UN*ING'`. `[AEIOU]` is one of those letters, and `[^AEIOU]` any other.
   *
   * @throws `BAD_INPUT` for an empty pattern or any other character.
   */
  match(pattern: string): string[] {
    return wordsFitting(this.#words, pattern);
  }

  /**
   * The words that meet a query, each with its points and the places of its blanks. With `tiles` they come as from
   * {@link Dictionary.wordsFrom}, and otherwise in alphabetical order.
   *
   * @throws `BAD_INPUT` for bad tiles, or a bad pattern, length, count or rank.
   */
  search(query: WordQuery): FoundWord[] {
    return searchWords(this.#edition, this.#words, requireOptions(query));
  }

  /**
   * The sets of tiles that make words of a length, the likeliest to be drawn first, and ties in alphabetical order.
   *
   * @throws `BAD_INPUT` for a bad length or rank.
   */
  alphagrams(query: AlphagramQuery): Alphagram[] {
    return alphagramsIn(this.#edition, this.#words, requireOptions(query));
  }

  /**
   * The letters that make a word when put before or after these, which need not be a word themselves.
   *
   * @throws `BAD_INPUT` for anything but letters.
   */
  hooks(word: string): Hooks {
    return hooksOf(this.#words, word);
  }

  /** Every word, in upper case and alphabetical order. This is what `for (const word of dictionary)` calls. */
  [Symbol.iterator](): IterableIterator<string> {
    return this.#words[Symbol.iterator]();
  }

  /** @internal What `console.log` shows. */
  [inspect](): object {
    return shownAs('Dictionary', { edition: this.#edition.name, size: this.size });
  }
}
