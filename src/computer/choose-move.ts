import { requireBoolean, requireOneOf, requireOptions, requireTime, requireUnfinished } from '../support/arguments';
import type { Move } from '../board/move';
import { Game } from '../game/play/game';
import { SECOND } from '../game/play/clock';
import { awaitsAcceptance } from '../game/play/state';
import { unwrap } from '../support/boundary';
import { createRandom, seedOrFresh } from '../support/random';
import { Budget } from '../analysis/threads/budget';
import { Deadline } from '../analysis/threads/deadline';
import { runTrials, runTrialsNow } from '../analysis/threads/run-trials';
import { requireThreads } from '../analysis/threads/worker-pool';
import { anyWord, candidatesFor, inoffensiveIn, type Candidate } from '../analysis/equity/candidates';
import { beginnerMove, casualMove } from './easy-levels';
import { isEndgame } from '../analysis/endgame/position';
import { expertEndgameMove, strongEndgameMove } from './endgame-move';
import { evaluatorFor, type Evaluator } from '../analysis/equity/equity';
import { LEVELS, type Level } from './levels';
import { candidateCount, Simulation } from '../analysis/simulation/simulation';
import { viewOf } from '../analysis/view';

/** Options of {@link chooseMove}. */
export interface ChooseMoveOptions {
  /** The default is `'strong'`. */
  level?: Level;
  /** Any whole number. Without `timeMs`, the same seed and game give the same move. */
  seed?: number;
  /** The longest that the expert may think. Without it, the limit is a fixed amount of work: about a second's. */
  timeMs?: number;
  /** Lets the computer play slurs and obscenities. */
  allowOffensive?: boolean;
}

/** About what the expert's fixed amount of work takes, with room for a slow machine. */
const USUAL_MS = 3000;
const TILES_IN_TURN = 4;
/** How many turns to reserve time for after the bag is empty. */
const LAST_TURNS = 4;

/** On a clock, a move gets no more than its share of the time that is left. In overtime the expert moves at once. */
function budgetFor(game: Game, timeMs: number | undefined): Budget {
  let limit = timeMs;
  if (game.rules.minutes !== undefined) {
    const turnsLeft = game.tilesRemaining() / TILES_IN_TURN / game.players.length + LAST_TURNS;
    const left = Math.max(0, game.timeLeft(game.turn));
    const share = SECOND * Math.min(left / 2, left / turnsLeft + (game.rules.incrementSeconds ?? 0) / 2);
    if (share < (timeMs ?? USUAL_MS)) limit = Math.min(share, timeMs ?? SECOND);
  }
  return limit === undefined ? Budget.ofSearches() : Budget.ofTime(limit, () => performance.now());
}

/** The expert's simulation, ready to be run. */
interface Pending {
  readonly evaluator: Evaluator;
  readonly simulation: Simulation;
  readonly candidates: readonly Candidate[];
  readonly budget: Budget;
}

/** The move, unless it takes a simulation to choose. */
function moveOrSimulation(game: Game, options: ChooseMoveOptions): Move | Pending {
  const { level = 'strong', seed, timeMs, allowOffensive = false } = requireOptions(options);
  requireOneOf(level, 'The level', LEVELS);
  requireTime(timeMs);
  requireBoolean(allowOffensive, 'allowOffensive');
  const chosenSeed = seedOrFresh(seed);
  const { setup, state } = Game[unwrap](game);
  requireUnfinished(state);
  if (awaitsAcceptance(setup, state)) return { pass: true };
  const budget = budgetFor(game, timeMs);

  const view = viewOf(game);
  const isAllowed = allowOffensive ? anyWord : inoffensiveIn(view.edition);
  if (level === 'strong') {
    const evaluator = evaluatorFor(view.edition, view.words);
    return (
      isEndgame(view) ? strongEndgameMove(evaluator, view, isAllowed) : candidatesFor(evaluator, view, 1, isAllowed)[0]
    ).move;
  }
  // A game uses the random streams from 0 up. Negative ones let the same seed serve here without correlation.
  const random = createRandom(chosenSeed, -1 - state.moveCount);
  if (level === 'beginner') return beginnerMove(view, isAllowed, random);
  if (level === 'casual') return casualMove(view, isAllowed, random);
  const evaluator = evaluatorFor(view.edition, view.words);
  if (isEndgame(view)) return expertEndgameMove(evaluator, view, isAllowed, budget).move;
  const candidates = candidatesFor(evaluator, view, candidateCount(view), isAllowed);
  return { evaluator, candidates, budget, simulation: new Simulation(view, candidates, random(2 ** 32)) };
}

/**
 * A legal move for the player whose turn it is. The computer sees only what that player sees: never another rack or
 * the order of the bag. It forms only words of the game's list, and accepts a play that ends the game. The game is not
 * changed.
 *
 * @throws `BAD_INPUT` for a bad game or option, or `GAME_OVER`.
 */
export function chooseMove(game: Game, options: ChooseMoveOptions = {}): Move {
  const pending = moveOrSimulation(game, options);
  if (!('simulation' in pending)) return pending;
  const { evaluator, simulation, candidates, budget } = pending;
  runTrialsNow(evaluator, simulation, budget);
  return candidates[simulation.choice].move;
}

/**
 * Like {@link chooseMove}, but the expert simulates on several `threads`, by default one for each core, and does not
 * hold up the calling one. Without `timeMs` a seed gives the same move as it does there.
 *
 * @throws Rejects with `BAD_INPUT` for a bad game or option, or `GAME_OVER`.
 */
export async function chooseMoveAsync(
  game: Game,
  options: ChooseMoveOptions & { threads?: number } = {},
): Promise<Move> {
  const threads = requireThreads(requireOptions(options).threads);
  const pending = moveOrSimulation(game, options);
  if (!('simulation' in pending)) return pending;
  const { evaluator, simulation, candidates, budget } = pending;
  await runTrials(evaluator, simulation, { budget, deadline: new Deadline({}), threads });
  return candidates[simulation.choice].move;
}
