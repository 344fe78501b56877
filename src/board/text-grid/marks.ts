// What the readers of a board in text share. Each gives the rows as marks, one for each square.
import { columnNames } from '../layout';

export type Marks = string[][];

export const NUMBERED_HEADER = /^[\s|]*1[\s|]+2[\s|]+3[\s|]+4\b/;
/** A line with three lower-case letters together is a title, since a board seldom has three blanks in a row. */
export const TITLE = /^[^.]*[a-z]{3}[^.]*\.?\s*$/;

export function headerPattern(size: number): RegExp {
  return new RegExp(`^[\\s|]*${columnNames({ size }).join('[\\s|]*')}(?![A-Za-z])`, 'i');
}

/** Reads each square from below its column's letter, ignoring text beside the board. Null if a row is misaligned. */
export function readUnderHeader(rows: readonly string[], header: string, size: number): Marks | null {
  const offsets = columnNames({ size }).map((letter) => header.toUpperCase().indexOf(letter));
  const width = offsets[1] - offsets[0];
  const starts = offsets.map((offset) => Math.max(0, offset - (width > 2 ? 1 : 0)));
  const squares = rows.map((line) => {
    const body = line.replace(/^\s*\d+/, (number) => ' '.repeat(number.length)).replace(/[|[\]]/g, ' ');
    const isAligned = body.slice(0, starts[0]).trim() === '' && !/^\S/.test(body.slice(starts[size - 1] + width));
    const isFull = body.length > offsets[size - 1] || !body.includes('.');
    const marks = starts.map((start) => body.slice(start, start + width));
    // In two-wide cells, a mark on the right means that the row has slipped against the header.
    const hasSlipped = width === 2 && marks.some((mark) => /^.\S/.test(mark));
    return isAligned && isFull && !hasSlipped ? marks.map((mark) => mark.trim()) : null;
  });
  return squares.every((row) => row !== null) ? squares : null;
}
