// The squares of a board, and their names.
import type { Edition } from '../editions/edition';
import { BOARD } from '../messages/board';
import { placeText } from '../messages/formats';
import type { Text } from '../messages/message';
import { ScrabbleError } from '../support/errors';

type Sized = Pick<Edition, 'size'>;

const COLUMN_NAMES = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function columnName(column: number): string {
  return COLUMN_NAMES[column];
}

export function columnNames({ size }: Sized): string[] {
  return [...COLUMN_NAMES.slice(0, size)];
}

/** The row and the column of the square that the first play covers. */
export function centerOf({ size }: Sized): number {
  return size >> 1;
}

export function isOnBoard({ size }: Sized, row: number, column: number): boolean {
  return row >= 0 && row < size && column >= 0 && column < size;
}

export function offBoard({ size }: Sized): ScrabbleError {
  const rows = { firstRow: rowText(0), lastRow: rowText(size - 1) };
  const columns = { firstColumn: columnText(0), lastColumn: columnText(size - 1) };
  return new ScrabbleError('OUT_OF_BOUNDS', BOARD.offBoard({ ...rows, ...columns }));
}

/** A square as players name it, such as `H8`. */
export function squareName(row: number, column: number): string {
  return `${columnName(column)}${row + 1}`;
}

// These are for messages, whose reader may have French coordinates: letters for the rows, and numbers for the columns.
export const squareText = (row: number, column: number): Text =>
  placeText(squareName(row, column), squareName(column, row));
export const rowText = (row: number): Text => placeText(String(row + 1), columnName(row));
export const columnText = (column: number): Text => placeText(columnName(column), String(column + 1));
