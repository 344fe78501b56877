// Running long work without holding up the caller's thread, and stopping it on time.
import { nextTurn } from '#platform';
import type { Work } from './budget';

const SLICE_MS = 8;
const REPORT_MS = 100;

export interface Limits {
  readonly timeMs?: number;
  readonly signal?: { readonly aborted: boolean };
}

export class Deadline {
  readonly #start = performance.now();
  #pausedAt = this.#start;
  #reportedAt = this.#start;

  /** `report` is called now and then while the work goes on. */
  constructor(
    readonly limits: Limits,
    readonly report: () => void,
  ) {}

  /** The share of the time that is gone, or 0 if there is no clock. */
  get spent(): number {
    const { timeMs } = this.limits;
    return timeMs === undefined ? 0 : timeMs === 0 ? 1 : Math.min(1, (performance.now() - this.#start) / timeMs);
  }

  get isOver(): boolean {
    return this.limits.signal?.aborted === true || this.spent === 1;
  }

  /** Lets messages, timers and an abort through. */
  async pause(): Promise<void> {
    await nextTurn();
    this.#pausedAt = performance.now();
    if (this.#pausedAt - this.#reportedAt < REPORT_MS) return;
    this.#reportedAt = this.#pausedAt;
    this.report();
  }

  /** Does the work until it is done or over. */
  async run(work: Work<void>): Promise<void> {
    while (!this.isOver && !work.next().done) {
      if (performance.now() - this.#pausedAt >= SLICE_MS) await this.pause();
    }
  }
}
