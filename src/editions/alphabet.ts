// Inside the library a tile is a small number. This is the one place that turns text into tiles and back.
//
// A tile of several letters is 'CH' in an array and [CH] in a string. Input needs no brackets: the longest tile wins.
import { say, type Text } from '../messages/message';
import { TILES } from '../messages/tiles';
import { foldAccents } from '../support/accents';
import type { Tiles } from '../support/arguments';
import { quote, ScrabbleError } from '../support/errors';

/** A letter's place in its alphabet, or BLANK. */
export type Tile = number;

/** Few enough that a set of letters fits in the bits of one integer. */
export const MOST_LETTERS = 32;
export const BLANK: Tile = MOST_LETTERS;
export const BLANK_NAME = '?';

/** A tile as it was written. Lower case can mark a blank that stands for it. */
interface WrittenTile {
  readonly tile: Tile;
  readonly isLower: boolean;
}

export const byNumber = (a: number, b: number): number => a - b;

/** A written word's tiles and any marks between them, without their brackets. */
export function symbolsOf(text: string): string[] {
  return text.includes('[') ? (text.match(/(?<=\[)[^\]]+|[^[\]]/gu) ?? []) : [...text];
}

export const bracketed = (name: string): string => ([...name].length > 1 ? `[${name}]` : name);
/** A word for display: CHORRO for [CH]O[RR]O. */
export const withoutBrackets = (text: string): string => text.replace(/[[\]]/g, '');

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
const anyOf = (texts: readonly string[]): string[] => texts.toSorted((a, b) => b.length - a.length).map(escaped);
const isLower = (text: string): boolean => text === text.toLowerCase() && text !== text.toUpperCase();
const inCaseOf = (model: string, text: string): string => (isLower(model) ? text.toLowerCase() : text.toUpperCase());

export class Alphabet {
  /** Whether any tile has several letters. */
  readonly hasLongTiles: boolean;
  readonly #tiles = new Map<string, Tile>([[BLANK_NAME, BLANK]]);
  readonly #tilesByCode: (Tile | undefined)[] = [];
  readonly #folds: ReadonlyMap<string, string>;
  readonly #foldable: RegExp | null;
  readonly #longestFirst: RegExp;
  readonly #characters: ReadonlySet<string>;
  readonly #beginnings: ReadonlySet<string>;

