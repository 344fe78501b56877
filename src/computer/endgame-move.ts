// The computer's move in a two-player endgame.
import { endgameCandidates, stateAt } from '../analysis/endgame/position';
import { EndgameRanking, LISTED_PLAYS } from '../analysis/endgame/ranking';
import { candidatesFor, type Candidate, type WordFilter } from '../analysis/equity/candidates';
import { bestByEquity, equityOf, type Evaluator } from '../analysis/equity/equity';
import { leadOf } from '../analysis/simulation/rollout';
import { afterMove, situationAt, winningPass } from '../analysis/simulation/sim-state';
import type { Budget } from '../analysis/threads/budget';
import type { MoverView } from '../analysis/view';

/** The share of the expert's budget that goes to best play. If that loses, the rest goes to finding a trap. */
const SHARE_FOR_BEST_PLAY = 0.65;

/** The lead plus the best equity, between which another move is likely enough to change the result. */
const IN_DOUBT = { least: -28, most: 40 };
const MOST_PLAYED_OUT = 10;

/** The mover's final lead, if both go by equity after this move. */
function leadAfter(evaluator: Evaluator, view: MoverView, move: Candidate): number {
  // With the bag empty, nothing is left to chance.
  let state = afterMove(stateAt(view), move, () => 0);
  while (!state.isOver)
    state = afterMove(state, winningPass(state) ?? bestByEquity(evaluator, situationAt(state)), () => 0);
  return leadOf(state.scores);
}

/** The move with the most equity, unless the game is close and that move does not win when it is played out. */
export function strongEndgameMove(evaluator: Evaluator, view: MoverView, isAllowed: WordFilter): Candidate {
  let [best] = candidatesFor(evaluator, view, 1, isAllowed);
  const expected = leadOf(view.scores) + equityOf(best);
  if (expected < IN_DOUBT.least || expected > IN_DOUBT.most) return best;
  let most = leadAfter(evaluator, view, best);
  for (const move of most > 0 ? [] : candidatesFor(evaluator, view, MOST_PLAYED_OUT, isAllowed).slice(1)) {
    const lead = leadAfter(evaluator, view, move);
    if (lead > 0) return move;
    if (lead > most) [best, most] = [move, lead];
  }
  return best;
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
