// A trial is one rollout of one move. Trials are seeded, so any thread can run any of them and get the same outcome.
// Every move meets the same deals in the same order, so that luck mostly cancels out.
import type { Tile } from '../../editions/alphabet';
import { createRandom, shuffled } from '../../support/random';
import { subtractTiles } from '../../tiles/rack';
import type { Proof } from '../endgame/result';
import type { Evaluator, ValuedMove } from '../equity/equity';
import type { Work } from '../threads/budget';
import type { MoverView } from '../view';
import { deal, rollOut, rollOutAndSolve, type Rollout } from './rollout';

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

function rolloutOf(
  evaluator: Evaluator,
  { view, moves, seed, guesses, draws }: TrialSetup,
  trial: Trial,
): Work<Rollout> {
  const random = createRandom(seed, trial.deal);
  if (!draws) return rollOut(evaluator, view, moves[trial.move], deal(view, guesses, random), random);
  const bag = shuffled(draws[trial.deal], random);
  const racks = [view.rack, subtractTiles(view.unseen, bag).left];
  return rollOutAndSolve(evaluator, view, moves[trial.move], { racks, bag }, random, trial.effort ?? 0, trial.goal);
}

export function* runTrial(evaluator: Evaluator, setup: TrialSetup, trial: Trial): Work<Outcome> {
  const rollout = rolloutOf(evaluator, setup, trial);
  for (let searches = 0; ; searches++) {
    const step = rollout.next();
    // A move that ends the game needs no search, but must still use up some of a budget.
    if (step.done) return { ...step.value, searches: Math.max(1, searches) };
    yield;
  }
}
