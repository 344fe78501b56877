// A trial is one rollout of one move. Trials are numbered and seeded, so any thread can run any of them and get the
// same answer. They form rows: in each row every move gets the same deal, so that luck mostly cancels out.
import type { Tile } from '../../editions/alphabet';
import { createRandom, shuffled } from '../../support/random';
import { subtractTiles } from '../../tiles/rack';
import type { Evaluator, ValuedMove } from '../equity/equity';
import type { Work } from '../threads/budget';
import type { MoverView } from '../view';
import { deal, rollOut, rollOutAndSolve, type Forecast } from './rollout';

/** One possible content of the bag, and the number of ways to pick it from the unseen tiles. */
interface Draw {
  readonly bag: readonly Tile[];
  readonly ways: number;
}

export interface Trials {
  readonly view: MoverView;
  readonly moves: readonly ValuedMove[];
  readonly seed: number;
  /** In a pre-endgame, every possible bag. The rows cycle through them, searching deeper on each pass. */
  readonly draws: readonly Draw[] | null;
}

const LARGEST_LISTED_BAG = 4;
/** The searches for each endgame, on each pass through the draws. */
const SEARCHES_BY_PASS = [0, 100, 400, 1600, 6400];
/** The work done when there is no time limit: under a second on one core, or a few seconds in a pre-endgame. */
const FIXED = { deals: 400, searches: 40_000 };
/** After this many deals the standard error is too small to show. */
const MOST_DEALS = 200_000;

function drawsOf(unseen: readonly Tile[], size: number): Draw[] {
  const choose = (from: number, count: number): Tile[][] =>
    count === 0
      ? [[]]
      : unseen.slice(from).flatMap((tile, at) => choose(from + at + 1, count - 1).map((rest) => [tile, ...rest]));
  const draws = new Map<string, Draw>();
  for (const bag of choose(0, size)) draws.set(bag.join(), { bag, ways: (draws.get(bag.join())?.ways ?? 0) + 1 });
  return [...draws.values()];
}

export function isPreEndgame({ bagSize, rackSizes, unseen }: MoverView): boolean {
  const isHeadToHead = rackSizes.length === 2 && unseen.length === bagSize + rackSizes[1];
  return isHeadToHead && bagSize > 0 && bagSize <= LARGEST_LISTED_BAG;
}

export function trialsFor(view: MoverView, moves: readonly ValuedMove[], seed: number): Trials {
  // Shuffled, so that the draws tried before time runs out are a fair sample.
  const draws = isPreEndgame(view) ? shuffled(drawsOf(view.unseen, view.bagSize), createRandom(seed, -1)) : null;
  return { view, moves, seed, draws };
}

export function rowCount({ draws, moves }: Trials, hasClock: boolean): number {
  if (!draws) return hasClock ? MOST_DEALS : FIXED.deals;
  const passes = SEARCHES_BY_PASS.filter(
    (searches) => hasClock || searches * draws.length * moves.length <= FIXED.searches,
  );
  return passes.length * draws.length;
}

/** Runs the trial numbered `row * moves.length + move`. */
export function runTrial(evaluator: Evaluator, { view, moves, seed, draws }: Trials, trial: number): Work<Forecast> {
  const [row, move] = [Math.floor(trial / moves.length), moves[trial % moves.length]];
  const random = createRandom(seed, draws ? row % draws.length : row);
  if (!draws) return rollOut(evaluator, view, move, deal(view, [], random), random);
  const bag = shuffled(draws[row % draws.length].bag, random);
  const racks = [view.rack, subtractTiles(view.unseen, bag).left];
  return rollOutAndSolve(
    evaluator,
    view,
    move,
    { racks, bag },
    random,
    SEARCHES_BY_PASS[Math.floor(row / draws.length)],
  );
}
