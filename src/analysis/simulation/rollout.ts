// A rollout is one sampled future of a move: the unseen tiles are dealt at random, and the game is played on by equity.
import type { Tile } from '../../editions/alphabet';
import { cachedBy } from '../../support/cache';
import { shuffled, type Random } from '../../support/random';
import { subtractTiles, type Rack } from '../../tiles/rack';
import { solveForResult, type Proof } from '../endgame/result';
import {
  bestByEquity,
  valuationIn,
  type Evaluator,
  type Situation,
  type TurnValuation,
  type ValuedMove,
} from '../equity/equity';
import { chanceWith, winModelFor } from '../equity/win-chance';
import type { Work } from '../threads/budget';
import { tilesLaid, type MoverView } from '../view';
import { afterMove, countedAt, simStateFor, situationAt, winningPass, type SimState } from './sim-state';

/** With this many tiles or fewer in the bag, rollouts run to the end of the game. */
export const FULL_ROLLOUT_BAG = 12;
/** An inferred leave is used in `guesses / (guesses + RANDOM_DEAL_WEIGHT)` of the deals, since a few may mislead. */
const RANDOM_DEAL_WEIGHT = 25;
/** About this share of strong players' moves keep nothing, so the others keep more than the average. */
const SHARE_OF_BINGOS = 0.2;
/** The utility of a point, where a win is 1. It keeps play sensible when the result is all but settled. */
const UTILITY_OF_POINT = 0.0002;

export interface Deal {
  readonly racks: readonly Rack[];
  readonly bag: readonly Tile[];
  /** Whether the last rack holds a likely leave, and is not just random. */
  readonly isGuessed?: boolean;
}

/** How the game is expected to end for the player whose move is being tried. */
export interface Forecast {
  readonly winChance: number;
  /** The final lead that is expected over the strongest other player. */
  readonly lead: number;
  readonly isOver?: boolean;
}

/** A turn that was taken in a rollout, and the rack that it was made from. */
export interface Turn {
  readonly move: ValuedMove;
  readonly rack: Rack;
}

export interface Rollout extends Forecast {
  /** The next player's turn and the mover's own next turn, if the game lasted until then. */
  readonly reply?: Turn;
  readonly next?: Turn;
  readonly proof?: Proof;
}

export function utilityOf(winChance: number, lead: number): number {
  return winChance + lead * UTILITY_OF_POINT;
}

export function leadOf(scores: readonly number[]): number {
  return scores[0] - Math.max(...scores.slice(1));
}

/** The forecast for a finished game. A tie counts as half a win. */
export const resultOf = (lead: number): Forecast => ({ winChance: (Math.sign(lead) + 1) / 2, lead, isOver: true });

/** Deals the unseen tiles at random. `guesses` are likely leaves of the last seat, which made the last play. */
export function deal(view: MoverView, guesses: readonly (readonly Tile[])[], random: Random): Deal {
  const guess = guesses.at(random(guesses.length + RANDOM_DEAL_WEIGHT));
  const known = view.rackSizes.map((_, seat): Rack => (seat === 1 && view.opponentHolds) || []);
  known[0] = view.rack;
  if (guess) known[known.length - 1] = guess;
  const bag = shuffled(subtractTiles(view.unseen, known.slice(1).flat()).left, random);
  const racks = known.map((tiles, seat) => [...tiles, ...bag.splice(0, view.rackSizes[seat] - tiles.length)]);
  return { racks, bag, isGuessed: guess !== undefined };
}

/** What a player's leave usually adds to their rack, which a randomly dealt rack lacks. */
function heldValue(view: MoverView): number {
  const { edition, cells, scores, rackSizes, opponentHolds = [] } = view;
  if (!cells.some(Boolean) || tilesLaid(view).length === edition.rackSize) return 0;
  const { held, heldPerPoint } = winModelFor(edition);
  const afterAnyMove = held + heldPerPoint * leadOf(scores);
  return (
    (view.lastPlay ? afterAnyMove / (1 - SHARE_OF_BINGOS) : afterAnyMove) *
    (1 - opponentHolds.length / Math.max(1, rackSizes[1]))
  );
}

const heldValueIn = cachedBy(heldValue);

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

