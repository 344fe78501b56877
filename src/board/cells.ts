import { BLANK, type Alphabet, type Tile } from '../editions/alphabet';
import type { Edition } from '../editions/edition';

/** The tiles on a board, row by row: 0 for an empty square, else one more than its letter, plus BLANK_BIT for a blank. */
export type Cells = Uint8Array;

/** The rows of squares: `null` if empty, else a tile, in lower case for a blank. */
export type Grid = readonly (readonly (string | null)[])[];

export const BLANK_BIT = 64;

export function emptyCells({ size }: Edition): Cells {
  return new Uint8Array(size * size);
}

export function cellOf(letter: Tile, isBlank: boolean): number {
  return (letter + 1) | (isBlank ? BLANK_BIT : 0);
}

/** The letter that a filled cell shows. */
export function letterOf(cell: number): Tile {
  return (cell & ~BLANK_BIT) - 1;
}

/** The tile in a filled cell, as a rack held it. */
export function tileOf(cell: number): Tile {
  return cell & BLANK_BIT ? BLANK : cell - 1;
}

export function tilesOn(cells: Cells): Tile[] {
  return [...cells].filter((cell) => cell !== 0).map(tileOf);
}

/** A filled cell's letter as text, in lower case for a blank. */
function nameOfCell(alphabet: Alphabet, cell: number): string {
  const name = alphabet.nameOf(letterOf(cell));
  return cell & BLANK_BIT ? name.toLowerCase() : name;
}

/** The cell for one written letter, or undefined for any other text. */
export function cellNamed(alphabet: Alphabet, name: string): number | undefined {
  const [first, second] = alphabet.scan(name) ?? [];
  return first && !second && first.tile !== BLANK ? cellOf(first.tile, first.isLower) : undefined;
}

/** Each row's letters, with null for an empty square. */
export function rowsOf({ alphabet, size }: Edition, cells: Cells): (string | null)[][] {
  const squares = Array.from(cells, (cell) => (cell === 0 ? null : nameOfCell(alphabet, cell)));
  return Array.from({ length: size }, (_, row) => squares.slice(row * size, (row + 1) * size));
}

/** The reverse of `rowsOf`. */
export function cellsOf({ alphabet }: Edition, rows: readonly (readonly (string | null)[])[]): Cells {
  return Uint8Array.from(rows.flat(), (name) => (name && cellNamed(alphabet, name)) || 0);
}
