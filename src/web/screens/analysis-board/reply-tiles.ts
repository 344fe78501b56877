import type { Grid } from '../../../board/cells';
import { lettersOf, type Move } from '../../../board/move';
import type { LetterOnSquare, Square } from '../../parts/squares';

const areNear = (first: Square, second: Square): boolean =>
  Math.abs(first.row - second.row) + Math.abs(first.column - second.column) <= 1;

/** The new tiles of the replies, in order. One that touches an earlier one is left out, since they would read as one. */
export function replyTiles(grid: Grid, replies: readonly Move[]): LetterOnSquare[] {
  const drawn: LetterOnSquare[] = [];
  for (const reply of replies) {
    const tiles = 'word' in reply ? lettersOf(reply).filter(({ row, column }) => grid[row][column] === null) : [];
    if (!tiles.some((tile) => drawn.some((other) => areNear(tile, other)))) drawn.push(...tiles);
  }
  return drawn;
}
