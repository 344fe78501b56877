// A small neural network: layers of weighted sums, with negative sums set to zero between the layers.

/** For each of a layer's units, a weight for each input and then a constant. */
export type Layer = ArrayLike<number>;

/** Writes a layer's sums into `outputs`. */
export function applyLayer(layer: Layer, inputs: ArrayLike<number>, outputs: Float64Array, isLast: boolean): void {
  const count = inputs.length;
  for (let unit = 0, at = 0; unit < outputs.length; unit++, at += count + 1) {
    let sum = layer[at + count];
    for (let input = 0; input < count; input++) sum += layer[at + input] * inputs[input];
    outputs[unit] = isLast || sum > 0 ? sum : 0;
  }
}

/** Returns a function that gives the first output of the last layer. */
export function networkOf(weights: readonly Layer[], inputCount: number): (inputs: ArrayLike<number>) => number {
  const layers = weights.map((layer) => Float64Array.from(layer));
  const values = [new Float64Array(inputCount)];
  layers.forEach((layer, at) => values.push(new Float64Array(layer.length / (values[at].length + 1))));
  return (inputs) => {
    values[0].set(inputs);
    layers.forEach((layer, at) => applyLayer(layer, values[at], values[at + 1], at === layers.length - 1));
    return values[layers.length][0];
  };
}
