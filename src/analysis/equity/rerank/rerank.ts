// Reranks the best few moves by equity with a small network, which sees what equity cannot: the whole board that a
// move leaves, how the kept tiles suit it, and whether the lead calls for risk. tools/fit-reranker.ts trains it.
import fitted from './network.json';
import { lazy } from '../../../support/cache';
import type { MoverView } from '../../view';
import { equityOf, type Evaluator, type ValuedMove } from '../equity';
import { stallsAfter } from '../stalling';
import { FEATURE_COUNT, featuresOf } from './features';
import { RACK_SIZE } from './line-survey';
import { networkOf } from './network';

/** The network is trained on at most this many moves, within this many points of the best. Others seldom win. */
export const RIVALS = { most: 6, within: 8 };
/** The points in one unit of the network's output. */
export const OUTPUT_POINTS = 4;

const network = lazy(() => networkOf(fitted, FEATURE_COUNT));

/** Whether the position is of the kind that the network knows. */
function canRerank(view: MoverView): boolean {
  return view.bagSize > 0 && view.scores.length === 2 && view.edition.rackSize === RACK_SIZE && !stallsAfter(view, 2);
}

/** The first few of `moves`, which are in order of equity, that are close enough for the network to judge. */
export function rivalsAmong<Move extends ValuedMove>(moves: readonly Move[]): Move[] {
  return moves.filter((move, at) => at < RIVALS.most && equityOf(move) >= equityOf(moves[0]) - RIVALS.within);
}

/**
 * The points to add to the equity of each of `moves`, which are in order of equity. Only their differences are known,
 * so they average zero over the rivals. Any other move gets zero.
 */
export function correctionsFor(evaluator: Evaluator, view: MoverView, moves: readonly ValuedMove[]): number[] {
  const rivals = canRerank(view) ? rivalsAmong(moves) : [];
  if (rivals.length < 2) return moves.map(() => 0);
  const outputs = featuresOf(evaluator, view, rivals).map((features) => OUTPUT_POINTS * network()(features));
  const mean = outputs.reduce((sum, output) => sum + output) / outputs.length;
  return moves.map((_, at) => (outputs.at(at) ?? mean) - mean);
}
