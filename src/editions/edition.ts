// Everything that differs between languages and boards. One of these is passed down to whatever needs to know.
import { Alphabet, BLANK, BLANK_NAME, MOST_LETTERS, type Tile } from './alphabet';
import boards from './data/boards.json';
import english from './data/english.json';

export const LARGEST_BOARD = 21;
export const LARGEST_RACK = 9;

/** How many times a square counts a letter or a word. */
export type Premium = '2L' | '3L' | '4L' | '2W' | '3W' | '4W';

const PREMIUMS: Readonly<Record<string, Premium>> = { d: '2L', t: '3L', q: '4L', D: '2W', T: '3W', Q: '4W' };

export interface EditionFacts {
  readonly name: string;
  /** The language whose data packs it uses, if there is one. */
  readonly language?: string;
  readonly tiles: Readonly<Record<string, { readonly count: number; readonly value: number }>>;
  readonly fold: Readonly<Record<string, string>>;
  /** Rows of . d t q (letter) and D T Q (word). */
  readonly board: readonly string[];
  readonly rackSize: number;
  readonly bingoBonus: number;
}

/** A tile set, a board and a rack. It never changes. */
export class Edition {
  readonly name: string;
  readonly tiles: EditionFacts['tiles'];
  /** The number of rows, and of columns. */
  readonly size: number;
  readonly rackSize: number;
  /** The extra points for playing a whole rack, which is called a bingo. */
  readonly bingoBonus: number;
  readonly language: string | undefined;
  readonly alphabet: Alphabet;
  /** The most blanks that a game can have. */
  readonly blanks: number;
  /** The points on each tile. */
  readonly values: readonly number[];
  /** By square, which is `row * size + column`. */
  readonly letterFactors: readonly number[];
  readonly wordFactors: readonly number[];
  readonly #board: readonly string[];

  constructor({ name, language, tiles, fold, board, rackSize, bingoBonus }: EditionFacts) {
    const letters = Object.keys(tiles).filter((tile) => tile !== BLANK_NAME);
    const factors = (symbols: string): readonly number[] =>
      [...board.join('')].map((symbol) => symbols.indexOf(symbol) + 2);
    this.name = name;
    this.tiles = tiles;
    this.size = board.length;
    this.rackSize = rackSize;
    this.bingoBonus = bingoBonus;
    this.language = language;
    this.alphabet = new Alphabet(letters, fold, language !== 'english');
    this.blanks = tiles[BLANK_NAME]?.count ?? 0;
    this.values = Array.from({ length: MOST_LETTERS + 1 }, (_, tile) => tiles[letters[tile]]?.value ?? 0);
    this.letterFactors = factors('dtq');
    this.wordFactors = factors('DTQ');
    this.#board = board;
    Object.freeze(this);
  }

  /** The premium on a square, counted from 0, or `null`. */
  premiumAt(row: number, column: number): Premium | null {
    return PREMIUMS[this.#board[row]?.[column]] ?? null;
  }

  /** The points on some tiles, with no bonus. */
  pointsOn(tiles: readonly Tile[]): number {
    let points = 0;
    for (const tile of tiles) points += this.values[tile];
    return points;
  }

  /** Every tile of a game, in alphabetical order with the blanks last. */
  allTiles(blanks: number): Tile[] {
    const letters = this.alphabet.letters.flatMap((name, tile) => new Array<Tile>(this.tiles[name].count).fill(tile));
    return letters.concat(new Array<Tile>(blanks).fill(BLANK));
  }

  /** How many there are of each tile, in alphabetical order. Every letter is listed, and the blank if asked. */
  countTiles(tiles: readonly Tile[], listBlank: boolean): Record<string, number> {
    const counts = Object.fromEntries(
      [...this.alphabet.letters, ...(listBlank ? [BLANK_NAME] : [])].map((name) => [name, 0]),
    );
    for (const name of this.alphabet.namesOf(tiles)) counts[name]++;
    return counts;
  }
}

export const ENGLISH = new Edition({
  ...english,
  name: 'english',
  fold: {},
  board: boards.standard,
  rackSize: 7,
  bingoBonus: 50,
});
