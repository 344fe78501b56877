import type { Grid } from '../../board/cells';
import { lettersOf, type Move } from '../../board/move';
import { isAt, type LetterOnSquare } from './squares';

/** A board with a move shown on it, but not made. */
export interface Preview {
  grid: Grid;
  pending: readonly LetterOnSquare[];
}

const lettersIn = (move: Move): LetterOnSquare[] => ('word' in move ? lettersOf(move) : []);

export function gridAfter(grid: Grid, move: Move): Grid {
  const letters = lettersIn(move);
  return grid.map((cells, row) => cells.map((cell, column) => cell ?? letters.find(isAt(row, column))?.letter ?? null));
}

/** Shows the last move as pending, on the board after the earlier ones. */
export function previewOf(grid: Grid, moves: readonly Move[]): Preview {
  return { grid: moves.slice(0, -1).reduce(gridAfter, grid), pending: lettersIn(moves[moves.length - 1]) };
}
