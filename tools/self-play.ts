// A game of the strong level against itself under tournament rules, turn by turn.
import { bestOption, type Evaluator, type Option, type Situation } from '../src/analysis/equity/equity';
import { afterOption, situationAt, simStateFor, type SimState } from '../src/analysis/simulation/sim-state';
import { startingAt, viewAt, type MoverView } from '../src/analysis/view';
import { startingState } from '../src/game/rules/public-state';
import { resolveRules } from '../src/game/rules/rules';
import { shuffled, type Random } from '../src/support/random';

/** The mover's situation, with the tiles that they cannot see. */
export function countedAt(table: SimState): Required<Situation> {
  return { ...situationAt(table), unseen: table.bag.concat(table.racks[1 - table.turn]) };
}

/** What the mover sees, without the last play. */
export function viewFrom({ words }: Evaluator, table: SimState): MoverView {
  const { turn, racks, scores } = table;
  const rackSizes = startingAt(turn, racks).map(({ length }) => length);
  return viewAt({ ...table, words, rack: racks[turn], rackSizes, scores: startingAt(turn, scores) });
}

export function selfPlayed(
  evaluator: Evaluator,
  random: Random,
): { turns: { table: SimState; option: Option }[]; end: SimState } {
  const { edition } = evaluator;
  const rules = resolveRules(edition, 'tournament');
  const bag = shuffled(edition.allTiles(rules.blanks), random);
  const racks = [bag.splice(0, edition.rackSize), bag.splice(0, edition.rackSize)];
  const turns = [];
  let table = simStateFor({ edition, rules, ...startingState(edition, 2) }, racks, bag);
  while (!table.isOver) {
    const option = bestOption(evaluator, countedAt(table));
    turns.push({ table, option });
    table = afterOption(table, option, random);
  }
  return { turns, end: table };
}
