import type { Move } from '../board/move';
import { requireInteger, requireOptions } from '../support/arguments';
import { anyWord, candidatesFor, type Candidate } from './equity/candidates';
import { equityOf, evaluatorFor } from './equity/equity';
import { viewOfSubject, type Subject, type SubjectOptions } from './subject';
import type { MoverView } from './view';

/** Options of {@link rankMoves}. The `edition` is that of a CGP line, since a game or a position has its own. */
export interface RankMovesOptions extends SubjectOptions {
  /** The most moves to list. The default is 10, and `Infinity` lists all. */
  limit?: number;
}

/** A move and what it is worth. */
export interface RankedMove {
  /** A {@link Play} if it lays tiles. */
  readonly move: Move;
  readonly score: number;
  /** The tiles that stay on the rack. */
  readonly leave: string[];
  /** The score plus the worth of the leave, in points. */
  readonly equity: number;
}

export function asRanked({ edition }: MoverView, candidate: Candidate): RankedMove {
  const { move, score, kept } = candidate;
  return { move, score, leave: edition.alphabet.namesOf(kept), equity: equityOf(candidate) };
}

/**
 * The plays and exchanges of the player to move, the most equity first. It does not look ahead, sees only what that
 * player sees, and counts every word. A pass is listed if there is no other move, or if it ends the game.
 *
 * @throws `BAD_INPUT` for a bad option or an impossible position, `BAD_FILE` for a bad CGP line, or `GAME_OVER`.
 */
export function rankMoves(subject: Subject, options: RankMovesOptions = {}): RankedMove[] {
  const { limit = 10 } = requireOptions(options);
  if (limit !== Infinity) requireInteger(limit, 'The limit', 0);
  const view = viewOfSubject(subject, options);
  const { edition, words } = view;
  // The move finder ranks plays only when its limit is finite.
  const count = Math.min(limit, Number.MAX_SAFE_INTEGER);
  const candidates = count === 0 ? [] : candidatesFor(evaluatorFor(edition, words), view, count, anyWord);
  return candidates.map((candidate) => asRanked(view, candidate));
}
