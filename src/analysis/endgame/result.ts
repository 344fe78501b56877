// Searches an endgame for who wins it. A window of two points about the tie proves that far sooner than the margin.
import type { SearchContext } from '../../solver/move-generator';
import type { SimState } from '../simulation/sim-state';
import type { Work } from '../threads/budget';
import { EndgameSearch, isProven, type SearchResult } from './search';

/** What is certain: who wins, or the final lead too. */
export type Proof = 'result' | 'lead';

/** The first seat's final lead, by a quick line and then up to `searches`, which stop once the `goal` is proven. */
export function* solveForResult(
  context: SearchContext,
  state: SimState,
  searches: number,
  goal: Proof,
): Work<{ lead: number; proof?: Proof }> {
  const search = new EndgameSearch(context, state);
  /** The margin with which the player to move would tie. */
  const tie = state.scores[1 - state.turn] - state.scores[state.turn];
  let left = searches - 1;
  function* within(depth: number, alpha?: number, beta?: number): Work<SearchResult | null> {
    if (left-- <= 0) return null;
    const iteration = search.best(depth, alpha, beta);
    let step = iteration.next();
    for (; !step.done && left-- > 0; step = iteration.next()) yield;
    return step.done ? step.value : null;
  }
  const proofIn = (result: SearchResult): Proof | undefined => {
    if (isProven(result)) return 'lead';
    return (result.margin > tie ? result.isLowerBound : result.margin < tie && result.isUpperBound)
      ? 'result'
      : undefined;
  };

  const quick = yield* search.best(0);
  let [margin, proof] = [quick.margin, proofIn(quick)];
  const agrees = (other: number): boolean => Math.sign(other - tie) === Math.sign(margin - tie);
  let depth = search.deepen();
  for (
    let result;
    !proof && (result = yield* within(depth, tie - 1, tie + 1));
    depth = proof ? depth : search.deepen()
  ) {
    proof = proofIn(result);
    // A margin outside the window is only a bound, so the last estimate stands unless that rules it out.
    const isRuledOut = !agrees(result.margin) || Math.abs(result.margin - tie) > Math.abs(margin - tie);
    if (isRuledOut || proof === 'lead') margin = result.margin;
  }
  for (let result; proof === 'result' && goal === 'lead' && (result = yield* within(depth)); depth = search.deepen()) {
    if (agrees(result.margin)) margin = result.margin;
    if (isProven(result)) proof = 'lead';
  }
  return { lead: (state.turn === 0 ? margin - tie : tie - margin) + 0, proof };
}
