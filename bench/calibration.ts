// Whether winning chances come true, on self-played games that the model was not fitted to.
import { finish } from '../src/analysis/threads/budget';
import { evaluatorFor } from '../src/analysis/equity/equity';
import { deal, leadOf, FULL_ROLLOUT_BAG, rollOut, resultOf } from '../src/analysis/simulation/rollout';
import { startingAt } from '../src/analysis/view';
import { ENGLISH } from '../src/editions/edition';
import { createRandom } from '../src/support/random';
import { builtInWords } from '../src/words/word-set';
import { selfPlayed, viewFrom } from '../tools/self-play';
import { report } from './measure';

/** Positions of one game share its result, so only a few are taken from each. */
const [GAMES, POSITIONS_A_GAME] = [8000, 3];
/** Far fewer than an analysis uses, so these chances are noisier. Rollouts to the end vary most, so they get more. */
const DEALS = { midGame: 24, late: 80 };

export function benchCalibration(): void {
  const evaluator = evaluatorFor(ENGLISH, builtInWords(ENGLISH));
  const random = createRandom(2);
  const tenths = Array.from({ length: 10 }, () => ({ positions: 0, foretold: 0, won: 0 }));
  for (let game = 0; game < GAMES; game++) {
    const { turns, end } = selfPlayed(evaluator, random);
    const simulated = turns.filter(({ state }) => state.bag.length > 4);
    for (let position = 0; position < POSITIONS_A_GAME && simulated.length > 0; position++) {
      const [{ state, move }] = simulated.splice(random(simulated.length), 1);
      const view = viewFrom(evaluator, state);
      const deals = view.bagSize > FULL_ROLLOUT_BAG ? DEALS.midGame : DEALS.late;
      let chance = 0;
      for (let each = 0; each < deals; each++)
        chance += finish(rollOut(evaluator, view, move, deal(view, [], random), random)).winChance / deals;
      const tenth = tenths[Math.min(9, Math.floor(10 * chance))];
      tenth.positions++;
      tenth.foretold += chance;
      tenth.won += resultOf(leadOf(startingAt(state.turn, end.scores))).winChance;
    }
  }
  for (const { positions, foretold, won } of tenths) {
    const [said, was] = [foretold, won].map((total) => ((100 * total) / positions).toFixed(1));
    report(
      `${positions} positions given ${said}% won ${was}%: off by`,
      (100 * Math.abs(foretold - won)) / positions,
      'pts',
      3,
    );
  }
}
