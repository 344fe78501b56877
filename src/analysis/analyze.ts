import { postponeIndexing } from '../solver/move-generator';
import { badArgument, isObject, requireInteger, requireOptions, requireTime } from '../support/arguments';
import { seedOrFresh } from '../support/random';
import type { Analysis, AnalyzedMove } from './analysis';
import { endgameCandidates, isEndgame, movesOf } from './endgame/position';
import { EndgameRanking, LISTED_PLAYS } from './endgame/ranking';
import { isProven } from './endgame/search';
import { sharedMemory } from './endgame/sharing';
import { anyWord, candidatesFor, passing, type Candidate } from './equity/candidates';
import { equityOf, evaluatorFor, type Evaluator } from './equity/equity';
import { asCandidate, candidatesNamed, merged, type MoveMade } from './equity/given-moves';
import { asRanked } from './rank-moves';
import { withReasons, type Evidence } from './reason';
import { isPreEndgame, PreEndgame } from './simulation/pre-endgame';
import { FULL_ROLLOUT_BAG, leadOf, resultOf } from './simulation/rollout';
import { candidateCount, Simulation } from './simulation/simulation';
import type { Standing } from './simulation/standings';
import { viewOfSubject, withOpponentHolding, type Subject, type SubjectOptions, type WhatIfOptions } from './subject';
import { Budget, type Work } from './threads/budget';
import { Deadline } from './threads/deadline';
import { runTrials } from './threads/run-trials';
import { runWithHelp } from './threads/run-endgame';
import { requireThreads } from './threads/worker-pool';
import type { MoverView } from './view';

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
export interface AnalyzeOptions extends SubjectOptions, WhatIfOptions, EffortOptions {
  /** The most moves to list, from 1 to 100. The default is 10. */
  limit?: number;
  /** Gets the analysis so far, about ten times a second. */
  onProgress?: (soFar: Analysis) => void;
}

export type AnalysisSettings = ReturnType<typeof requireEffort> &
  WhatIfOptions & {
    limit: number;
    onProgress?: (soFar: Analysis) => void;
  };

export const MOST_MOVES = 100;
/** The searches that are made when there is no time limit. The mid-game's are for each ten moves that are listed. */
const FIXED_SEARCHES = { midGame: 10_000, late: 40_000 };
/**
 * A pre-endgame lists every move, but blanks can make more than there is time to try, or even to list. Trying one takes
 * over a millisecond, and with no time limit each is allowed some searches.
 */
const PRE_ENDGAME_MOVES = { fewest: 500, most: 8000, searchesForEach: 30 };

export function requireEffort(
  options: EffortOptions & { onProgress?: unknown },
): EffortOptions & { seed: number; threads: number } {
  const { timeMs, seed, threads, signal, onProgress } = requireOptions(options);
  if (signal !== undefined && !(isObject(signal as unknown) && typeof signal.aborted === 'boolean'))
    throw badArgument('signal', 'an AbortSignal', signal);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw badArgument('onProgress', 'a function', onProgress);
  return {
    timeMs: requireTime(timeMs),
    seed: seedOrFresh(seed),
    threads: requireThreads(threads),
    signal,
  };
}

/** What every method starts from. */
interface Question {
  readonly evaluator: Evaluator;
  readonly view: MoverView;
  readonly included: readonly Candidate[];
}

async function searchEndgame({ evaluator, view, included }: Question, settings: AnalysisSettings): Promise<Analysis> {
  const deadline = new Deadline(settings, () => settings.onProgress?.(soFar()));
  const all = endgameCandidates(evaluator, view, LISTED_PLAYS, anyWord);
  const candidates = merged(view, included, all).sort((a, b) => equityOf(b) - equityOf(a));
  const { limit: count, timeMs, threads } = settings;
  // Threads would make a fixed amount of work give different answers.
  const shared = timeMs !== undefined && threads > 1 ? sharedMemory(timeMs) : undefined;
  const ranking = new EndgameRanking(evaluator, view, candidates, { count, included, unlisted: anyWord, shared });
  const mostSearches = timeMs === undefined ? FIXED_SEARCHES.late : Infinity;
  let searches = 0;
  let isDone = false;
  const soFar = (): Analysis => ({
    method: 'endgame',
    exact: ranking.isExact,
    moves: withReasons(
      view,
      ranking.best.map((searched, place) => ({
        analyzed: {
          ...asRanked(view, searched.candidate),
          winChance: resultOf(leadOf(view.scores) + searched.margin).winChance,
          margin: searched.margin + 0,
          ...(searched.line && { line: movesOf(view, searched.line) }),
          ...((isProven(searched) || (place === 0 && ranking.isExact)) && { exact: true }),
          ...(included.includes(searched.candidate) && { included: true }),
        },
      })),
      settings.limit,
    ),
    samples: 0,
    progress: isDone ? 1 : Math.max(deadline.spent, searches / mostSearches),
  });
  function* counted(): Work<void> {
    for (; searches < mostSearches && !(isDone = ranking.work.next().done === true); searches++) yield;
  }
  await (shared
    ? runWithHelp(evaluator, { view, count, shared }, counted(), deadline, threads)
    : deadline.run(counted()));
  return soFar();
}

