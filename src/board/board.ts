import type { Edition, EditionOptions } from '../editions/edition';
import { badArgument, requireOptions, requireString, type Tiles } from '../support/arguments';
import { unwrap, wrap } from '../support/boundary';
import { cachedBy } from '../support/cache';
import { orRefusal, ScrabbleError, type Refusal } from '../support/errors';
import { inspect } from '../support/inspect';
import { requireRack } from '../tiles/rack';
import { editionWith, wordsFor, type Dictionary } from '../words/dictionary';
import type { WordSet } from '../words/word-set';
import { readText, type FileKind } from '../support/text-file';
import { emptyCells, rowsOf, type Cells } from './cells';
import { cgpFieldsOf, readCgpBoard, writeCgpBoard } from './cgp-board';
import { readDropped, type DroppedTile } from './dropped';
import { requirePlacement, type Direction, type Placement, type Play } from './move';
import { readMove } from './notation';
import { judge, type Ruling } from './referee';
import type { ScoredWord } from './scoring';
import { readTextGrid, writeTextGrid } from './text-grid';

/** Options of a {@link Board}. */
export interface BoardOptions extends EditionOptions {
  /** The words allowed: by default the built-in list. With `null`, any two or more letters are a word. */
  dictionary?: Dictionary | null;
}

/** Options of {@link Board.check} and {@link Board.play}. */
export interface PlayOptions {
  /** The tiles that the play must come from. Without it, any rackful will do. */
  rack?: Tiles;
}

/** What {@link Board.check} says of a legal play. */
export interface LegalPlay {
  readonly ok: true;
  readonly play: Play;
  /** The main word, then each cross-word. */
  readonly words: readonly ScoredWord[];
}

/** The rows of squares: `null` if empty, else a tile, in lower case for a blank. */
export type Grid = readonly (readonly (string | null)[])[];

export const BOARD_FILE: FileKind = { name: 'board', megabytes: 1 };

/** A board as inner code sees it. */
export interface BoardState {
  readonly edition: Edition;
  readonly cells: Cells;
  readonly words: WordSet | null;
}

/** Cells are never changed, so all empty boards share theirs. */
const sharedEmptyCells = cachedBy(emptyCells);

/** A board with its edition's premium squares. It judges and scores plays. */
export class Board {
  #state: BoardState;
  #grid?: Grid;

  /** @internal */
  static [unwrap](value: unknown): BoardState {
    if (typeof value === 'object' && value !== null && #state in value) return value.#state;
    throw badArgument('The board', 'a Board', value);
  }

  /** @internal */
  static [wrap](state: BoardState): Board {
    const board = new Board();
    board.#state = state;
    return board;
  }

  /**
   * Makes an empty board.
   *
   * @throws `BAD_INPUT` if the dictionary is not `null` or a {@link Dictionary} that fits the edition.
   */
  constructor(options: BoardOptions = {}) {
    const { dictionary, edition: choice } = requireOptions(options);
    const edition = editionWith(choice, dictionary);
    this.#state = {
      edition,
      cells: sharedEmptyCells(edition),
      words: dictionary === null ? null : wordsFor(edition, dictionary),
    };
  }

  /**
   * Reads a board from the board field of a CGP line, or from a line of text for each row. Its words are not checked.
   *
   * @throws `BAD_FILE` naming the row that is wrong, `TOO_LARGE` above 1 MB, or `BAD_INPUT`.
   */
  static parse(text: string, options: BoardOptions = {}): Board {
    const board = new Board(options);
    const { edition, words } = board.#state;
    board.#state = { edition, cells: readCells(edition, requireString(text, 'A board')), words };
    return board;
  }

  /** Its tiles and premium squares. */
  get edition(): Edition {
    return Board[unwrap](this).edition;
  }

  /** The tiles, as `grid[row][column]`. It is frozen; use {@link Board.play} to add to it. */
  get grid(): Grid {
    return (this.#grid ??= Object.freeze(
      rowsOf(this.#state.edition, this.#state.cells).map((row) => Object.freeze(row)),
    ));
  }

  /** Whether the word may be played there. Anything malformed may not; {@link Board.check} says why. */
  canPlay(word: string, row: number, column: number, direction: Direction): boolean {
    return this.check({ word, row, column, direction }).ok;
  }

  /** Judges and scores a play, such as `'8H QUOTA'`, without making it. */
  check(placement: Placement | string | readonly DroppedTile[], options: PlayOptions = {}): LegalPlay | Refusal {
    return orRefusal(() => {
      const { play, words } = this.#judge(placement, options);
      return { ok: true, play, words };
    });
  }

  /**
   * Lays a play on the board, and returns it with its score. It may be text, a placement or dropped tiles.
   *
   * @throws The first that applies of `BAD_INPUT`, `OUT_OF_BOUNDS`, `SQUARE_TAKEN`, `NO_NEW_TILE`, `MISSES_CENTER`,
   * `NOT_CONNECTED`, `NOT_IN_RACK` and `NOT_A_WORD`.
   */
  play(placement: Placement | string | readonly DroppedTile[], options: PlayOptions = {}): Play {
    const { play, cells } = this.#judge(placement, options);
    this.#state = { ...this.#state, cells };
    this.#grid = undefined;
    return play;
  }

  /** A board with the same tiles and dictionary, which can change without affecting this one. */
  clone(): Board {
    return Board[wrap](this.#state);
  }

  /** The board as text with coordinates, which {@link Board.parse} reads back. */
  toString(): string {
    return writeTextGrid(this.#state.edition, this.#state.cells);
  }

  /** The board field of a CGP line, which {@link Board.parse} reads back. */
  toCGP(): string {
    return writeCgpBoard(this.#state.edition, this.#state.cells);
  }

  /** @internal */
  [inspect](): string {
    return `Board (${this.edition.name})\n${this.toString()}`;
  }

  #judge(placement: Placement | string | readonly DroppedTile[], options: PlayOptions): Ruling {
    const { rack } = requireOptions(options);
    const { edition, cells, words } = this.#state;
    const held = rack === undefined ? undefined : requireRack(edition, rack);
    const move =
      typeof placement === 'string'
        ? readMove(edition.alphabet, placement)
        : Array.isArray(placement)
          ? readDropped(edition, cells, placement)
          : requirePlacement(edition.alphabet, placement);
    if (!('word' in move))
      throw new ScrabbleError('BAD_INPUT', 'A board takes only words. Pass or exchange in a Game.');
    return judge(edition, cells, move, words, held);
  }
}

/** A board copied from a terminal may bring its colours along. */
const COLOUR_CODE = /\p{Cc}\[[\d;]{1,20}m/gu;

function readCells(edition: Edition, text: string): Cells {
  if (text.length < 2 * edition.size ** 2 && /^\w+\/[\w/]*$/.test(text)) return readCgpBoard(edition, text);
  const clean = readText(text.replace(COLOUR_CODE, ''), BOARD_FILE);
  const fields = cgpFieldsOf(clean);
  return fields ? readCgpBoard(edition, fields[0]) : readTextGrid(edition, clean);
}
