// The search sees the board as one strip: its rows and then its columns, end to end, with an unplayable "wall" after
// each line. So one piece of code searches both directions. Each square has two offsets in the strip: across and down.
import type { Direction } from '../board/move';
import { LARGEST_BOARD } from '../editions/edition';

/** Lines from here on are columns. */
export const FIRST_COLUMN = LARGEST_BOARD;
const STRIDE = LARGEST_BOARD + 1;
export const STRIP_LENGTH = (2 * LARGEST_BOARD + 2) * STRIDE;
export const FIRST_DOWN_OFFSET = offsetAt(FIRST_COLUMN, 0);

export function offsetAt(line: number, place: number): number {
  return (line + 1) * STRIDE + place;
}

export function rowOf(offset: number): number {
  return offset < FIRST_DOWN_OFFSET ? ((offset / STRIDE) | 0) - 1 : offset % STRIDE;
}

export function columnOf(offset: number): number {
  return offset < FIRST_DOWN_OFFSET ? offset % STRIDE : ((offset / STRIDE) | 0) - 1 - FIRST_COLUMN;
}

export function directionAt(offset: number): Direction {
  return offset < FIRST_DOWN_OFFSET ? 'across' : 'down';
}
