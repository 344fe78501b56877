// Whether a move that was made had a better one, and by how much.
import type { Cells } from '../board/cells';
import { lettersOf, type Move, type Play } from '../board/move';
import type { Tile } from '../editions/alphabet';
import { POINT } from '../solver/rank';
import { subrackWithout } from '../solver/subracks';
import { cachedBy } from '../support/cache';
import { subtractTiles } from '../tiles/rack';
import { Budget } from './budget';
import { candidatesFor, inoffensiveIn, topScoring, type Candidate } from './candidates';
import { endgameCandidates, EndgameRanking } from './endgame/ranking';
import { equityOf, worthsIn, type Judgement } from './equity';
import { costOfPlay } from './openings';
import { scorelessLeaves, stallsAfter } from './stalling';
import type { View } from './view';

/** A move as it stood at the end of its turn, so a play that was challenged off is a pass. */
export interface MoveMade {
  readonly move: Move;
  readonly play: Play | null;
  readonly cellsAfter: Cells;
  /** The tiles that left the rack. */
  readonly used: readonly Tile[];
}

export interface Verdict {
  readonly best: Move;
  /** It is 0 or less if `best` is no better. */
  readonly loss: number;
}

/** Enough for a quick review: a few tenths of a second for a turn at most. */
const ENDGAME = { plays: 400, finalists: 3, searches: 3000 };

const bestMovesOn = cachedBy((_judgement: Judgement) => cachedBy((_cells: Cells) => new Map<string, Candidate>()));

/** A record can have any number of scoreless turns on one board, and most repeat a rack. `key` has whatever else counts. */
function remembered(judgement: Judgement, { cells, rack }: View, key: string, find: () => Candidate): Candidate {
  const known = bestMovesOn(judgement)(cells);
  const best = known.get(`${rack} ${key}`) ?? find();
  known.set(`${rack} ${key}`, best);
  return best;
}

/** Without the whole rack a leave cannot be valued, so it counts for nothing. */
export function verdictByScore(judgement: Judgement, view: View, { play }: MoveMade): Verdict {
  const best = remembered(judgement, view, 'score', () => topScoring(judgement, view, inoffensiveIn(view.edition)));
  return { best: best.move, loss: best.score - (play?.score ?? 0) };
}

/** The move made, valued like any other candidate. */
export function asCandidate(judgement: Judgement, view: View, { move, play, cellsAfter, used }: MoveMade): Candidate {
  const { leaves, idleLeaves, costOf } = worthsIn(judgement, view);
  const cost =
    play && costOf ? costOfPlay(view.edition, view.cells, cellsAfter, play.direction === 'across', costOf) : 0;
  const leave = ((play ? leaves : scorelessLeaves(view, idleLeaves))[subrackWithout(view.rack, used)] - cost) / POINT;
  const facts = { score: play?.score ?? 0, kept: subtractTiles(view.rack, used).left, leave };
  if (!play) return { ...facts, move, play: null };
  const letters = lettersOf(play).map(({ row, column }) => cellsAfter[row * view.edition.size + column]);
  return { ...facts, move, play: { ...facts, row: play.row, column: play.column, direction: play.direction, letters } };
}

export function verdictByEquity(judgement: Judgement, view: View, made: MoveMade): Verdict {
  const stalling = stallsAfter(view, 2) && [view.scorelessTurns, view.scores];
  const best = remembered(
    judgement,
    view,
    `${view.bagSize} ${stalling}`,
    () => candidatesFor(judgement, view, 1, inoffensiveIn(view.edition))[0],
  );
  return { best: best.move, loss: equityOf(best) - equityOf(asCandidate(judgement, view, made)) };
}

function finalistsIn(judgement: Judgement, view: View): Candidate[] {
  const all = endgameCandidates(judgement, view, ENDGAME.plays, inoffensiveIn(view.edition));
  const ranking = new EndgameRanking(judgement, view, all, { count: ENDGAME.finalists });
  return ranking.within(Budget.ofSearches(ENDGAME.searches)).best.map(({ candidate }) => candidate);
}

/** The finalists and a `pinned` move are searched alone, further and to the same depth. */
function contest(
  judgement: Judgement,
  view: View,
  finalists: readonly Candidate[],
  pinned: Candidate,
): { best: Candidate; loss: number } {
  const { best, hasSearched } = new EndgameRanking(judgement, view, [pinned, ...finalists], { pinned }).within(
    Budget.ofSearches(ENDGAME.searches),
  );
  return { best: best[0].candidate, loss: hasSearched ? best[0].margin - (best.at(-1) ?? best[0]).margin : 0 };
}

export function verdictBySearch(judgement: Judgement, view: View, made: MoveMade): Verdict {
  const { best, loss } = contest(judgement, view, finalistsIn(judgement, view), asCandidate(judgement, view, made));
  return { best: best.move, loss };
}

/** The first of the finalists that `verdictBySearch` would find no fault with. */
export function bestBySearch(judgement: Judgement, view: View): Candidate {
  const finalists = finalistsIn(judgement, view);
  return finalists.find((each) => contest(judgement, view, finalists, { ...each }).loss <= 0) ?? finalists[0];
}
