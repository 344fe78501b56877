// Everything that differs between languages and boards. One of these is passed down to whatever needs to know.
import { Alphabet, BLANK, BLANK_NAME, byNumber, MOST_LETTERS, type Tile } from './alphabet';
import { combinationsOf } from './combinations';
import { TILES } from '../messages/tiles';
import { requireInteger, requireOptions, type Tiles } from '../support/arguments';
import { inspect, shownAs } from '../support/inspect';
import { NAMED_BOARDS, NAMED_EDITIONS, type OwnRules } from './named';
import { keyOf, namedSpec, readSpec, type EditionSpec, type FullSpec } from './spec';

export { LARGEST_BOARD, LARGEST_RACK } from './spec';

/** How many times a square counts a letter or a word. */
export type Premium = '2L' | '3L' | '4L' | '2W' | '3W' | '4W';

const isInstance = Symbol('isInstance');

const PREMIUMS: Readonly<Record<string, Premium>> = { d: '2L', t: '3L', q: '4L', D: '2W', T: '3W', Q: '4W' };

/** What an `edition` option takes: an {@link Edition}, one of {@link Edition.names}, or a description. */
export type EditionChoice = Edition | string | EditionSpec;

/** Options for work that depends on the tiles or the board. */
export interface EditionOptions {
  /** The default is `'english'`, or that of the dictionary if one is given. */
  edition?: EditionChoice;
}

/** A tile set, a board and a rack. It never changes. */
export class Edition {
  /** The editions that can be chosen by name. */
  static readonly names: readonly string[] = Object.freeze(Object.keys(NAMED_EDITIONS));

  readonly name: string;
  /** How many there are of each tile, and its points. `'?'` is the blank. */
  readonly tiles: Readonly<Record<string, { readonly count: number; readonly value: number }>>;
  /** The number of rows, and of columns. */
  readonly size: number;
  readonly rackSize: number;
  /** The extra points for playing a whole rack, which is called a bingo. */
  readonly bingoBonus: number;
  readonly #spec: FullSpec;
  #isNamed?: boolean;
  readonly #alphabet: Alphabet;
  readonly #values: readonly number[];
  readonly #counts: readonly number[];
  readonly #letterTiles: readonly Tile[];
  readonly #letterFactors: readonly number[];
  readonly #wordFactors: readonly number[];

