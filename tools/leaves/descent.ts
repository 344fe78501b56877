// Least squares by AdaGrad, for weights too many for the normal equations. The steps are noisy, so they are averaged.

export class Descent {
  readonly weights: Float64Array;
  readonly #squares: Float64Array;
  readonly #sums: Float64Array;
  #snapshots = 0;

  constructor(
    start: Float64Array,
    readonly rate: number,
  ) {
    this.weights = start.slice();
    this.#squares = new Float64Array(start.length).fill(1);
    this.#sums = new Float64Array(start.length);
  }

  step(index: number, gradient: number): void {
    this.#squares[index] += gradient * gradient;
    this.weights[index] -= (this.rate * gradient) / Math.sqrt(this.#squares[index]);
  }

  /** Counts the present weights towards the mean. */
  snapshot(): void {
    for (let index = 0; index < this.weights.length; index++) this.#sums[index] += this.weights[index];
    this.#snapshots++;
  }

  mean(): Float64Array {
    return this.#sums.map((sum) => sum / this.#snapshots);
  }
}
