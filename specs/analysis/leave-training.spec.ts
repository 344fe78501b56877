import { Edition } from '../../scrabble';
import { BLANK, type Tile } from '../../src/editions/alphabet';
import { leaveTable } from '../../tools/leaves/leave-table';
import { RackIndex } from '../../tools/leaves/rack-index';

const edition = new Edition({ rackSize: 5 });
const index = new RackIndex(edition);
const tiles = [...edition.alphabet.letters.keys(), BLANK];

/** Every sorted rack that starts with these tiles. */
function racksFrom(rack: Tile[]): Tile[][] {
  const next = rack.length === edition.rackSize ? [] : tiles.filter((tile) => tile >= (rack.at(-1) ?? 0));
  return [rack, ...next.flatMap((tile) => racksFrom([...rack, tile]))];
}

test('every rack has a number of its own, with none unused', () => {
  const numbers = racksFrom([]).map((rack) => index.of(rack));
  expect([numbers.length, numbers.sort((a, b) => a - b).every((number, at) => number === at)]).toEqual([
    index.count,
    true,
  ]);
});

test('a leave is worth the mean of the racks that it draws to, less a fresh rack', () => {
  const table = leaveTable(edition, index, (rack) => edition.pointsOn(rack));
  const set = edition.allTiles(edition.blanks);
  const total = edition.pointsOn(set);
  const leave = edition.alphabet.require('AQ', 'A leave');
  expect(table[index.of(leave)]).toBeCloseTo(11 + (3 * (total - 11)) / (set.length - 2) - (5 * total) / set.length);
  expect(table[index.of(edition.alphabet.require('QQ', 'A leave'))]).toBeNaN();
});
