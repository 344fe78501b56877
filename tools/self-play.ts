// A game of the strong level against itself under tournament rules, turn by turn.
import { bestByEquity, type Evaluator, type ValuedMove } from '../src/analysis/equity/equity';
import { afterMove, countedAt, simStateFor, type SimState } from '../src/analysis/simulation/sim-state';
import { startingAt, viewAt, type MoverView } from '../src/analysis/view';
import { countsFrom, startingState } from '../src/game/rules/public-state';
import { resolveRules } from '../src/game/rules/rules';
import { shuffled, type Random } from '../src/support/random';

/** What the mover sees, without the last play. */
export function viewFrom({ words }: Evaluator, state: SimState): MoverView {
  const { turn, racks, scores } = state;
  const rackSizes = startingAt(turn, racks).map(({ length }) => length);
  return viewAt({
    ...state,
    ...countsFrom(turn, state),
    words,
    rack: racks[turn],
    rackSizes,
    scores: startingAt(turn, scores),
  });
}

export function selfPlayed(
  evaluator: Evaluator,
  random: Random,
): { turns: { state: SimState; move: ValuedMove }[]; end: SimState } {
  const { edition } = evaluator;
  const rules = resolveRules(edition, 'tournament');
  const bag = shuffled(edition.allTiles(rules.blanks), random);
  const racks = [bag.splice(0, edition.rackSize), bag.splice(0, edition.rackSize)];
  const turns = [];
  let state = simStateFor({ edition, rules, ...startingState(edition, 2) }, racks, bag);
  while (!state.isOver) {
    const move = bestByEquity(evaluator, countedAt(state));
    turns.push({ state, move });
    state = afterMove(state, move, random);
  }
  return { turns, end: state };
}