function mostMovesFor(view: MoverView, { limit, timeMs = Infinity, threads }: AnalysisSettings): number {
  if (!isPreEndgame(view)) return Math.max(limit, candidateCount(view));
  return Math.min(PRE_ENDGAME_MOVES.most, Math.max(PRE_ENDGAME_MOVES.fewest, Math.ceil(timeMs * threads)));
}

function fixedSearchesFor(view: MoverView, limit: number, moves: number): number {
  if (view.bagSize > FULL_ROLLOUT_BAG) return FIXED_SEARCHES.midGame * Math.max(1, limit / 10);
  return Math.max(FIXED_SEARCHES.late, PRE_ENDGAME_MOVES.searchesForEach * moves);
}

async function simulateMoves({ evaluator, view, included }: Question, settings: AnalysisSettings): Promise<Analysis> {
  const { limit, seed, threads, timeMs, onProgress } = settings;
  const deadline = new Deadline(settings, () => onProgress?.(soFar()));
  if (deadline.isBrief) postponeIndexing(evaluator);
  const listsDraws = isPreEndgame(view);
  const mostMoves = mostMovesFor(view, settings);
  const byEquity = candidatesFor(evaluator, view, mostMoves, anyWord);
  const candidates = merged(view, included, listsDraws ? [...byEquity, passing(evaluator, view)] : byEquity);
  const budget =
    timeMs === undefined ? Budget.ofSearches(fixedSearchesFor(view, limit, candidates.length)) : Budget.until(deadline);
  // The first move's reason needs a second to compare it with.
  const listing = { limit: Math.max(2, limit), included: included.length };
  const planner = new (listsDraws ? PreEndgame : Simulation)(view, candidates, seed, listing);

  const evidenceOf = (standing: Standing): Evidence => {
    const { move, winChance, lead, isProven, turns, doubt = 0 } = standing;
    const error = Math.hypot(planner.tally.errorOf(move) ?? 0, doubt);
    const analyzed: AnalyzedMove = {
      ...asRanked(view, candidates[move]),
      winChance,
      margin: lead - leadOf(view.scores),
      ...(!isProven && planner.tally.dealsOf(move) > 1 && { error }),
      ...(turns && { outlook: turns.outlook }),
      ...(isProven && { exact: true }),
      ...(move < included.length && { included: true }),
    };
    return { analyzed, sample: { ...standing, tally: planner.tally } };
  };
  const soFar = (isDone = false): Analysis => ({
    method: listsDraws ? 'pre-endgame' : 'simulation',
    exact: planner.isExact && byEquity.length < mostMoves,
    moves: withReasons(view, planner.standings().map(evidenceOf), limit),
    samples: planner.tally.mostDeals,
    progress: isDone ? 1 : Math.min(1, Math.max(deadline.spent, budget.spent)),
  });
  await runTrials(evaluator, planner, { budget, deadline, threads });
  return soFar(!deadline.isOver);
}

/** A move that was `made` is listed like an included one, even if it is illegal, and its `move` keeps its identity. */
export async function analyzeView(seen: MoverView, settings: AnalysisSettings, made?: MoveMade): Promise<Analysis> {
  const view = withOpponentHolding(seen, settings.opponentHolds);
  const evaluator = evaluatorFor(view.edition, view.words);
  const named = candidatesNamed(evaluator, view, settings.include);
  const included = made ? merged(view, [asCandidate(evaluator, view, made)], named) : named;
  return (isEndgame(view) ? searchEndgame : simulateMoves)({ evaluator, view, included }, settings);
}

/**
 * The best moves of the player to move, by their chance of winning. It simulates in mid-game, lists the draws with one
 * to four tiles in the bag, and searches once it is empty. It sees only what that player sees, and counts every word.
 *
 * @throws Rejects with `BAD_INPUT` for a bad option or an impossible position, `BAD_FILE` for a bad CGP line,
 * `GAME_OVER`, or a game's code for an illegal move.
 */
export async function analyze(subject: Subject, options: AnalyzeOptions = {}): Promise<Analysis> {
  const effort = requireEffort(options);
  const { limit = 10, onProgress, include, opponentHolds } = options;
  requireInteger(limit, 'The limit', 1, MOST_MOVES);
  return analyzeView(viewOfSubject(subject, options), { ...effort, limit, onProgress, include, opponentHolds });
}
