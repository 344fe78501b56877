// The computer's move in a two-player endgame.
import { isInDoubt, lookAhead } from '../analysis/endgame/look-ahead';
import { endgameCandidates, stateAt } from '../analysis/endgame/position';
import { EndgameRanking, LISTED_PLAYS } from '../analysis/endgame/ranking';
import { formsOnly, type Candidate, type WordFilter } from '../analysis/equity/candidates';
import type { Evaluator } from '../analysis/equity/equity';
import { leadOf } from '../analysis/simulation/rollout';
import { finish, type Budget } from '../analysis/threads/budget';
import type { MoverView } from '../analysis/view';
import type { Move } from '../board/move';
import { toPlay } from '../solver/found-play';

/** The share of the expert's budget that goes to best play. If that loses, the rest goes to finding a trap. */
const SHARE_FOR_BEST_PLAY = 0.65;

/** The `obvious` move, which has the most equity, unless the game is close and a glance ahead finds another. */
export function strongEndgameMove(
  evaluator: Evaluator,
  view: MoverView,
  isAllowed: WordFilter,
  obvious: Candidate,
): Move {
  const state = stateAt(view);
  const found = isInDoubt(state, obvious) && finish(lookAhead(evaluator, state)).line?.play;
  const play = found && toPlay(view.edition, found);
  return play && formsOnly(view.edition, view.cells, play, isAllowed) ? play : obvious.move;
}

/** The best move. If that loses, one that wins against the opponent's obvious replies is better. */
export function expertEndgameMove(
  evaluator: Evaluator,
  view: MoverView,
  isAllowed: WordFilter,
  budget: Budget,
): Candidate {
  const lead = leadOf(view.scores);
  const candidates = endgameCandidates(evaluator, view, LISTED_PLAYS, isAllowed);
  const options = { unlisted: isAllowed };
  const [sound] = new EndgameRanking(evaluator, view, candidates, options).within(budget, SHARE_FOR_BEST_PLAY).best;
  if (lead + sound.margin >= 0) return sound.candidate;
  const others = candidates.filter((candidate) => candidate !== sound.candidate);
  const traps = new EndgameRanking(evaluator, view, [sound.candidate, ...others], {
    ...options,
    expectsObviousReplies: true,
  });
  const [trap] = traps.within(budget).best;
  return lead + trap.margin > 0 ? trap.candidate : sound.candidate;
}