let lastReply: { evaluator: Evaluator; rack: Rack; valuation: TurnValuation } | undefined;

/** While the bag has tiles a rack's leaves do not depend on the board, so all the moves on one deal share the reply's. */
function replyValuation(evaluator: Evaluator, rack: Rack, situation: Situation): TurnValuation {
  if (lastReply?.rack !== rack || lastReply.evaluator !== evaluator)
    lastReply = { evaluator, rack, valuation: valuationIn(evaluator, situation) };
  return lastReply.valuation;
}

/** After `move`, every player makes one more move by equity. Near the end, they finish the game instead. */
export function* rollOut(
  evaluator: Evaluator,
  view: MoverView,
  move: ValuedMove,
  { racks, bag, isGuessed }: Deal,
  random: Random,
): Work<Rollout> {
  const seats = racks.length;
  const isLate = view.bagSize <= FULL_ROLLOUT_BAG;
  const turnsAhead = isLate ? Infinity : seats;
  let state = afterMove(simStateFor(view, racks, bag), move, random);
  const leaves = racks.map((_, seat) => (seat === 0 ? move.leaveValue : 0));
  const turns: Turn[] = [];
  for (let turn = 0; !state.isOver && (turn < turnsAhead || state.bag.length === 0); turn++) {
    yield;
    // Counting the tiles takes time, and pays only near the end.
    const situation = isLate ? countedAt(state) : situationAt(state);
    const isFirstReply = turn === 0 && !isLate;
    const best =
      winningPass(state) ??
      bestByEquity(evaluator, situation, isFirstReply ? replyValuation(evaluator, racks[1], situation) : undefined);
    const isRandom = state.turn !== 0 && !(isGuessed && state.turn === seats - 1);
    leaves[state.turn] = best.leaveValue + (isRandom ? heldValueIn(view) : 0);
    if (turn < seats) turns.push({ move: best, rack: situation.rack });
    state = afterMove(state, best, random, turn + 1 >= turnsAhead && state.bag.length > view.edition.rackSize);
  }
  const { winChance, lead, isOver } = state.isOver
    ? resultOf(leadOf(state.scores))
    : forecastAt(state, state.bag.length, leaves);
  return { winChance, lead, isOver, reply: turns.at(0), next: turns.at(seats - 1) };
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
  goal: Proof = 'result',
): Work<Rollout> {
  let state = afterMove(simStateFor(view, racks, bag), move, random);
  // Otherwise the outcome depends on the bag's order, which is only sampled.
  const isAllKnown = state.bag.length === 0 || (state.isOver && move.kept.length === view.rack.length);
  if (state.isOver) return { ...resultOf(leadOf(state.scores)), proof: isAllKnown ? 'lead' : undefined };
  const turns: Turn[] = [];
  while (!state.isOver && (state.bag.length > 0 || searches === 0)) {
    yield;
    const situation = situationAt(state);
    const best = winningPass(state) ?? bestByEquity(evaluator, situation);
    if (turns.length < racks.length) turns.push({ move: best, rack: situation.rack });
    state = afterMove(state, best, random);
  }
  if (state.isOver) return { ...resultOf(leadOf(state.scores)), reply: turns.at(0), next: turns.at(1) };
  const { lead, proof } = yield* solveForResult(evaluator, state, searches, goal);
  return { ...resultOf(lead), proof: isAllKnown ? proof : undefined };
}

/** A move's forecast from its equity alone, with no rollout. `leaves` has the value of each seat's last leave. */
export function forecastByEquity(
  { edition, scores, bagSize, rack }: MoverView,
  { score, kept, play }: ValuedMove,
  leaves: readonly number[],
): Forecast {
  const drawn = play ? rack.length - kept.length : 0;
  const after = { edition, scores: scores.with(0, scores[0] + score), turn: 1 };
  return forecastAt(after, Math.max(0, bagSize - drawn), leaves);
}

/** The same, supposing that the others kept what players usually do. */
export function priorFor(view: MoverView, move: ValuedMove): Forecast {
  return forecastByEquity(
    view,
    move,
    view.scores.map((_, seat) => (seat === 0 ? move.leaveValue : heldValueIn(view))),
  );
}
