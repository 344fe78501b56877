// Trains the reranker's network on close calls.
import type { Evaluator } from '../../src/analysis/equity/equity';
import { FEATURE_COUNT, featuresOf } from '../../src/analysis/equity/rerank/features';
import { OUTPUT_POINTS } from '../../src/analysis/equity/rerank/rerank';
import { shuffled, type Random } from '../../src/support/random';
import { LATE_BAG, type CloseCall } from './close-calls';
import { Learner, type Group } from './learner';
import { targetsOf } from './targets';

const HIDDEN_UNITS = [32, 16];
const EPOCHS = 6;
const GROUPS_IN_STEP = 64;
const LEARNING_RATE = 0.003;
const DECAY = 0.02;
/** A game that was played out says less than two turns do, having more luck in it. */
const WEIGHT_OF_LATE = 0.3;

export function groupOf(evaluator: Evaluator, call: CloseCall): Group {
  const { targets, weight } = targetsOf(call);
  return {
    features: Float32Array.from(featuresOf(evaluator, call.view, call.moves).flat()),
    targets: Float32Array.from(targets.flat()).map((target) => target / OUTPUT_POINTS),
    weight: weight * (call.view.bagSize <= LATE_BAG ? WEIGHT_OF_LATE : 1),
  };
}

/** The layers, rounded for shipping, and without the second output, which serves only the training. */
export function trainedLayers(groups: readonly Group[], random: Random): number[][] {
  const learner = new Learner([FEATURE_COUNT, ...HIDDEN_UNITS, 2], random);
  let seen = 0;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const group of shuffled(groups, random)) {
      learner.add(group);
      if (++seen % GROUPS_IN_STEP === 0) learner.step(LEARNING_RATE * (1 - seen / (EPOCHS * groups.length)), DECAY);
    }
  }
  const layers = learner.layers.map((layer) => Array.from(layer, (weight) => Number(weight.toFixed(3))));
  return layers.map((layer, at) => (at < HIDDEN_UNITS.length ? layer : layer.slice(0, layer.length / 2)));
}
