import fc from 'fast-check';
import { Game } from '../../scrabble';
import { anyWord, candidatesFor, passing } from '../../src/analysis/equity/candidates';
import { evaluatorFor } from '../../src/analysis/equity/equity';
import { afterMove, situationAt, simStateFor, type SimState } from '../../src/analysis/simulation/sim-state';
import { viewOf } from '../../src/analysis/view';
import { unwrap } from '../../src/support/boundary';
import { createRandom } from '../../src/support/random';
import { holds, sized } from '../support/helpers';

const rules = fc.record({
  blanks: fc.nat(2),
  goingOut: fc.constantFrom('transfer' as const, 'double' as const),
  minBagToExchange: fc.nat(8),
  stalledRounds: fc.integer({ min: 1, max: 3 }),
  passesToEnd: fc.option(fc.integer({ min: 1, max: 4 }), { freq: 2 }),
  maxExchanges: fc.option(fc.nat(3), { freq: 2 }),
});

function simStateOf(game: Game): SimState {
  const { setup, state } = Game[unwrap](game);
  const start = simStateFor({ ...setup, ...state.publicState }, state.racks, state.bag);
  return { ...start, turn: state.publicState.turn, isOver: state.result !== null };
}

const essence = ({ cells, racks, bag, scores, turn, scorelessTurns, passes, exchanges, isOver }: SimState) =>
  JSON.stringify([
    [...cells],
    [...racks, bag].map((tiles) => tiles.toSorted()),
    scores,
    turn,
    scorelessTurns,
    passes,
    exchanges,
    isOver,
  ]);

test('the fast twin takes every turn as a game does', () => {
  const seen = new Set<string>();
  holds(
    fc.property(fc.integer(), rules, fc.integer({ min: 2, max: 4 }), (seed, rules, count) => {
      const game = new Game({ seed, rules, players: ['a', 'b', 'c', 'd'].slice(0, count) });
      const random = createRandom(seed);
      while (!game.result) {
        const [view, state] = [viewOf(game), simStateOf(game)];
        const evaluator = evaluatorFor(view.edition, view.words);
        expect(view).toMatchObject(situationAt(state));
        const candidates = [...candidatesFor(evaluator, view, 8, anyWord), passing(evaluator, view)];
        const candidate = candidates[random(candidates.length)];
        seen.add(game.play(candidate.move).type);
        expect(essence(afterMove(state, candidate, random))).toBe(essence(simStateOf(game)));
      }
      seen.add(game.result.passes ? 'passed-out' : game.result.reason);
    }),
    sized(10, 40),
  );
  expect([...seen].sort()).toEqual(['exchange', 'pass', 'passed-out', 'play', 'stalled', 'went-out']);
});
