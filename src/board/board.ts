import { badArgument, requireOptions, requireString, type Tiles } from '../support/arguments';
import { orRefusal, ScrabbleError, type Refusal } from '../support/errors';
import { Rack } from '../tiles/rack';
import { dictionaryOrBuiltIn, type Dictionary } from '../words/dictionary';
import { readText, type FileKind } from '../support/text-file';
import type { Cells } from './cells';
import { cgpFieldsOf, readCgpBoard, rowsOf, writeCgpBoard } from './cgp-board';
import { SQUARES } from './layout';
import { requirePlacement, type Direction, type Placement, type Play } from './move';
import { parseMove } from './notation';
import { judge, type Ruling } from './referee';
import type { ScoredWord } from './scoring';
import { readTextGrid, writeTextGrid } from './text-grid';

/** Options of a {@link Board}. */
export interface BoardOptions {
  /** The words allowed: by default the built-in list. With `null`, any two or more letters are a word. */
  dictionary?: Dictionary | null;
}

/** Options of {@link Board.check} and {@link Board.play}. */
export interface PlayOptions {
  /** The tiles that the play must come from. Without it, any seven will do. */
  rack?: Tiles;
}

/** What {@link Board.check} says of a legal play. */
export interface LegalPlay {
  readonly ok: true;
  readonly play: Play;
  /** The main word, then each cross-word. */
  readonly words: readonly ScoredWord[];
}

/** Fifteen rows of fifteen squares: `null` if empty, else a letter, in lower case for a blank. */
export type Grid = readonly (readonly (string | null)[])[];

export const BOARD_FILE: FileKind = { name: 'board', megabytes: 1 };

/** What the other layers may know of a board. Cells are never changed, only replaced, so they can be shared. */
export interface BoardState {
  readonly cells: Cells;
  readonly dictionary: Dictionary | null;
}

const EMPTY_CELLS: Cells = new Uint8Array(SQUARES);

/** A board's state. It refuses anything that is no board. */
export let stateOf: (board: Board) => BoardState;
export let boardWith: (state: BoardState) => Board;

/** A 15×15 board with the standard premium squares. It judges and scores plays. */
export class Board {
  #state: BoardState;
  #grid?: Grid;

  static {
    stateOf = (board) => {
      if (typeof board === 'object' && board !== null && #state in board) return board.#state;
      throw badArgument('The board', 'a Board', board);
    };
    boardWith = (state) => {
      const board = new Board();
      board.#state = state;
      return board;
    };
  }

  /**
   * Makes an empty board.
   *
   * @throws `BAD_INPUT` if the dictionary is not a {@link Dictionary} or `null`.
   */
  constructor(options: BoardOptions = {}) {
    const { dictionary } = requireOptions(options);
    this.#state = { cells: EMPTY_CELLS, dictionary: dictionary === null ? null : dictionaryOrBuiltIn(dictionary) };
  }

  /**
   * Reads a board from the board field of a CGP line, or from 15 lines of text. Its words are not checked.
   *
   * @throws `BAD_FILE` naming the row that is wrong, `TOO_LARGE` above 1 MB, or `BAD_INPUT`.
   */
  static parse(text: string, options: BoardOptions = {}): Board {
    const board = new Board(options);
    board.#state = { cells: readCells(requireString(text, 'A board')), dictionary: board.#state.dictionary };
    return board;
  }

  /** The tiles, as `grid[row][column]`. It is frozen; use {@link Board.play} to add to it. */
  get grid(): Grid {
    return (this.#grid ??= Object.freeze(
      rowsOf(this.#state.cells).map((row) => Object.freeze([...row].map((mark) => (mark === '.' ? null : mark)))),
    ));
  }

  /** Whether the word may be played there. Anything malformed may not; {@link Board.check} says why. */
  canPlay(word: string, row: number, column: number, direction: Direction): boolean {
    return this.check({ word, row, column, direction }).ok;
  }

  /** Judges and scores a play, such as `'8H QUOTA'`, without making it. */
  check(placement: Placement | string, options: PlayOptions = {}): LegalPlay | Refusal {
    return orRefusal(() => {
      const { play, words } = this.#judge(placement, options);
      return { ok: true, play, words };
    });
  }

  /**
   * Lays a play on the board, and returns it with its score.
   *
   * @throws The first that applies of `BAD_INPUT`, `OUT_OF_BOUNDS`, `SQUARE_TAKEN`, `NO_NEW_TILE`, `MISSES_CENTER`,
   * `NOT_CONNECTED`, `NOT_IN_RACK` and `NOT_A_WORD`.
   */
  play(placement: Placement | string, options: PlayOptions = {}): Play {
    const { play, cells } = this.#judge(placement, options);
    this.#state = { cells, dictionary: this.#state.dictionary };
    this.#grid = undefined;
    return play;
  }

  /** A board with the same tiles and dictionary, which can change without affecting this one. */
  clone(): Board {
    return boardWith(this.#state);
  }

  /** The board as text with coordinates, which {@link Board.parse} reads back. */
  toString(): string {
    return writeTextGrid(this.#state.cells);
  }

  /** The board field of a CGP line, which {@link Board.parse} reads back. */
  toCGP(): string {
    return writeCgpBoard(this.#state.cells);
  }

  #judge(placement: Placement | string, options: PlayOptions): Ruling {
    const { rack } = requireOptions(options);
    const held = rack === undefined ? undefined : Rack.from(rack);
    const move = typeof placement === 'string' ? parseMove(placement) : requirePlacement(placement);
    if (!('word' in move))
      throw new ScrabbleError('BAD_INPUT', 'A board takes only words. Pass or exchange in a Game.');
    return judge(this.#state.cells, move, this.#state.dictionary, held);
  }
}

/** A board copied from a terminal may bring its colours along. */
const COLOUR_CODE = /\p{Cc}\[[\d;]{1,20}m/gu;

function readCells(text: string): Cells {
  if (text.length < 2 * SQUARES && /^\w+\/[\w/]*$/.test(text)) return readCgpBoard(text);
  const clean = readText(text.replace(COLOUR_CODE, ''), BOARD_FILE);
  const fields = cgpFieldsOf(clean);
  return fields ? readCgpBoard(fields[0]) : readTextGrid(clean);
}
