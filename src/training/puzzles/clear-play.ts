// Before the endgame, a play is clearly best if it leads by a wide margin of equity, and rollouts bear that out.
import { anyWord, candidatesFor, formsOnly, type Candidate, type WordFilter } from '../../analysis/equity/candidates';
import { equityOf, type Evaluator } from '../../analysis/equity/equity';
import { runTrial } from '../../analysis/simulation/trials';
import { finish } from '../../analysis/threads/budget';
import type { MoverView } from '../../analysis/view';
import type { Play } from '../../board/move';

/** In points: the least lead over the next move by equity, and over each rival in the rollouts. */
const MARGIN = { equity: 10, simulated: 5 };
/** Rollouts are noisy, so a rival's chance of winning counts as better only beyond this. */
const CHANCE_TOLERANCE = 0.005;
const MOVES_LISTED = 10;
const RIVALS = 4;
const DEALS = 48;

/** How much less equity a move has than the best, to one decimal. */
export function equityLost(best: Candidate, move: Candidate): number {
  return Math.max(0, Math.round(10 * (equityOf(best) - equityOf(move))) / 10);
}

export interface Contest {
  readonly best: Candidate;
  /** The next moves that are not equally good. */
  readonly rivals: readonly Candidate[];
}

/** The play that leads by a wide margin of equity, if there is one. It and its equals must form only allowed words. */
export function widestLead(evaluator: Evaluator, view: MoverView, isAllowed: WordFilter): Contest | null {
  // Every word competes, or a solver could beat the answer.
  const moves = candidatesFor(evaluator, view, MOVES_LISTED, anyWord);
  const [best] = moves;
  const rivals = moves.filter((move) => equityLost(best, move) > 0);
  if (rivals.length === 0 || equityLost(best, rivals[0]) < MARGIN.equity) return null;
  const isFit = ({ play, move }: Candidate): boolean =>
    play !== null && formsOnly(view.edition, view.cells, move as Play, isAllowed);
  return moves.slice(0, -rivals.length).every(isFit) ? { best, rivals: rivals.slice(0, RIVALS) } : null;
}

/** It takes plain means over the same deals. A `Simulation` starts from equity, which is the very thing in question. */
export function isConfirmed(evaluator: Evaluator, view: MoverView, { best, rivals }: Contest): boolean {
  const setup = { view, moves: [best, ...rivals], seed: 0, guesses: [] };
  const meansOf = (move: number): { lead: number; winChance: number } => {
    const means = { lead: 0, winChance: 0 };
    for (let deal = 0; deal < DEALS; deal++) {
      const { lead, winChance } = finish(runTrial(evaluator, setup, { move, deal }));
      means.lead += lead / DEALS;
      means.winChance += winChance / DEALS;
    }
    return means;
  };
  const ours = meansOf(0);
  return rivals.every((_, at) => {
    const { lead, winChance } = meansOf(at + 1);
    return ours.lead - lead >= MARGIN.simulated && winChance - ours.winChance <= CHANCE_TOLERANCE;
  });
}
