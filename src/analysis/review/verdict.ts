// Whether a move that was made had a better one, and by how much.
import type { Cells } from '../../board/cells';
import type { Move } from '../../board/move';
import { cachedBy } from '../../support/cache';
import { endgameCandidates } from '../endgame/position';
import { EndgameRanking } from '../endgame/ranking';
import { candidatesFor, inoffensiveIn, topScoring, type Candidate } from '../equity/candidates';
import { equityOf, type Evaluator } from '../equity/equity';
import { asCandidate, type MoveMade } from '../equity/given-moves';
import { stallsAfter } from '../equity/stalling';
import { Budget } from '../threads/budget';
import type { MoverView } from '../view';

export interface Verdict {
  readonly best: Move;
  /** It is 0 or less if `best` is no better. */
  readonly loss: number;
}

/** Enough for a quick review: a few tenths of a second for a turn at most. */
const ENDGAME = { plays: 400, finalists: 3, searches: 3000 };

const bestMovesOn = cachedBy((_evaluator: Evaluator) => cachedBy((_cells: Cells) => new Map<string, Candidate>()));

/** Caches the best move by board, rack and `key`, since a record's scoreless turns can repeat them many times. */
function remembered(evaluator: Evaluator, { cells, rack }: MoverView, key: string, find: () => Candidate): Candidate {
  const known = bestMovesOn(evaluator)(cells);
  const best = known.get(`${rack} ${key}`) ?? find();
  known.set(`${rack} ${key}`, best);
  return best;
}

/** Without the whole rack a leave cannot be valued, so it counts for nothing. */
export function verdictByScore(evaluator: Evaluator, view: MoverView, { play }: MoveMade): Verdict {
  const best = remembered(evaluator, view, 'score', () => topScoring(evaluator, view, inoffensiveIn(view.edition)));
  return { best: best.move, loss: best.score - (play?.score ?? 0) };
}

export function verdictByEquity(evaluator: Evaluator, view: MoverView, made: MoveMade): Verdict {
  const stalling = stallsAfter(view, 2) && [view.scorelessTurns, view.passes, view.scores];
  const best = remembered(
    evaluator,
    view,
    `${view.bagSize} ${view.mostToExchange} ${stalling}`,
    () => candidatesFor(evaluator, view, 1, inoffensiveIn(view.edition))[0],
  );
  return { best: best.move, loss: equityOf(best) - equityOf(asCandidate(evaluator, view, made)) };
}

function finalistsIn(evaluator: Evaluator, view: MoverView, searches = ENDGAME.searches): Candidate[] {
  const all = endgameCandidates(evaluator, view, ENDGAME.plays, inoffensiveIn(view.edition));
  const ranking = new EndgameRanking(evaluator, view, all, { count: ENDGAME.finalists });
  return ranking.within(Budget.ofSearches(searches)).best.map(({ candidate }) => candidate);
}

/** Searches just the finalists and one `other` move, all to the same greater depth. */
function contest(
  evaluator: Evaluator,
  view: MoverView,
  finalists: readonly Candidate[],
  other: Candidate,
  searches = ENDGAME.searches,
): { best: Candidate; loss: number } {
  const { best, hasSearched } = new EndgameRanking(evaluator, view, [other, ...finalists], {
    included: [other],
  }).within(Budget.ofSearches(searches));
  return { best: best[0].candidate, loss: hasSearched ? best[0].margin - (best.at(-1) ?? best[0]).margin : 0 };
}

export function verdictBySearch(evaluator: Evaluator, view: MoverView, made: MoveMade, searches?: number): Verdict {
  const finalists = finalistsIn(evaluator, view, searches);
  const { best, loss } = contest(evaluator, view, finalists, asCandidate(evaluator, view, made), searches);
  return { best: best.move, loss };
}

/** The first of the finalists that `verdictBySearch` would find no fault with. */
export function bestBySearch(evaluator: Evaluator, view: MoverView): Candidate {
  const finalists = finalistsIn(evaluator, view);
  return finalists.find((each) => contest(evaluator, view, finalists, { ...each }).loss <= 0) ?? finalists[0];
}
