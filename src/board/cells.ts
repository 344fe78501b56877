import { BLANK, LETTER_VALUES } from '../tiles/tile-set';

/** The tiles on a board, row by row: 0 for an empty square, else a character code, in lower case for a blank. */
export type Cells = Uint8Array;

/** Set in a character code, this bit makes the letter lower case and so the tile a blank. */
export const BLANK_BIT = 32;

/** The points on the tile in a cell. */
export const CELL_VALUES = Uint8Array.from({ length: 128 }, (_, code) => LETTER_VALUES[String.fromCharCode(code)] ?? 0);

/** The upper-case letter in a filled cell. */
export function letterOf(cell: number): string {
  return String.fromCharCode(cell & ~BLANK_BIT);
}

/** The tile in a filled cell, as a rack held it. */
export function tileOf(cell: number): string {
  return cell & BLANK_BIT ? BLANK : letterOf(cell);
}

export function tilesOn(cells: Cells): string[] {
  return [...cells].filter((cell) => cell !== 0).map(tileOf);
}
