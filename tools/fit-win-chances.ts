// Fits an edition's win model to seeded self-play, and writes it to its JSON file: npm run fit -- [EDITION] [GAMES]
//
// Each turn with tiles in the bag is a sample: the scores, the last leaves and the bag, and who went on to win. Four
// numbers are moved, one at a time and by ever smaller steps, towards the greatest likelihood.
import { readFileSync, writeFileSync } from 'node:fs';
import { evaluatorFor } from '../src/analysis/equity/equity';
import { resultOf } from '../src/analysis/simulation/rollout';
import { chanceWith, type WinModel } from '../src/analysis/equity/win-chance';
import { editionOf } from '../src/editions/edition';
import { POINT } from '../src/solver/rank';
import { wholeOf } from '../src/solver/subracks';
import { createRandom } from '../src/support/random';
import type { Rack } from '../src/tiles/rack';
import { builtInWords } from '../src/words/word-set';
import { selfPlayed } from './self-play';

const FILE = 'src/analysis/equity/win-models.json';
const [name = 'english', games = '6000'] = process.argv.slice(2);
const edition = editionOf(name);
const evaluator = evaluatorFor(edition, builtInWords(edition));
const random = createRandom(1);

/** A simulation values its last leaves by their tiles alone. */
const leaveValueOf = (kept: Rack): number => evaluator.valueLeaves(kept)[wholeOf(kept)] / POINT;

const samples = Array.from({ length: Number(games) }).flatMap(() => {
  const { turns, end } = selfPlayed(evaluator, random);
  return turns.flatMap(({ state: { scores, turn, bag } }, at) => {
    const [own, held] = [2, 1].map((back) => leaveValueOf(turns[at - back]?.move.kept ?? []));
    const result = resultOf(end.scores[turn] - end.scores[1 - turn]).winChance;
    return bag.length === 0
      ? []
      : { lead: scores[turn] - scores[1 - turn], held, leave: own - held, bagSize: bag.length, result };
  });
});

function surprise(model: WinModel): number {
  let total = 0;
  for (const { lead, leave, bagSize, result } of samples) {
    const chance = chanceWith(model, [lead + model.turn + model.leave * leave], bagSize);
    total -= Math.log(result * chance + (1 - result) * (1 - chance) + 1e-12);
  }
  return total / samples.length;
}

// The opponent's leave is a straight line in the lead, by least squares.
const mean = (valueOf: (sample: (typeof samples)[number]) => number): number =>
  samples.reduce((sum, sample) => sum + valueOf(sample), 0) / samples.length;
const meanLead = mean(({ lead }) => lead);
const slope = mean(({ lead, held }) => (lead - meanLead) * held) / mean(({ lead }) => (lead - meanLead) ** 2);
const [held, heldPerPoint] = [mean((sample) => sample.held) - slope * meanLead, slope].map((each) =>
  Number(each.toPrecision(3)),
);
let model: WinModel = { turn: 20, leave: 1, held, heldPerPoint, swing: 5, racks: 10 };
let least = surprise(model);
for (let step = 0.2; step > 0.005;) {
  const before = least;
  for (const field of ['turn', 'leave', 'swing', 'racks'] as const) {
    for (const factor of [1 + step, 1 / (1 + step)]) {
      const other = { ...model, [field]: Number((model[field] * factor).toPrecision(3)) };
      const loss = surprise(other);
      if (loss < least) [model, least] = [other, loss];
    }
  }
  if (before - least < 1e-5) step /= 2;
}

console.log(name, samples.length, 'turns', model);
const models = JSON.parse(readFileSync(FILE, 'utf8')) as Record<string, WinModel>;
writeFileSync(FILE, `${JSON.stringify({ ...models, [name]: model }, null, 2)}\n`);
