// What the expert's simulation gains over the move with the most equity, apart from the endgame. Whole games are too
// noisy to show it, so wherever the two moves differ, both are rolled out on the same fresh deals.
import { Budget } from '../src/analysis/threads/budget';
import { runTrialsNow } from '../src/analysis/threads/run-trials';
import { anyWord, candidatesFor } from '../src/analysis/equity/candidates';
import { bestByEquity, evaluatorFor, type ValuedMove } from '../src/analysis/equity/equity';
import { deal, leadOf, FULL_ROLLOUT_BAG, resultOf, type Deal } from '../src/analysis/simulation/rollout';
import { candidateCount, Simulation } from '../src/analysis/simulation/simulation';
import { afterMove, situationAt, simStateFor } from '../src/analysis/simulation/sim-state';
import type { MoverView } from '../src/analysis/view';
import { ENGLISH } from '../src/editions/edition';
import { createRandom } from '../src/support/random';
import { builtInWords } from '../src/words/word-set';
import { selfPlayed, viewFrom } from '../tools/self-play';
import { mean, report } from './measure';

const [POSITIONS, SEARCHES, DEALS] = [200, 10_000, 300];

export function benchSimulation(): void {
  const evaluator = evaluatorFor(ENGLISH, builtInWords(ENGLISH));
  const random = createRandom(3);
  const finalLead = (view: MoverView, move: ValuedMove, { racks, bag }: Deal): number => {
    let state = afterMove(simStateFor(view, racks, bag), move, random);
    while (!state.isOver) state = afterMove(state, bestByEquity(evaluator, situationAt(state)), random);
    return leadOf(state.scores);
  };

  function gainsIn(view: MoverView): { points: number; chance: number } {
    const candidates = candidatesFor(evaluator, view, candidateCount(view), anyWord);
    const simulation = new Simulation(view, candidates, random(2 ** 32));
    runTrialsNow(evaluator, simulation, Budget.ofSearches(SEARCHES));
    const chosen = candidates[simulation.choice];
    if (chosen === candidates[0]) return { points: 0, chance: 0 };
    const deals = Array.from({ length: DEALS }, () => deal(view, [], random));
    const [leads, usual] = [chosen, candidates[0]].map((move) => deals.map((each) => finalLead(view, move, each)));
    const chanceOf = (all: number[]): number => 100 * mean(all.map((lead) => resultOf(lead).winChance));
    return { points: mean(leads) - mean(usual), chance: chanceOf(leads) - chanceOf(usual) };
  }

  for (const isLate of [false, true]) {
    const gains = Array.from({ length: POSITIONS }).flatMap(() => {
      const turns = selfPlayed(evaluator, random).turns.filter(
        ({ state: { bag } }) => bag.length > 0 && bag.length <= FULL_ROLLOUT_BAG === isLate,
      );
      return turns.length === 0 ? [] : gainsIn(viewFrom(evaluator, turns[random(turns.length)].state));
    });
    for (const [field, unit] of [
      ['points', 'pts'],
      ['chance', '%'],
    ] as const) {
      const values = gains.map((gain) => gain[field]);
      const error = Math.sqrt(mean(values.map((value) => (value - mean(values)) ** 2)) / values.length);
      report(
        `simulation's gain a move, ${isLate ? 'late' : 'mid-game'}, ± ${(2 * error).toFixed(2)}`,
        mean(values),
        unit,
      );
    }
  }
}
