// Least squares on the differences within groups, so that whatever a group's samples share drops out.

export interface Sample {
  readonly features: readonly number[];
  readonly target: number;
}

export class RidgeRegression {
  /** The normal equations: a row for each weight, with its right-hand side at the end. */
  readonly #rows: Float64Array[];

  /** Each weight is pulled towards zero as if `shrinkage` more samples had shown it to be zero. */
  constructor(count: number, shrinkage: number) {
    this.#rows = Array.from({ length: count }, (_, at) => new Float64Array(count + 1).fill(shrinkage, at, at + 1));
  }

  add(group: readonly Sample[]): void {
    const samples = group.map(({ features, target }) => [...features, target]);
    const means = samples[0].map((_, at) => samples.reduce((sum, sample) => sum + sample[at], 0) / samples.length);
    for (const sample of samples) {
      const differing = [...sample.keys()].filter((at) => sample[at] !== means[at]);
      for (const row of differing.filter((at) => at < this.#rows.length))
        for (const at of differing) this.#rows[row][at] += (sample[row] - means[row]) * (sample[at] - means[at]);
    }
  }

  /** By Gauss–Jordan elimination, which needs no pivoting for equations of this kind. */
  solve(): number[] {
    const rows = this.#rows.map((row) => row.slice());
    rows.forEach((pivot, column) => {
      for (const row of rows.filter((other) => other !== pivot)) {
        const factor = row[column] / pivot[column];
        pivot.forEach((value, at) => (row[at] -= factor * value));
      }
    });
    return rows.map((row, at) => row[rows.length] / row[at]);
  }
}
