// A trial is one rollout of one move. Trials are seeded, so any thread can run any of them and get the same outcome.
// Every move meets the same deals in the same order, so that luck mostly cancels out.
import type { Tile } from '../../editions/alphabet';
import { cachedBy } from '../../support/cache';
import { createRandom, shuffled } from '../../support/random';
import { subtractTiles } from '../../tiles/rack';
import type { Proof } from '../endgame/result';
import type { Evaluator, ValuedMove } from '../equity/equity';
import type { Work } from '../threads/budget';
import type { MoverView } from '../view';
import { deal, rollOut, rollOutAndSolve, type Deal, type Rollout } from './rollout';

/** What all the trials of one position share. */
export interface TrialSetup {
  readonly view: MoverView;
  readonly moves: readonly ValuedMove[];
  readonly seed: number;
  /** Likely leaves of the player who moved last. */
  readonly guesses: readonly (readonly Tile[])[];
  /** In a pre-endgame, each possible content of the bag. */
  readonly draws?: readonly (readonly Tile[])[];
}

export interface Trial {
  /** An index into the setup's moves. */
  readonly move: number;
  /** The number of a random deal, or an index into the setup's draws. */
  readonly deal: number;
  /** In a pre-endgame, the most searches to spend on the endgame, and what they are to prove. */
  readonly effort?: number;
  readonly goal?: Proof;
}

export interface Outcome extends Rollout {
  /** The move searches that it took, which measure work where there is no clock. */
  readonly searches: number;
}

/** The latest deal of each setup, since the next trial often has it too. */
const latestDealOf = cachedBy((_setup: TrialSetup): { number?: number; dealt?: Deal } => ({}));

function dealFor(setup: TrialSetup, number: number): Deal {
  const latest = latestDealOf(setup);
  if (latest.dealt && latest.number === number) return latest.dealt;
  const { view, seed, guesses, draws } = setup;
  const random = createRandom(seed, 2 * number);
  const bag = draws && shuffled(draws[number], random);
  latest.number = number;
  return (latest.dealt = bag
    ? { racks: [view.rack, subtractTiles(view.unseen, bag).left], bag }
    : deal(view, guesses, random));
}

export function* runTrial(evaluator: Evaluator, setup: TrialSetup, trial: Trial): Work<Outcome> {
  const { view, moves, seed, draws } = setup;
  const [move, dealt] = [moves[trial.move], dealFor(setup, trial.deal)];
  // This stream only puts exchanged tiles back in the bag.
  const random = createRandom(seed, 2 * trial.deal + 1);
  const rollout = draws
    ? rollOutAndSolve(evaluator, view, move, dealt, random, trial.effort ?? 0, trial.goal)
    : rollOut(evaluator, view, move, dealt, random);
  for (let searches = 0; ; searches++) {
    const step = rollout.next();
    if (!step.done) yield;
    else {
      const { winChance, lead, isOver, reply, next, proof } = step.value;
      // A move that ends the game needs no search, but must still use up some of a budget.
      return { winChance, lead, isOver, reply, next, proof, searches: Math.max(1, searches) };
    }
  }
}
