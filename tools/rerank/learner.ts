// Trains a network by Adam on the differences within groups, so that whatever a group's samples share drops out.
import { applyLayer } from '../../src/analysis/equity/rerank/network';
import type { Random } from '../../src/support/random';

export interface Group {
  /** The features of each sample, end to end. */
  readonly features: Float32Array;
  /** The targets of each sample, end to end. */
  readonly targets: Float32Array;
  readonly weight: number;
}

const MOST_IN_GROUP = 8;
const [MOMENTUM, MEMORY] = [0.9, 0.999];

export class Learner {
  readonly layers: Float64Array[];
  readonly #sizes: readonly number[];
  readonly #gradients: Float64Array[];
  readonly #means: Float64Array[];
  readonly #squares: Float64Array[];
  /** By sample, the inputs and then the outputs of each layer. */
  readonly #values: Float64Array[][];
  readonly #errors: Float64Array[];
  #steps = 0;

  /** `sizes` counts the inputs, and then the units of each layer. */
  constructor(sizes: readonly number[], random: Random) {
    const units = (): Float64Array[] => sizes.map((size) => new Float64Array(size));
    const weights = (): Float64Array[] => sizes.slice(1).map((size, at) => new Float64Array(size * (sizes[at] + 1)));
    this.#sizes = sizes;
    this.layers = weights().map((layer, at) => layer.map(() => (random(2001) / 1000 - 1) / Math.sqrt(sizes[at])));
    [this.#gradients, this.#means, this.#squares] = [weights(), weights(), weights()];
    this.#values = Array.from({ length: MOST_IN_GROUP }, units);
    this.#errors = units();
  }

  /** The outputs for each of a group's samples. They hold until the next call. */
  predict({ features }: Group): Float64Array[] {
    const [inputs] = this.#sizes;
    const { layers } = this;
    return this.#values.slice(0, features.length / inputs).map((values, sample) => {
      for (let input = 0; input < inputs; input++) values[0][input] = features[sample * inputs + input];
      layers.forEach((layer, at) => applyLayer(layer, values[at], values[at + 1], at === layers.length - 1));
      return values[layers.length];
    });
  }

  /** Adds a group's gradient to those for the next step. */
  add(group: Group): void {
    const outputs = this.predict(group);
    const errors = this.#errors[this.layers.length];
    const missOf = (sample: number, at: number): number =>
      outputs[sample][at] - group.targets[sample * errors.length + at];
    const shared = errors.map(
      (_, at) => outputs.reduce((sum, _, sample) => sum + missOf(sample, at), 0) / outputs.length,
    );
    for (let sample = 0; sample < outputs.length; sample++) {
      for (let at = 0; at < errors.length; at++) errors[at] = group.weight * (missOf(sample, at) - shared[at]);
      for (let depth = this.layers.length - 1; depth >= 0; depth--) this.#propagate(depth, this.#values[sample][depth]);
    }
  }

  /** Moves the weights, and shrinks each by the share `rate * decay`. */
  step(rate: number, decay: number): void {
    const startUp = 1 - MEMORY ** ++this.#steps;
    this.layers.forEach((layer, depth) => {
      const [gradients, means, squares] = [this.#gradients[depth], this.#means[depth], this.#squares[depth]];
      for (let at = 0; at < layer.length; at++) {
        means[at] += (1 - MOMENTUM) * (gradients[at] - means[at]);
        squares[at] += (1 - MEMORY) * (gradients[at] ** 2 - squares[at]);
        layer[at] -= rate * (means[at] / Math.sqrt(squares[at] / startUp + 1e-12) + decay * layer[at]);
      }
      gradients.fill(0);
    });
  }

  #propagate(depth: number, inputs: Float64Array): void {
    const layer = this.layers[depth];
    const gradients = this.#gradients[depth];
    const errors = this.#errors[depth + 1];
    const earlier = this.#errors[depth].fill(0);
    const count = inputs.length;
    for (let unit = 0, at = 0; unit < errors.length; unit++, at += count + 1) {
      const error = errors[unit];
      if (error === 0) continue;
      gradients[at + count] += error;
      for (let input = 0; input < count; input++) gradients[at + input] += error * inputs[input];
      if (depth === 0) continue;
      for (let input = 0; input < count; input++) if (inputs[input] > 0) earlier[input] += error * layer[at + input];
    }
  }
}
