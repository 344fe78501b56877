// An endgame as the player to move sees it, and its moves in their public form.
import type { Move } from '../../board/move';
import { toPlay } from '../../solver/found-play';
import { candidatesFor, passing, type Candidate, type WordFilter } from '../equity/candidates';
import type { Evaluator } from '../equity/equity';
import { afterMove, simStateFor, type SimState } from '../simulation/sim-state';
import type { MoverView } from '../view';
import type { Line } from './search';

/** Whether both racks are known, as the search needs. */
export function isEndgame({ bagSize, rackSizes, unseen }: MoverView): boolean {
  return bagSize === 0 && rackSizes.length === 2 && unseen.length === rackSizes[1] && unseen.length > 0;
}

/** The `count` plays with the most equity, and the pass. */
export function endgameCandidates(
  evaluator: Evaluator,
  view: MoverView,
  count: number,
  isAllowed: WordFilter,
): Candidate[] {
  // A pass that ends the game may take a place, and a list that is one short would seem to have every play.
  const plays = candidatesFor(evaluator, view, count + 1, isAllowed).filter(({ play }) => play !== null);
  return [...plays.slice(0, count), passing(evaluator, view)];
}

export const stateAt = (view: MoverView): SimState => simStateFor(view, [view.rack, view.unseen], []);

/** A line as public moves, with the final passes that the search leaves out. */
export function movesOf(view: MoverView, line: Line): Move[] {
  const moves: Move[] = [];
  for (let [state, next] = [stateAt(view), line]; !state.isOver; next = next?.rest ?? null) {
    const play = next?.play ?? null;
    moves.push(play ? toPlay(view.edition, play) : { pass: true });
    const move = { play, score: play?.score ?? 0, kept: play?.kept ?? state.racks[state.turn], leaveValue: 0 };
    state = afterMove(state, move, () => 0);
  }
  return moves;
}
