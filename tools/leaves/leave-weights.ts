// Fits the weights that are shipped to a table of every leave. They cannot match it all, so they are fitted mostly to
// the leaves that players choose and to their near rivals, where an error would change the move.
import { WEIGHT_SHIFT, WeightLayout, type Weights } from '../../src/analysis/equity/leaves';
import type { Tile } from '../../src/editions/alphabet';
import type { Edition } from '../../src/editions/edition';
import { POINT } from '../../src/solver/rank';
import { tilesIn, wholeOf } from '../../src/solver/subracks';
import type { Random } from '../../src/support/random';
import { Descent } from './descent';
import type { RackSamples } from './rack-samples';

const LEAST_STEPS = 500_000;
const MOST_STEPS = 6_000_000;
const LEARNING_RATE = 0.6;
const SNAPSHOTS = 400;
/** One leave in this many is any part of a rack, so that bad leaves are known to be bad. */
const ANY_EVERY = 8;

export function leaveWeights(
  edition: Edition,
  valueOf: (leave: readonly Tile[]) => number,
  samples: RackSamples,
  random: Random,
): Weights {
  const layout = new WeightLayout(edition);
  const descent = new Descent(new Float64Array(layout.count), LEARNING_RATE);
  const steps = Math.min(MOST_STEPS, LEAST_STEPS + 3 * samples.length);
  for (let step = 0; step < steps; step++) {
    const sample = random(samples.length);
    const rack = samples.rackAt(sample);
    let kept = step % ANY_EVERY === 0 ? random(wholeOf(rack) + 1) : samples.kept[sample];
    for (let changes = step % 3; changes > 0; changes--) kept ^= 1 << random(rack.length);
    // The empty leave is worth zero by definition, so it has no weights.
    if (kept !== 0) {
      const leave = tilesIn(rack, kept);
      const features = layout.featuresOf(leave);
      let error = -valueOf(leave);
      for (const feature of features) error += descent.weights[feature];
      for (const feature of features) descent.step(feature, error);
    }
    if (step > steps / 2 && step % Math.ceil(steps / SNAPSHOTS) === 0) descent.snapshot();
  }
  return Int16Array.from(descent.mean(), (weight) => Math.round(weight * POINT * 2 ** WEIGHT_SHIFT));
}
