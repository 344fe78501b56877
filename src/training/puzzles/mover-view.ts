import type { SimState } from '../../analysis/simulation/sim-state';
import { startingAt, viewAt, type MoverView } from '../../analysis/view';
import { countsFrom } from '../../game/rules/public-state';
import type { WordSet } from '../../words/word-set';

/** What the player to move can see of a simulated game. */
export function moverView(state: SimState, words: WordSet): MoverView {
  const { edition, rules, cells, racks, turn } = state;
  const [scores, rackSizes] = [startingAt(turn, state.scores), startingAt(turn, racks).map(({ length }) => length)];
  return viewAt({ edition, words, rules, cells, rack: racks[turn], rackSizes, scores, ...countsFrom(turn, state) });
}
