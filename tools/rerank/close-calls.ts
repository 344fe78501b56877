// Finds positions where several moves are close in equity, and plays on from each of them with the same deals.
import { anyWord, candidatesFor } from '../../src/analysis/equity/candidates';
import { bestByEquity, equityOf, valuationIn, type Evaluator, type ValuedMove } from '../../src/analysis/equity/equity';
import { RIVALS, rivalsAmong } from '../../src/analysis/equity/rerank/rerank';
import { afterMove, countedAt, situationAt, type SimState } from '../../src/analysis/simulation/sim-state';
import type { MoverView } from '../../src/analysis/view';
import type { Tile } from '../../src/editions/alphabet';
import { POINT } from '../../src/solver/rank';
import { subrackWithout } from '../../src/solver/subracks';
import { shuffled, type Random } from '../../src/support/random';
import { inOrder, subtractTiles } from '../../src/tiles/rack';
import { selfPlayed, viewFrom } from '../self-play';

const DEALS = 4;
/** With this few in the bag a move is judged by playing the game out, and with more by the next two turns. */
export const LATE_BAG = 14;
/** Beyond this lead for each root of the tiles unseen, the game is as good as over. */
const DECIDED = 20;

/** What followed a move in one deal, in points for the mover. */
export interface Sequel {
  /** The change in the lead, with the last leaves. */
  readonly gain: number;
  /** The equity of the opponent's reply, or 0 if the game was played out. */
  readonly reply: number;
  /** How much better the mover's next rack was than the leave promised. */
  readonly luck: number;
  /** Null if the game was played out. */
  readonly bagSize: number | null;
}

export interface CloseCall {
  readonly view: MoverView;
  readonly moves: readonly ValuedMove[];
  /** By move, then by deal. */
  readonly sequels: readonly Sequel[][];
}

export function closeCallsIn(
  evaluator: Evaluator,
  valueOfRack: (rack: readonly Tile[]) => number,
  mostInBag: number,
  random: Random,
): CloseCall[] {
  function sequelOf(start: SimState, move: ValuedMove, promised: number): Sequel {
    let state = afterMove(start, move, random);
    const rack = inOrder(state.racks[0]);
    if (start.bag.length <= LATE_BAG || state.isOver) {
      while (!state.isOver) state = afterMove(state, bestByEquity(evaluator, countedAt(state)), random);
      return { gain: state.scores[0] - state.scores[1], reply: 0, luck: 0, bagSize: null };
    }
    const reply = bestByEquity(evaluator, situationAt(state));
    state = afterMove(state, reply, random);
    const next = bestByEquity(evaluator, situationAt(state));
    return {
      gain: move.score - equityOf(reply) + equityOf(next),
      reply: equityOf(reply),
      luck: valueOfRack(rack) - promised,
      bagSize: Math.max(0, state.bag.length - (next.play ? rack.length - next.kept.length : 0)),
    };
  }

  return selfPlayed(evaluator, random).turns.flatMap(({ state }) => {
    if (state.bag.length === 0 || state.bag.length > mostInBag) return [];
    const view = viewFrom(evaluator, state);
    const { rack, unseen, scores } = view;
    if (Math.abs(scores[0] - scores[1]) > DECIDED * Math.sqrt(unseen.length + rack.length)) return [];
    const moves = rivalsAmong(candidatesFor(evaluator, view, RIVALS.most, anyWord));
    if (moves.length < 2) return [];
    const { idleLeaves } = valuationIn(evaluator, view);
    const promised = moves.map(({ kept }) => idleLeaves[subrackWithout(rack, subtractTiles(rack, kept).left)] / POINT);
    const sequels = moves.map((): Sequel[] => []);
    for (let deal = 0; deal < DEALS; deal++) {
      const bag = shuffled(unseen, random);
      const start = { ...state, racks: [rack, bag.splice(0, view.rackSizes[1])], bag, scores: [0, 0], turn: 0 };
      moves.forEach((move, at) => sequels[at].push(sequelOf(start, move, promised[at])));
    }
    return { view, moves, sequels };
  });
}
