import fc from 'fast-check';
import { Game } from '../../scrabble';
import { anyWord, candidatesFor, passing } from '../../src/analysis/candidates';
import { judgementFor } from '../../src/analysis/equity';
import { afterOption, situationAt, tableFor, type Table } from '../../src/analysis/table';
import { viewOf } from '../../src/analysis/view';
import { unwrap } from '../../src/support/boundary';
import { createRandom } from '../../src/support/random';
import { holds, sized } from '../support/helpers';

const rules = fc.record({
  blanks: fc.nat(2),
  goingOut: fc.constantFrom('transfer' as const, 'double' as const),
  minBagToExchange: fc.nat(8),
  stalledRounds: fc.integer({ min: 1, max: 3 }),
});

function tableOf(game: Game): Table {
  const { setup, state } = Game[unwrap](game);
  const start = tableFor({ ...setup, ...state.course }, state.racks, state.bag);
  return { ...start, turn: state.course.turn, isOver: state.result !== null };
}

const essence = ({ cells, racks, bag, scores, turn, scorelessTurns, isOver }: Table) =>
  JSON.stringify([[...cells], [...racks, bag].map((tiles) => tiles.toSorted()), scores, turn, scorelessTurns, isOver]);

test('the fast twin takes every turn as a game does', () => {
  const seen = new Set<string>();
  holds(
    fc.property(fc.integer(), rules, fc.integer({ min: 2, max: 4 }), (seed, rules, count) => {
      const game = new Game({ seed, rules, players: ['a', 'b', 'c', 'd'].slice(0, count) });
      const random = createRandom(seed);
      while (!game.result) {
        const [view, table] = [viewOf(game), tableOf(game)];
        const judgement = judgementFor(view.edition, view.words);
        expect(view).toMatchObject(situationAt(table));
        const candidates = [...candidatesFor(judgement, view, 8, anyWord), passing(judgement, view)];
        const candidate = candidates[random(candidates.length)];
        seen.add(game.play(candidate.move).type);
        expect(essence(afterOption(table, candidate, random))).toBe(essence(tableOf(game)));
      }
      seen.add(game.result.reason);
    }),
    sized(8, 25),
  );
  expect([...seen].sort()).toEqual(['exchange', 'pass', 'play', 'stalled', 'went-out']);
});