  /**
   * `letters` are in upper case. Words from a list always lose the accents that no tile has. Typed tiles and
   * plays lose them only if `foldsTyping`, and are otherwise refused.
   */
  constructor(
    readonly letters: readonly string[],
    folds: Readonly<Record<string, string>>,
    readonly foldsTyping: boolean,
  ) {
    letters.forEach((name, tile) => this.#tiles.set(name, tile).set(name.toLowerCase(), tile));
    for (const [name, tile] of this.#tiles) if (name.length === 1) this.#tilesByCode[name.charCodeAt(0)] = tile;
    const long = letters.filter((name) => name !== bracketed(name));
    this.hasLongTiles = long.length > 0;
    this.#longestFirst = new RegExp([String.raw`\[[^\]]+\]`, ...anyOf(long), '[^]'].join('|'), 'giu');
    this.#folds = new Map(Object.entries(folds).map(([from, to]) => [from.toLowerCase(), to]));
    this.#foldable = this.#folds.size > 0 ? new RegExp(anyOf([...this.#folds.keys()]).join('|'), 'giu') : null;
    this.#characters = new Set([...this.#tiles.keys()].join(''));
    this.#beginnings = new Set(letters.flatMap((name) => ['', ...[...name].map((_, at) => name.slice(0, at + 1))]));
  }

  /** For messages, as in "the letters A to Z". */
  get description(): string {
    return this.letters.join('') === 'ABCDEFGHIJKLMNOPQRSTUVWXYZ' ? say(TILES.aToZ) : this.letters.join(' ');
  }

  hasSameLetters(other: Alphabet): boolean {
    return (
      other === this ||
      (other.letters.length === this.letters.length && other.letters.every((name, at) => name === this.letters[at]))
    );
  }

  nameOf(tile: Tile): string {
    return tile === BLANK ? BLANK_NAME : this.letters[tile];
  }

  namesOf(tiles: readonly Tile[]): string[] {
    return tiles.map((tile) => this.nameOf(tile));
  }

  /** Tiles as a string that reads back the same, so C then H is C[H] where CH is a tile. */
  write(tiles: readonly Tile[]): string {
    return this.join(this.namesOf(tiles));
  }

  /** Tiles as other programs' files have them, with brackets only round a tile of several letters. */
  writeForFile(tiles: readonly Tile[]): string {
    return this.namesOf(tiles).map(bracketed).join('');
  }

  /** Whether some tile's name starts with these letters, as CH does with C. */
  beginsTile(text: string): boolean {
    return this.#beginnings.has(text.toUpperCase());
  }

  /** As `write`, for tiles' names in either case, with any marks between them. */
  join(names: readonly string[]): string {
    return (this.hasLongTiles ? names.map((name, at) => this.writeAfter(names[at - 1] ?? '', name)) : names).join('');
  }

  /** A tile's name as `join` writes it after the `previous` one, which is empty at the start of a word. */
  writeAfter(previous: string, name: string): string {
    if (!this.hasLongTiles) return name;
    return previous.length === 1 && this.beginsTile(previous + name) ? `[${name}]` : bracketed(name);
  }

  /** Applies the edition's replacements, such as SS for ß, and drops accents that no tile has. Case is kept. */
  fold(text: string): string {
    let folded = text.normalize();
    if (this.#foldable)
      folded = folded.replace(this.#foldable, (from) => inCaseOf(from, this.#folds.get(from.toLowerCase()) ?? from));
    return folded.replace(/[^\0-~]/gu, (letter) =>
      // Converting through the capital turns a final ς into σ.
      inCaseOf(letter, this.#characters.has(letter.toUpperCase()) ? letter.toUpperCase() : foldAccents(letter)),
    );
  }

  /** The tiles of a word from a list or a look-up, or null if it needs anything but this alphabet's letters. */
  spell(word: string): Tile[] | null {
    return this.spellAsItIs(word) ?? this.#lettersOf(this.fold(word));
  }

  /** The same, but null for a word that would have to be folded. */
  spellAsItIs(word: string): Tile[] | null {
    return this.#foldable && word.search(this.#foldable) !== -1 ? null : this.#lettersOf(word);
  }

  /** The tiles in typed text, with ? for a blank; null if it has anything else. */
  read(text: string): Tile[] | null {
    return this.#tilesOf(this.#typed(text));
  }

  /** As `read`, with the case of each tile. */
  scan(text: string): WrittenTile[] | null {
    const typed = this.#typed(text);
    const symbols = this.split(typed);
    return this.#tilesOf(typed)?.map((tile, at) => ({ tile, isLower: isLower(symbols[at]) })) ?? null;
  }

  /** The tiles of a rack in another program's file, where C then H are two tiles unless that makes more than `most`. */
  readFromFile(text: string, most: number): Tile[] | null {
    const singles = symbolsOf(this.#typed(text)).map((name) => this.#tileNamed(name));
    return singles.length > most || singles.includes(undefined) ? this.read(text) : (singles as Tile[]);
  }

  /** A caller's tiles, from a string or an array of names. `what` is the subject of the refusal. */
  require(tiles: Tiles, what: Text): Tile[] {
    const names = Array.isArray(tiles) && [...tiles].every((name) => typeof name === 'string') ? tiles : undefined;
    const parts = names?.map((name: string) => this.read(name));
    const read =
      typeof tiles === 'string' ? this.read(tiles) : parts?.every((part) => part?.length === 1) && parts.flat();
    if (read) return read as Tile[];
    const value = quote(names && names.length < 100 ? names.join(' ') : tiles);
    const refusal = this.hasLongTiles ? TILES.notTiles : TILES.notLetters;
    throw new ScrabbleError('BAD_INPUT', refusal({ what, letters: this.description, value }));
  }

  /** The error for a word that these letters cannot spell. */
  badWord(word: unknown): ScrabbleError {
    return new ScrabbleError('BAD_INPUT', TILES.badWord({ letters: this.description, value: quote(word) }));
  }

  /** Text in pieces: each tile as it was written, with the longest winning, and each other character. */
  split(text: string): string[] {
    return this.hasLongTiles
      ? (text.match(this.#longestFirst) ?? []).map((symbol) => (symbol.length > 1 ? withoutBrackets(symbol) : symbol))
      : [...text];
  }

  #typed(text: string): string {
    return this.foldsTyping ? this.fold(text) : text;
  }

  #tileNamed(name: string): Tile | undefined {
    return this.#tiles.get(name) ?? (name.length > 1 ? this.#tiles.get(name.toUpperCase()) : undefined);
  }

  #lettersOf(text: string): Tile[] | null {
    return text.includes(BLANK_NAME) ? null : this.#tilesOf(text);
  }

  #tilesOf(text: string): Tile[] | null {
    const tiles: Tile[] = [];
    const symbols = this.hasLongTiles ? this.split(text) : text;
    for (let at = 0; at < symbols.length; at++) {
      // Lists have millions of words, and a character's code is the quicker to look up.
      const tile = this.hasLongTiles ? this.#tileNamed(symbols[at]) : this.#tilesByCode[text.charCodeAt(at)];
      if (tile === undefined) return null;
      tiles.push(tile);
    }
    return tiles;
  }
}

export const isVowel = (name: string): boolean => /^[aeiou]/.test(foldAccents(name));
