import type { Grid } from '../../../board/cells';
import { lettersOf, type Move } from '../../../board/move';

function keyOf(grid: Grid, move: Move): string {
  if ('word' in move) return JSON.stringify(lettersOf(move).filter(({ row, column }) => grid[row][column] === null));
  return 'exchange' in move ? [...move.exchange].sort().join('') : '';
}

/** A record may write a one-tile play in either direction, and an exchange in any order. */
export function isSameMove(grid: Grid, first: Move, second?: Move): boolean {
  return second !== undefined && keyOf(grid, first) === keyOf(grid, second);
}
