import fc from 'fast-check';
import { Dictionary, formatMove, Game } from '../../scrabble';
import { Budget } from '../../src/analysis/threads/budget';
import { anyWord, candidatesFor } from '../../src/analysis/equity/candidates';
import { equityOf, evaluatorFor } from '../../src/analysis/equity/equity';
import { correctionsFor } from '../../src/analysis/equity/rerank/rerank';
import { deal } from '../../src/analysis/simulation/rollout';
import { Simulation } from '../../src/analysis/simulation/simulation';
import { runTrialsNow } from '../../src/analysis/threads/run-trials';
import { viewOf } from '../../src/analysis/view';
import { createRandom } from '../../src/support/random';
import { gameOptions, holds, playedGame, sized } from '../support/helpers';

function simulated(game: Game, searches: number, count = 6) {
  const view = viewOf(game);
  const evaluator = evaluatorFor(view.edition, view.words);
  const candidates = candidatesFor(evaluator, view, count, anyWord);
  const budget = Budget.ofSearches(searches);
  const simulation = new Simulation(view, candidates, 1);
  runTrialsNow(evaluator, simulation, budget);
  return { candidates, budget, chosen: candidates[simulation.choice] };
}

test('a deal shares out exactly the unseen tiles, with a guess on the last rack', () =>
  holds(
    fc.property(gameOptions, fc.nat(18), (options, turns) => {
      const view = viewOf(playedGame(options, ({ history }) => history.length === turns));
      const guess = view.unseen.slice(0, 2);
      const { racks, bag } = deal(view, new Array(100_000).fill(guess), createRandom(options.seed));
      expect([racks[0], racks.map(({ length }) => length), bag.length]).toEqual([
        view.rack,
        view.rackSizes,
        view.bagSize,
      ]);
      expect([...racks.slice(1).flat(), ...bag].sort((a, b) => a - b)).toEqual(view.unseen);
      expect(racks.at(-1)!.slice(0, 2)).toEqual(guess);
    }),
    sized(5, 15),
  ));

test('with no time, it trusts equity as the network corrects it', () => {
  const { candidates, chosen } = simulated(new Game({ seed: 3 }), 0);
  const view = viewOf(new Game({ seed: 3 }));
  const corrections = correctionsFor(evaluatorFor(view.edition, view.words), view, candidates);
  const values = candidates.map((candidate, at) => equityOf(candidate) + corrections[at]);
  expect(values[candidates.indexOf(chosen)]).toBeCloseTo(Math.max(...values));
  expect(values[0]).toBeLessThan(Math.max(...values));
});

test('a single candidate costs nothing, and several stay within the budget', () => {
  expect(simulated(new Game({ seed: 3 }), 500, 1).budget.spent).toBe(0);
  const { spent } = simulated(new Game({ seed: 3 }), 100).budget;
  expect([spent >= 1, spent < 1.05]).toEqual([true, true]);
});

test('it gives up points to avoid a reply that would score more', () => {
  // Any vowel scores with both tiles of QZ, and nothing joins QX.
  const hooks = [...'AEIOU'].map((vowel) => `QZ${vowel}`);
  const game = new Game({
    dictionary: new Dictionary(['QZ', 'QX', ...hooks]),
    drawOrder: 'ZQJXVVW',
    seed: 1,
    rules: { minBagToExchange: 99 },
  });
  const { candidates, chosen } = simulated(game, 3000, 8);
  expect([candidates[0].move, chosen.move].map((move) => formatMove(move).split(' ')[1])).toEqual(['QZ', 'QX']);
});
