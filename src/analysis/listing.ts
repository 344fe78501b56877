// Lists of moves to show to people, without near-duplicates.
import { lettersOf, type Move, type Play } from '../board/move';
import { formatPosition, writeMove } from '../board/notation';

export interface ListedMove {
  readonly move: Move;
  readonly score: number;
  readonly leave: readonly string[];
  readonly equity?: number;
}

/** A key that near-duplicate moves share. On an empty board, a word counts once unless `wantsPlaces` is set. */
export function ideaOf({ move, score, leave }: ListedMove, isOpening: boolean, wantsPlaces: boolean): string {
  if (!('word' in move)) return writeMove(move);
  if (!isOpening) return `${formatPosition(move)} ${move.word} ${leave.join()}`;
  // A play and its mirror image start equally far from the corner.
  return wantsPlaces ? `${move.word} ${move.row + move.column} ${score}` : move.word;
}

export function distinct<Item>(rows: Iterable<Item>, limit: number, keyOf: (row: Item) => unknown): Item[] {
  const kept = new Map<unknown, Item>();
  for (const row of rows) {
    if (kept.size === limit) break;
    if (!kept.has(keyOf(row))) kept.set(keyOf(row), row);
  }
  return [...kept.values()];
}

export function covers(play: Play, square: { row: number; column: number }): boolean {
  return lettersOf(play).some(({ row, column }) => row === square.row && column === square.column);
}
