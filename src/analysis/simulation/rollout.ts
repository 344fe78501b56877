// A rollout is one sampled future of a move: the unseen tiles are dealt at random, and the game is played on by equity.
import type { Tile } from '../../editions/alphabet';
import { shuffled, type Random } from '../../support/random';
import { subtractTiles, type Rack } from '../../tiles/rack';
import { EndgameSearch, isProven } from '../endgame/search';
import { bestByEquity, type Evaluator, type ValuedMove } from '../equity/equity';
import { chanceWith, winModelFor } from '../equity/win-chance';
import type { Work } from '../threads/budget';
import type { MoverView } from '../view';
import { afterMove, simStateFor, situationAt, type SimState } from './sim-state';

/** With this many tiles or fewer in the bag, rollouts run to the end of the game. */
export const FULL_ROLLOUT_BAG = 12;
/** An inferred leave is used in `guesses / (guesses + RANDOM_DEAL_WEIGHT)` of the deals, since a few may mislead. */
const RANDOM_DEAL_WEIGHT = 25;

export interface Deal {
  readonly racks: readonly Rack[];
  readonly bag: readonly Tile[];
}

/** How the game is expected to end for the player whose move is being tried. */
export interface Forecast {
  readonly winChance: number;
  /** The final lead that is expected over the strongest other player. */
  readonly lead: number;
  readonly isOver?: boolean;
}

export function leadOf(scores: readonly number[]): number {
  return scores[0] - Math.max(...scores.slice(1));
}

/** The forecast for a finished game. A tie counts as half a win. */
export const resultOf = (lead: number): Forecast => ({ winChance: (Math.sign(lead) + 1) / 2, lead, isOver: true });

/** Deals the unseen tiles at random. `guesses` are likely leaves of the last seat, which made the last play. */
export function deal(view: MoverView, guesses: readonly number[][], random: Random): Deal {
  const known = guesses[random(guesses.length + RANDOM_DEAL_WEIGHT)] ?? [];
  const bag = shuffled(subtractTiles(view.unseen, known).left, random);
  const racks = view.rackSizes.map((size, seat) => {
    if (seat === 0) return view.rack;
    return seat === view.rackSizes.length - 1 ? [...known, ...bag.splice(0, size - known.length)] : bag.splice(0, size);
  });
  return { racks, bag };
}

/** The first seat's forecast in an unfinished game. `leaves` has the value of each player's last leave. */
function forecastAt(
  { edition, scores, turn }: Pick<SimState, 'edition' | 'scores' | 'turn'>,
  bagSize: number,
  leaves: readonly number[],
): Forecast {
  const model = winModelFor(edition);
  const standings = scores.map((score, seat) => score + model.leave * leaves[seat] + (seat === turn ? model.turn : 0));
  const leads = standings.slice(1).map((other) => standings[0] - other);
  return { winChance: chanceWith(model, leads, bagSize), lead: leadOf(standings) };
}

/** After `move`, every player makes one more move by equity. Near the end, they finish the game instead. */
export function* rollOut(
  evaluator: Evaluator,
  view: MoverView,
  move: ValuedMove,
  { racks, bag }: Deal,
  random: Random,
): Work<Forecast> {
  const turnsAhead = view.bagSize <= FULL_ROLLOUT_BAG ? Infinity : racks.length;
  let state = afterMove(simStateFor(view, racks, bag), move, random);
  const model = winModelFor(view.edition);
  const held = view.cells.some(Boolean) ? model.held + model.heldPerPoint * leadOf(view.scores) : 0;
  const leaves = racks.map((_, seat) => (seat === 0 ? move.leaveValue : 0));
  for (let turn = 0; !state.isOver && (turn < turnsAhead || state.bag.length === 0); turn++) {
    yield;
    const best = bestByEquity(evaluator, situationAt(state));
    leaves[state.turn] = best.leaveValue + (state.turn === 0 ? 0 : held);
    state = afterMove(state, best, random);
  }
  return state.isOver ? resultOf(leadOf(state.scores)) : forecastAt(state, state.bag.length, leaves);
}

/**
 * A two-player rollout that plays by equity until the bag is empty, so that neither side profits from knowing its
 * order, and then spends up to `searches` on the endgame. With 0, the endgame too is played by equity.
 */
export function* rollOutAndSolve(
  evaluator: Evaluator,
  view: MoverView,
  move: ValuedMove,
  { racks, bag }: Deal,
  random: Random,
  searches: number,
): Work<Forecast> {
  let state = afterMove(simStateFor(view, racks, bag), move, random);
  while (!state.isOver && (state.bag.length > 0 || searches === 0)) {
    yield;
    state = afterMove(state, bestByEquity(evaluator, situationAt(state)), random);
  }
  if (state.isOver) return resultOf(leadOf(state.scores));

  const search = new EndgameSearch(evaluator, state);
  let result = yield* search.best(0);
  for (let left = searches; left > 0 && !isProven(result);) {
    const iteration = search.best(search.deepen());
    let step = iteration.next();
    for (; !step.done && left-- > 0; step = iteration.next()) yield;
    if (step.done) result = step.value;
  }
  const { margin } = result;
  return resultOf(leadOf(state.scores) + (state.turn === 0 ? margin : -margin));
}

/** A move's forecast from its equity alone, with no rollout. `leaves` has the value of each seat's last leave. */
export function forecastByEquity(
  { edition, scores, bagSize, rack }: MoverView,
  { score, leaveValue, kept, play }: ValuedMove,
  leaves: readonly number[] = scores.map((_, seat) => (seat === 0 ? leaveValue : 0)),
): Forecast {
  const drawn = play ? rack.length - kept.length : 0;
  const after = { edition, scores: scores.with(0, scores[0] + score), turn: 1 };
  return forecastAt(after, Math.max(0, bagSize - drawn), leaves);
}
