import { coreCount } from '#platform';
import type { Move } from '../board/move';
import { writeMove } from '../board/notation';
import { badArgument, isObject, requireInteger, requireOptions, requireTime } from '../support/arguments';
import { seedOrFresh } from '../support/random';
import { endgameCandidates, EndgameRanking, isEndgame, movesOf } from './endgame/ranking';
import { anyWord, candidatesFor, passing, type Candidate } from './equity/candidates';
import { evaluatorFor, type Evaluator } from './equity/equity';
import { asRanked, type RankedMove } from './rank-moves';
import { forecastByEquity, FULL_ROLLOUT_BAG, leadOf, resultOf } from './simulation/rollout';
import { Tally, type Estimate } from './simulation/tally';
import { isPreEndgame, rowCount, trialsFor } from './simulation/trials';
import { viewOfSubject, type Subject, type SubjectOptions } from './subject';
import type { Work } from './threads/budget';
import { Deadline } from './threads/deadline';
import { runTrials } from './threads/run-trials';
import type { MoverView } from './view';

/** A move, and how the game is likely to end after it. */
export interface AnalyzedMove extends RankedMove {
  /** From 0 to 1, with a draw as half. In an endgame it is the result of `line`. */
  readonly winChance: number;
  /** What the mover gains on the opponent from here to the end. */
  readonly margin: number;
  /** The standard error of `winChance`, where that comes from a sample. */
  readonly error?: number;
  /** In an endgame: the best play found for both, from this move on. */
  readonly line?: Move[];
}

/** What {@link analyze} finds. */
export interface Analysis {
  readonly method: 'simulation' | 'pre-endgame' | 'endgame';
  /** Whether the first move and its margin are proven. Only an endgame can be. */
  readonly exact: boolean;
  /** The best first. */
  readonly moves: AnalyzedMove[];
  /** The deals or draws that each move was tried on; 0 in an endgame. */
  readonly samples: number;
  /** The share of the time, or else of the fixed work, that has been used. */
  readonly progress: number;
}

/** How long and how widely to think. */
export interface EffortOptions {
  /** Without it a fixed amount of work is done, so that a `seed` repeats its answer on any number of threads. */
  timeMs?: number;
  seed?: number;
  /** The default is one for each core. The calling thread is one of them. */
  threads?: number;
  /** An `AbortSignal`. An abort resolves with the best so far. */
  signal?: { readonly aborted: boolean };
}

/** Options of {@link analyze}. The `edition` is that of a CGP line, since a game or a position has its own. */
export interface AnalyzeOptions extends SubjectOptions, EffortOptions {
  /** The most moves to list, from 1 to 100. The default is 10. */
  limit?: number;
  /** Gets the analysis so far, about ten times a second. */
  onProgress?: (soFar: Analysis) => void;
}

export type AnalysisSettings = ReturnType<typeof requireEffort> & {
  limit: number;
  onProgress?: (soFar: Analysis) => void;
};

export const MOST_MOVES = 100;
const MOST_THREADS = 256;
/** Equity is a poorer guide near the end, so more moves are tried there. */
const FEWEST_TRIED = { midGame: 10, late: 20 };
/** Two blanks can make more plays than there is time to search. If the list is cut, the result is not exact. */
const MOST_ENDGAME_PLAYS = 4000;
const FIXED_ENDGAME_SEARCHES = 40_000;

export function requireEffort(
  options: EffortOptions & { onProgress?: unknown },
): EffortOptions & { seed: number; threads: number } {
  const { timeMs, seed, threads = Math.min(coreCount(), MOST_THREADS), signal, onProgress } = requireOptions(options);
  if (signal !== undefined && !(isObject(signal as unknown) && typeof signal.aborted === 'boolean'))
    throw badArgument('signal', 'an AbortSignal', signal);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw badArgument('onProgress', 'a function', onProgress);
  return {
    timeMs: requireTime(timeMs),
    seed: seedOrFresh(seed),
    threads: requireInteger(threads, 'threads', 1, MOST_THREADS),
    signal,
  };
}

/** Puts `pinned` first among the candidates, dropping any copy of it. */
function including(candidates: readonly Candidate[], pinned?: Candidate): readonly Candidate[] {
  if (!pinned) return candidates;
  const text = writeMove(pinned.move);
  return [pinned, ...candidates.filter(({ move }) => writeMove(move) !== text)];
}

