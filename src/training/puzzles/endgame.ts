// Endgame puzzles: proving an answer, valuing another move, and playing on against the computer.
import { endgameCandidates, movesOf } from '../../analysis/endgame/position';
import { EndgameRanking, type SearchedMove } from '../../analysis/endgame/ranking';
import { anyWord, formsOnly, inoffensiveIn, type Candidate, type WordFilter } from '../../analysis/equity/candidates';
import type { Evaluator } from '../../analysis/equity/equity';
import { afterMove, simStateFor, type SimState } from '../../analysis/simulation/sim-state';
import type { MoverView } from '../../analysis/view';
import type { Move, Play } from '../../board/move';
import { judge } from '../../board/referee';
import { moverView } from './mover-view';

/** The least that the answer gains on any other move, in points of the final margin. */
const MARGIN = 5;
/** A position with this many plays is too large to prove. */
const MOST_PLAYS = 1000;
/** For one move of a puzzle that is being solved. It is far more than the puzzle's proof took. */
const SEARCHES_IN_PLAY = 20_000;

/** The best `count` of the candidates, and whether their margins were proven within that many searches. */
function search(
  evaluator: Evaluator,
  view: MoverView,
  candidates: readonly Candidate[],
  { count, searches }: { count: number; searches: number },
): { best: readonly SearchedMove[]; isProven: boolean } {
  const ranking = new EndgameRanking(evaluator, view, candidates, { count });
  let isProven = false;
  for (let left = searches; left > 0 && !isProven; left--) isProven = ranking.work.next().done === true;
  return { best: ranking.best, isProven };
}

/** What `move` loses of the final margin. Only a proof makes it as good as the answer. */
export function marginLost(evaluator: Evaluator, view: MoverView, answer: Candidate, move: Candidate): number {
  const { best, isProven } = search(evaluator, view, [answer, move], { count: 2, searches: SEARCHES_IN_PLAY });
  const loss = best[0].candidate === answer ? Math.round(best[0].margin - best[1].margin) : 0;
  return Math.max(isProven ? 0 : 1, loss);
}

export interface Continuation {
  /** The computer's moves. There are several if the solver can only pass. */
  readonly replies: readonly Move[];
  /** The solver's next turn and its best move, unless the game is over. */
  readonly next: { readonly view: MoverView; readonly answer: Candidate } | null;
  readonly state: SimState;
}

/** Makes the solver's move, and the computer's best reply. */
export function continuation(evaluator: Evaluator, start: MoverView, move: Candidate): Continuation {
  const { edition, words } = start;
  const replies: Move[] = [];
  let state = afterMove(simStateFor(start, [start.rack, start.unseen], []), move, () => 0);
  while (!state.isOver) {
    const { turn } = state;
    const view = moverView(state, words);
    const candidates = endgameCandidates(evaluator, view, MOST_PLAYS, inoffensiveIn(edition));
    const [{ candidate }] = search(evaluator, view, candidates, { count: 1, searches: SEARCHES_IN_PLAY }).best;
    if (turn === 0 && candidates.length > 1) return { replies, next: { view, answer: candidate }, state };
    if (turn === 1) replies.push(candidate.move);
    state = afterMove(state, candidate, () => 0);
  }
  return { replies, next: null, state };
}

function isInoffensive({ edition, cells: start }: MoverView, line: readonly Move[]): boolean {
  let cells = start;
  return line.every((move) => {
    if (!('word' in move)) return true;
    const ruling = judge(edition, cells, move, null);
    cells = ruling.cells;
    return ruling.words.every(({ word }) => inoffensiveIn(edition)(word));
  });
}

/** The play that is proven best by a clear margin, if there is one. The solver's moves must form only allowed words. */
export function provenPlay(
  evaluator: Evaluator,
  view: MoverView,
  isAllowed: WordFilter,
  searches: number,
): Candidate | null {
  const candidates = endgameCandidates(evaluator, view, MOST_PLAYS, anyWord);
  if (candidates.length < 2 || candidates.length > MOST_PLAYS) return null;
  const { best, isProven } = search(evaluator, view, candidates, { count: 2, searches });
  const [{ candidate, margin, line }, second] = best;
  if (!isProven || !candidate.play || margin - second.margin < MARGIN) return null;
  if (!isInoffensive(view, movesOf(view, line))) return null;
  let turn: Continuation['next'] = { view, answer: candidate };
  for (; turn; turn = continuation(evaluator, turn.view, turn.answer).next) {
    const { play, move } = turn.answer;
    if (play && !formsOnly(view.edition, turn.view.cells, move as Play, isAllowed)) return null;
  }
  return candidate;
}