  /**
   * An edition by its name, or as an object describes it.
   *
   * @throws `BAD_INPUT` naming the field that is wrong.
   */
  constructor(choice: string | EditionSpec) {
    const spec = readSpec(Edition[isInstance](choice) ? choice.toJSON() : choice);
    const { tiles, board } = spec;
    const letters = Object.keys(tiles).filter((tile) => tile !== BLANK_NAME);
    const factors = (symbols: string): number[] => [...board.join('')].map((symbol) => symbols.indexOf(symbol) + 2);
    Object.values(tiles).forEach(Object.freeze);
    this.name = spec.name;
    this.tiles = Object.freeze(tiles);
    this.size = board.length;
    this.rackSize = spec.rackSize;
    this.bingoBonus = spec.bingoBonus;
    this.#spec = spec;
    this.#alphabet = new Alphabet(letters, spec.fold, spec.language !== 'english' || Object.keys(spec.fold).length > 0);
    this.#values = Array.from({ length: MOST_LETTERS + 1 }, (_, tile) => tiles[letters[tile]]?.value ?? 0);
    this.#counts = Array.from(
      { length: BLANK + 1 },
      (_, tile) => tiles[tile === BLANK ? BLANK_NAME : letters[tile]]?.count ?? 0,
    );
    this.#letterTiles = letters.flatMap((name, tile) => new Array<Tile>(tiles[name].count).fill(tile));
    this.#letterFactors = factors('dtq');
    this.#wordFactors = factors('DTQ');
    Object.freeze(this);
  }

  /** The premium on a square, counted from 0, or `null`. */
  premiumAt(row: number, column: number): Premium | null {
    const isSquare = Number.isInteger(row) && Number.isInteger(column);
    return (isSquare && PREMIUMS[this.#spec.board[row]?.[column]]) || null;
  }

  /**
   * The tiles of some text, in upper case: `['CH', 'O', 'RR', 'O']` for `chorro` in Spanish. The longest tile wins,
   * unless brackets say otherwise, and accents that no tile has are dropped.
   *
   * @throws `BAD_INPUT` for text that these tiles cannot spell.
   */
  split(text: string): string[] {
    return this.alphabet.namesOf(this.#tilesOf(text));
  }

  /**
   * The points on a word's tiles, with no bonus. It may be of any length.
   *
   * @throws `BAD_INPUT` for text that these tiles cannot spell.
   */
  score(word: string): number {
    return this.pointsOn(this.#tilesOf(word));
  }

  /**
   * The ways to draw these tiles from a full bag, with up to `blanks` blanks standing for letters. By default any of the
   * set's blanks may.
   *
   * @throws `BAD_INPUT` for anything but this edition's tiles, or more blanks than it has.
   */
  combinations(tiles: Tiles, options: { blanks?: number } = {}): number {
    const { blanks = this.blanks } = requireOptions(options);
    const drawn = this.alphabet.require(typeof tiles === 'string' ? this.alphabet.fold(tiles) : tiles, TILES.theTiles);
    return this.waysToDraw(drawn.sort(byNumber), requireInteger(blanks, 'blanks', 0, this.blanks));
  }

  /** Every field, as plain data that the constructor reads back. */
  toJSON(): Required<EditionSpec> {
    const { base, name, tiles, fold, board, rackSize, bingoBonus } = this.#spec;
    const named = Object.keys(NAMED_BOARDS).find((each) => NAMED_BOARDS[each].join() === board.join());
    return JSON.parse(
      JSON.stringify({ base, name, tiles, fold, board: named ?? board, rackSize, bingoBonus }),
    ) as Required<EditionSpec>;
  }

  #tilesOf(text: string): Tile[] {
    const tiles = typeof text === 'string' ? this.alphabet.read(this.alphabet.fold(text)) : null;
    if (!tiles) throw this.alphabet.badWord(text);
    return tiles;
  }

  // The rest is for the library's own use.

  /** @internal */
  static [isInstance](value: unknown): value is Edition {
    return typeof value === 'object' && value !== null && #spec in value;
  }

  /** @internal */
  [inspect](): object {
    const { name, size, rackSize, bingoBonus } = this;
    const tiles = Object.entries(this.tiles).map(([tile, { count, value }]) => `${count}×${tile}=${value}`);
    return shownAs('Edition', { name, size, rackSize, bingoBonus, tiles: tiles.join(' ') });
  }

  /** @internal The named edition with these letters whose word list it uses, if there is one. */
  get language(): string | undefined {
    return this.#spec.language;
  }

  /** @internal */
  get alphabet(): Alphabet {
    return this.#alphabet;
  }

  /** @internal The most blanks that a game can have. */
  get blanks(): number {
    return this.tiles[BLANK_NAME]?.count ?? 0;
  }

  /** @internal The blanks in a home game. Plain English has none. */
  get homeBlanks(): number {
    return this.choice === 'english' ? 0 : this.blanks;
  }

  /** @internal A described edition has those of its base. */
  get ownRules(): OwnRules {
    return NAMED_EDITIONS[typeof this.choice === 'string' ? this.name : this.#spec.base];
  }

  /** @internal The points on each tile. */
  get values(): readonly number[] {
    return this.#values;
  }

  /** @internal By square, which is `row * size + column`. */
  get letterFactors(): readonly number[] {
    return this.#letterFactors;
  }

  /** @internal */
  get wordFactors(): readonly number[] {
    return this.#wordFactors;
  }

  /** @internal What a save stores: its name if it is a named edition, otherwise its full description. */
  get choice(): string | EditionSpec {
    this.#isNamed ??= Edition.names.includes(this.name) && keyOf(namedSpec(this.name)) === keyOf(this.#spec);
    return this.#isNamed ? this.name : this.toJSON();
  }

  /** @internal Whether another edition differs in nothing but its name. */
  playsLike(other: Edition): boolean {
    return other === this || keyOf(other.#spec) === keyOf(this.#spec);
  }

  /** @internal The points on some tiles, with no bonus. */
  pointsOn(tiles: readonly Tile[]): number {
    let points = 0;
    for (const tile of tiles) points += this.values[tile];
    return points;
  }

  /** @internal As `combinations`, for sorted tiles. */
  waysToDraw(sorted: readonly Tile[], blanks = this.blanks): number {
    return combinationsOf(sorted, this.#counts, blanks);
  }

  /** @internal Every tile of a game, in alphabetical order with the blanks last. */
  allTiles(blanks: number): Tile[] {
    return this.#letterTiles.concat(new Array<Tile>(blanks).fill(BLANK));
  }

  /** @internal How many there are of each tile, in alphabetical order. Every letter is listed, and the blank if asked. */
  countTiles(tiles: readonly Tile[], listBlank: boolean): Record<string, number> {
    const counts = Object.fromEntries(
      [...this.alphabet.letters, ...(listBlank ? [BLANK_NAME] : [])].map((name) => [name, 0]),
    );
    for (const name of this.alphabet.namesOf(tiles)) counts[name]++;
    return counts;
  }
}

const byName = new Map<string, Edition>();

/** The edition that a caller chose, or `otherwise`. A name always gives the same object, so caches keyed by it hit. */
export function editionOf(choice: EditionChoice | undefined, otherwise = ENGLISH): Edition {
  if (choice === undefined) return otherwise;
  if (Edition[isInstance](choice)) return choice;
  if (typeof choice !== 'string') return new Edition(choice);
  if (!byName.has(choice)) byName.set(choice, new Edition(choice));
  return byName.get(choice) as Edition;
}

export const ENGLISH = new Edition('english');
byName.set('english', ENGLISH);
