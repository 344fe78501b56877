// The computer's move in a two-player endgame.
import { endgameCandidates } from '../analysis/endgame/position';
import { EndgameRanking, LISTED_PLAYS } from '../analysis/endgame/ranking';
import type { Candidate, WordFilter } from '../analysis/equity/candidates';
import type { Evaluator } from '../analysis/equity/equity';
import { leadOf } from '../analysis/simulation/rollout';
import type { Budget } from '../analysis/threads/budget';
import type { MoverView } from '../analysis/view';

/** The share of the expert's budget that goes to best play. If that loses, the rest goes to finding a trap. */
const SHARE_FOR_BEST_PLAY = 0.65;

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
