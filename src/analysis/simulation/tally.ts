// Sums the results of trials (see trials.ts). Rows are added in order, so the sums do not depend on thread timing.
import type { Forecast } from './rollout';
import type { Trials } from './trials';

export interface Estimate extends Forecast {
  /** The standard error of `winChance`, if it comes from a random sample. */
  readonly error?: number;
}

export class Tally {
  /** How many rows have been summed: those that are complete, with none missing before them. */
  rows = 0;
  readonly #waiting = new Map<number, Forecast>();
  /** In a pre-endgame, the latest row for each draw. A deeper search of that draw replaces it in the sums. */
  readonly #byDraw: (readonly Forecast[])[] = [];
  readonly #sums: { chances: number; squares: number; leads: number }[];
  #weight = 0;
  #next = 0;
  #row: Forecast[] = [];

  constructor(readonly trials: Trials) {
    this.#sums = trials.moves.map(() => ({ chances: 0, squares: 0, leads: 0 }));
  }

  add(trial: number, forecast: Forecast): void {
    this.#waiting.set(trial, forecast);
    for (let next; (next = this.#waiting.get(this.#next)); this.#waiting.delete(this.#next++)) {
      if (this.#row.push(next) === this.trials.moves.length) this.#finishRow();
    }
  }

  #finishRow(): void {
    const { draws } = this.trials;
    const draw = draws && this.rows % draws.length;
    const ways = draws?.[draw as number].ways ?? 1;
    if (draw !== null && this.#byDraw[draw]) this.#count(this.#byDraw[draw], -ways);
    if (draw !== null) this.#byDraw[draw] = this.#row;
    this.#count(this.#row, ways);
    this.#row = [];
    this.rows++;
  }

  #count(row: readonly Forecast[], weight: number): void {
    this.#weight += weight;
    row.forEach(({ winChance, lead }, move) => {
      this.#sums[move].chances += weight * winChance;
      this.#sums[move].squares += weight * winChance ** 2;
      this.#sums[move].leads += weight * lead;
    });
  }

  /** The different deals or draws that have been tried. */
  get samples(): number {
    return Math.min(this.rows, this.trials.draws?.length ?? Infinity);
  }

  /** Null until the first row is complete. */
  estimateOf(move: number): Estimate | null {
    if (this.rows === 0) return null;
    const { chances, squares, leads } = this.#sums[move];
    const [winChance, lead] = [chances / this.#weight, leads / this.#weight];
    const untried = 1 - this.samples / (this.trials.draws?.length ?? Infinity);
    if (untried === 0 || this.samples === 1) return { winChance, lead };
    const variance = Math.max(0, squares / this.#weight - winChance ** 2);
    return { winChance, lead, error: Math.sqrt((untried * variance) / (this.samples - 1)) };
  }
}