async function searchEndgame(
  evaluator: Evaluator,
  view: MoverView,
  settings: AnalysisSettings,
  pinned?: Candidate,
): Promise<Analysis> {
  const deadline = new Deadline(settings, () => settings.onProgress?.(soFar()));
  const all = endgameCandidates(evaluator, view, MOST_ENDGAME_PLAYS, anyWord);
  const ranking = new EndgameRanking(evaluator, view, including(all, pinned), { count: settings.limit, pinned });
  const mostSearches = settings.timeMs === undefined ? FIXED_ENDGAME_SEARCHES : Infinity;
  let searches = 0;
  let isDone = false;
  const soFar = (): Analysis => ({
    method: 'endgame',
    exact: ranking.isExact && all.length < MOST_ENDGAME_PLAYS,
    moves: ranking.best.map(({ candidate, margin, line }) => ({
      ...asRanked(view, candidate),
      winChance: resultOf(leadOf(view.scores) + margin).winChance,
      margin: margin + 0,
      ...(line && { line: movesOf(view, line) }),
    })),
    samples: 0,
    progress: isDone ? 1 : Math.max(deadline.spent, searches / mostSearches),
  });
  function* counted(): Work<void> {
    for (; searches < mostSearches && !(isDone = ranking.work.next().done === true); searches++) yield;
  }
  await deadline.run(counted());
  return soFar();
}

async function simulateMoves(
  evaluator: Evaluator,
  view: MoverView,
  settings: AnalysisSettings,
  pinned?: Candidate,
): Promise<Analysis> {
  const { limit, seed, threads, timeMs, onProgress } = settings;
  const deadline = new Deadline(settings, () => onProgress?.(soFar()));
  const count = Math.max(limit, view.bagSize <= FULL_ROLLOUT_BAG ? FEWEST_TRIED.late : FEWEST_TRIED.midGame);
  const byEquity = candidatesFor(evaluator, view, count, anyWord);
  const mayPass = isPreEndgame(view) && !byEquity.some(({ move }) => 'pass' in move);
  const candidates = including(mayPass ? [...byEquity, passing(evaluator, view)] : byEquity, pinned);
  const tally = new Tally(trialsFor(view, candidates, seed));
  const rows = rowCount(tally.trials, timeMs !== undefined);
  const soFar = (): Analysis => ({
    method: tally.trials.draws ? 'pre-endgame' : 'simulation',
    exact: false,
    moves: candidates
      .map((candidate, place): AnalyzedMove => {
        const { lead, ...chance }: Estimate = tally.estimateOf(place) ?? forecastByEquity(view, candidate);
        return { ...asRanked(view, candidate), ...chance, margin: lead - leadOf(view.scores) };
      })
      .sort((a, b) => b.winChance - a.winChance || b.margin - a.margin)
      .filter(({ move }, place) => place < limit || move === pinned?.move),
    samples: tally.samples,
    progress: Math.max(deadline.spent, tally.rows / rows),
  });
  await runTrials(evaluator, tally, rows, threads, deadline);
  return soFar();
}

/** A `pinned` move is always listed, however bad it is, and its `move` keeps its identity. */
export function analyzeView(view: MoverView, settings: AnalysisSettings, pinned?: Candidate): Promise<Analysis> {
  const method = isEndgame(view) ? searchEndgame : simulateMoves;
  return method(evaluatorFor(view.edition, view.words), view, settings, pinned);
}

/**
 * The best moves of the player to move, by their chance of winning. It simulates in mid-game, lists the draws with one
 * to four tiles in the bag, and searches once it is empty. It sees only what that player sees, and counts every word.
 *
 * @throws Rejects with `BAD_INPUT` for a bad option or an impossible position, `BAD_FILE` for a bad CGP line, or
 * `GAME_OVER`.
 */
export async function analyze(subject: Subject, options: AnalyzeOptions = {}): Promise<Analysis> {
  const effort = requireEffort(options);
  const { limit = 10, onProgress } = options;
  requireInteger(limit, 'The limit', 1, MOST_MOVES);
  return analyzeView(viewOfSubject(subject, options), { ...effort, limit, onProgress });
}
