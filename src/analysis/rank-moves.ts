import type { Move } from '../board/move';
import { requireInteger, requireOptions } from '../support/arguments';
import { anyWord, candidatesFor, type Candidate } from './equity/candidates';
import { equityOf, evaluatorFor } from './equity/equity';
import { candidatesNamed, merged } from './equity/given-moves';
import { viewOfSubject, withOpponentHolding, type Subject, type SubjectOptions, type WhatIfOptions } from './subject';
import type { MoverView } from './view';

/** Options of {@link rankMoves}. The `edition` is that of a CGP line, since a game or a position has its own. */
export interface RankMovesOptions extends SubjectOptions, WhatIfOptions {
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
 * @throws `BAD_INPUT` for a bad option or an impossible position, `BAD_FILE` for a bad CGP line, `GAME_OVER`, or a
 * game's code for an illegal move.
 */
export function rankMoves(subject: Subject, options: RankMovesOptions = {}): RankedMove[] {
  const { limit = 10 } = requireOptions(options);
  if (limit !== Infinity) requireInteger(limit, 'The limit', 0);
  const view = withOpponentHolding(viewOfSubject(subject, options), options.opponentHolds);
  const evaluator = evaluatorFor(view.edition, view.words);
  const included = candidatesNamed(evaluator, view, options.include);
  // The move finder ranks plays only when its limit is finite.
  const count = Math.min(limit, Number.MAX_SAFE_INTEGER);
  const candidates = count === 0 ? [] : candidatesFor(evaluator, view, count, anyWord);
  return merged(view, candidates, included)
    .sort((a, b) => equityOf(b) - equityOf(a))
    .map((candidate) => asRanked(view, candidate));
}
