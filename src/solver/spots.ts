// The search sees a board's rows and then its columns, laid end to end with walls between them, so that one piece of
// code searches both directions. A "spot" is an index into that strip, and each square has two.
import type { Direction } from '../board/move';
import { LARGEST_BOARD } from '../editions/edition';

/** Lines from here on are columns. */
export const FIRST_COLUMN = LARGEST_BOARD;
const STRIDE = LARGEST_BOARD + 1;
export const SPOTS = (2 * LARGEST_BOARD + 2) * STRIDE;
export const FIRST_DOWN_SPOT = spotAt(FIRST_COLUMN, 0);

export function spotAt(line: number, place: number): number {
  return (line + 1) * STRIDE + place;
}

export function rowOf(spot: number): number {
  return spot < FIRST_DOWN_SPOT ? ((spot / STRIDE) | 0) - 1 : spot % STRIDE;
}

export function columnOf(spot: number): number {
  return spot < FIRST_DOWN_SPOT ? spot % STRIDE : ((spot / STRIDE) | 0) - 1 - FIRST_COLUMN;
}

export function directionAt(spot: number): Direction {
  return spot < FIRST_DOWN_SPOT ? 'across' : 'down';
}
