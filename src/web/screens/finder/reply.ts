// Scores the opponent's reply as it is typed onto the finder's board.
import { cellsOf, type Grid } from '../../../board/cells';
import type { Play } from '../../../board/move';
import { judge } from '../../../board/referee';
import { runThrough } from '../../../board/scoring';
import type { Edition } from '../../../editions/edition';
import { attempt } from '../../client/local/storage';
import { isAt, type Square } from '../../parts/squares';

export interface Reply {
  /** Whose it is, counted from the player to move. */
  readonly seat: number;
  /** The squares that have been filled since the reply was due. */
  readonly filled: readonly Square[];
  /** The play that is in that player's score, and the squares of its new tiles. */
  readonly counted?: { readonly play: Play; readonly squares: readonly Square[] };
}

/** What a reply reads and changes of a position. */
interface Scored {
  readonly edition: Edition;
  readonly grid: Grid;
  readonly racks: readonly string[];
  readonly scores: readonly number[];
  readonly scorelessTurns: number;
  readonly reply?: Reply;
}

export const replyDueFrom = (seat: number): Reply => ({ seat, filled: [] });

/** The play that the tiles on these squares make, if they make one. Its words need not be in the list. */
function playOn({ edition, grid }: Scored, squares: readonly Square[]): Reply['counted'] {
  const { size, alphabet } = edition;
  const cells = cellsOf(edition, grid);
  const laid = squares.map(({ row, column }) => row * size + column);
  if (laid.length === 0 || laid.some((square) => cells[square] === 0)) return undefined;
  for (const direction of ['across', 'down'] as const) {
    const run = runThrough(edition, cells, laid[0], direction);
    if (run.length < 2 || !laid.every((square) => run.includes(square))) continue;
    const letters = run.map((square) => grid[Math.floor(square / size)][square % size] as string);
    const placement = {
      row: Math.floor(run[0] / size),
      column: run[0] % size,
      direction,
      word: alphabet.join(letters.map((letter) => letter.toUpperCase())),
      blanks: run.flatMap((square, at) => (laid.includes(square) && /\p{Ll}/u.test(letters[at]) ? at : [])),
    };
    const before = cells.map((cell, square) => (laid.includes(square) ? 0 : cell));
    return attempt(() => ({ play: judge(edition, before, placement, null).play, squares }));
  }
  return undefined;
}

/** `next` is `position` with one square changed. This brings the reply, and its player's score, up to date. */
export function withReplyScored<Position extends Scored>(position: Position, next: Position, square: Square): Position {
  const { reply, racks, scores } = position;
  if (!reply) return next;
  const { row, column } = square;
  const isNew = position.grid[row][column] === null || reply.filled.some(isAt(row, column));
  const others = reply.filled.filter((other) => !isAt(row, column)(other));
  const filled = isNew && next.grid[row][column] ? [...others, { row, column }] : others;
  // Tiles that are typed elsewhere afterwards do not take the reply's points away.
  const counted = playOn(next, filled) ?? playOn(next, reply.counted?.squares ?? []);
  const gain = (counted?.play.score ?? 0) - (reply.counted?.play.score ?? 0);
  return {
    ...next,
    reply: { ...reply, filled, counted },
    scores: scores.with(reply.seat, scores[reply.seat] + gain),
    // What that player was known to hold is out of date once they have played.
    racks: counted && reply.seat !== 0 ? racks.with(reply.seat, '') : racks,
    scorelessTurns: counted ? 0 : position.scorelessTurns,
  };
}
