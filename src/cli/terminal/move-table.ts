// Ranked moves, as solve and analyze show them.
import type { ListedMove } from '../../analysis/listing';
import { boardWith, type Board } from '../../board/board';
import { stateOf } from '../../board/board-state';
import type { Move } from '../../board/move';
import { writeMove } from '../../board/notation';
import type { Edition } from '../../editions/edition';
import { describeMove, describeTiles } from '../../records/describe';
import type { Rack } from '../../tiles/rack';
import { drawBoard } from './draw-board';

export function moveCells({ move, score, leave, equity }: ListedMove): (string | number)[] {
  return [describeMove(move), score, describeTiles(leave) || '-', ...(equity === undefined ? [] : [equity.toFixed(1)])];
}

export function moveAsJson({ alphabet }: Edition, { move, leave, ...figures }: ListedMove): object {
  return { move: writeMove(move), ...move, ...figures, leave: alphabet.join(leave) };
}

/** Shows how a rack was split into tiles, in editions where "LL" could be one tile or two. */
export function rackAsRead({ alphabet }: Edition, rack: Rack): string[] {
  return alphabet.hasLongTiles ? [`Rack: ${alphabet.namesOf(rack).join(' ')}`] : [];
}

/** The board with a move made and marked. */
export function drawMove(board: Board, move: Move): string[] {
  const after = boardWith({ ...stateOf(board), words: null });
  return drawBoard(after, { marked: 'word' in move ? after.play(move) : undefined });
}
