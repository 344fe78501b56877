// A game of the strong level against itself under tournament rules, turn by turn.
import { bestOption, type Judgement, type Option, type Situation } from '../src/analysis/equity';
import { afterOption, situationAt, tableFor, type Table } from '../src/analysis/table';
import { startingAt, viewAt, type View } from '../src/analysis/view';
import { startCourse } from '../src/game/course';
import { resolveRules } from '../src/game/rules';
import { shuffled, type Random } from '../src/support/random';

/** The mover's situation, with the tiles that they cannot see. */
export function countedAt(table: Table): Required<Situation> {
  return { ...situationAt(table), unseen: table.bag.concat(table.racks[1 - table.turn]) };
}

/** What the mover sees, without the last play. */
export function viewFrom({ words }: Judgement, table: Table): View {
  const { turn, racks, scores } = table;
  const rackSizes = startingAt(turn, racks).map(({ length }) => length);
  return viewAt({ ...table, words, rack: racks[turn], rackSizes, scores: startingAt(turn, scores) });
}

export function selfPlayed(
  judgement: Judgement,
  random: Random,
): { turns: { table: Table; option: Option }[]; end: Table } {
  const { edition } = judgement;
  const rules = resolveRules(edition, 'tournament');
  const bag = shuffled(edition.allTiles(rules.blanks), random);
  const racks = [bag.splice(0, edition.rackSize), bag.splice(0, edition.rackSize)];
  const turns = [];
  let table = tableFor({ edition, rules, ...startCourse(edition, 2) }, racks, bag);
  while (!table.isOver) {
    const option = bestOption(judgement, countedAt(table));
    turns.push({ table, option });
    table = afterOption(table, option, random);
  }
  return { turns, end: table };
}
