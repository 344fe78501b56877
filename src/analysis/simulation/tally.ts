// The results of trials, summed up. Rows count in their order, so the sums do not depend on which thread was first.
import type { Prospect } from './rollout';
import type { Trials } from './trials';

export interface Estimate extends Prospect {
  /** The standard error of `winChance`, where chance decided which futures were tried. */
  readonly error?: number;
}

export class Tally {
  /** The rows that are whole, with none missing before them. */
  rows = 0;
  readonly #waiting = new Map<number, Prospect>();
  /** In a pre-endgame, the latest row of each draw. */
  readonly #byDraw: (readonly Prospect[])[] = [];
  readonly #sums: { chances: number; squares: number; leads: number }[];
  #weight = 0;
  #next = 0;
  #row: Prospect[] = [];

  constructor(readonly trials: Trials) {
    this.#sums = trials.moves.map(() => ({ chances: 0, squares: 0, leads: 0 }));
  }

  add(trial: number, prospect: Prospect): void {
    this.#waiting.set(trial, prospect);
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

  #count(row: readonly Prospect[], weight: number): void {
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

  /** Null until a row is whole. */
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
