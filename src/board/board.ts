import type { Edition } from '../editions/edition';
import type { Refusal } from '../support/errors';
import { inspect } from '../support/inspect';
import { checkPlay, emptyState, gridOf, judgePlay, setState, stateOf } from './board-state';
import type { BoardOptions, BoardState, LegalPlay, PlayOptions } from './board-state';
import type { Grid } from './cells';
import { writeCgpBoard } from './cgp-board';
import type { Direction, Play } from './move';
import type { PlayInput } from './move-input';
import { readBoard } from './read-board';
import { drawSvg, type SvgOptions } from './svg';
import { writeTextGrid } from './text-grid';

/** A board with its edition's premium squares. It judges and scores plays. */
export class Board {
  /**
   * Makes an empty board.
   *
   * @throws `BAD_INPUT` if the dictionary is not `null` or a {@link Dictionary} that fits the edition.
   */
  constructor(options: BoardOptions = {}) {
    setState(this, emptyState(options));
  }

  /**
   * Reads a board from the board field of a CGP line, or from a line of text for each row. Its words are not checked.
   *
   * @throws `BAD_FILE` naming the row that is wrong, `TOO_LARGE` above 1 MB, or `BAD_INPUT`.
   */
  static parse(text: string, options: BoardOptions = {}): Board {
    const empty = emptyState(options);
    return boardWith({ ...empty, cells: readBoard(empty.edition, text) });
  }

  /** Its tiles and premium squares. */
  get edition(): Edition {
    return stateOf(this).edition;
  }

  /** The tiles, as `grid[row][column]`. It is frozen; use `play` to add to it. */
  get grid(): Grid {
    return gridOf(stateOf(this));
  }

  /** Whether a play, such as `'8H QUOTA'`, may be made. Anything malformed may not; `check` says why. */
  canPlay(play: PlayInput, options?: PlayOptions): boolean;
  /** Whether the word may be played there. Rows and columns count from 0. */
  canPlay(word: string, row: number, column: number, direction: Direction, options?: PlayOptions): boolean;
  canPlay(...given: unknown[]): boolean {
    return checkPlay(stateOf(this), given).ok;
  }

  /** Judges and scores a word at a square without laying it. Rows and columns count from 0. */
  check(word: string, row: number, column: number, direction: Direction, options?: PlayOptions): LegalPlay | Refusal;
  /** Judges and scores a play, such as `'8H QUOTA'`, without making it. */
  check(play: PlayInput, options?: PlayOptions): LegalPlay | Refusal;
  check(...given: unknown[]): LegalPlay | Refusal {
    return checkPlay(stateOf(this), given);
  }

  /** Lays a word at a square, and returns the play with its score. Rows and columns count from 0. */
  play(word: string, row: number, column: number, direction: Direction, options?: PlayOptions): Play;
  /**
   * Lays a play, such as `'8H QUOTA'`, on the board, and returns it with its score.
   *
   * @throws The first that applies of `BAD_INPUT`, `OUT_OF_BOUNDS`, `SQUARE_TAKEN`, `NO_NEW_TILE`, `MISSES_CENTER`,
   * `NOT_CONNECTED`, `NOT_IN_RACK` and `NOT_A_WORD`.
   */
  play(play: PlayInput, options?: PlayOptions): Play;
  play(...given: unknown[]): Play {
    const { play, cells } = judgePlay(stateOf(this), given);
    setState(this, { ...stateOf(this), cells });
    return play;
  }

  /** A board with the same tiles and dictionary, which can change without affecting this one. */
  clone(): Board {
    return boardWith(stateOf(this));
  }

  /** The board as text with coordinates, which {@link Board.parse} reads back. */
  toString(): string {
    return writeTextGrid(this.edition, stateOf(this).cells);
  }

  /** The board field of a CGP line, which {@link Board.parse} reads back. */
  toCGP(): string {
    return writeCgpBoard(this.edition, stateOf(this).cells);
  }

  /**
   * The board as an SVG picture that stands alone: it has no script, and needs no outside font or file.
   *
   * @throws `BAD_INPUT`, `OUT_OF_BOUNDS` or `SQUARE_TAKEN` for a `highlight` that does not fit the board.
   */
  toSVG(options: SvgOptions = {}): string {
    return drawSvg(this.edition, stateOf(this).cells, options);
  }

  /** @internal What `console.log` shows. */
  [inspect](): string {
    return `Board (${this.edition.name})\n${this.toString()}`;
  }
}

/** A board that starts with these tiles and words. */
export function boardWith(state: BoardState): Board {
  const board = new Board();
  setState(board, state);
  return board;
}
