// Runs long work in slices, so that the event loop is not blocked, and stops it on time or on an abort.
import { nextTurn } from '#platform';
import type { Work } from './budget';

const SLICE_MS = 8;
const REPORT_MS = 100;
const BRIEF_MS = 1000;

export interface StopConditions {
  readonly timeMs?: number;
  readonly signal?: { readonly aborted: boolean };
}

export class Deadline {
  readonly #start = performance.now();
  #pausedAt = this.#start;
  #reportedAt = this.#start;

  /** `report` is called now and then while the work goes on. */
  constructor(
    readonly conditions: StopConditions,
    readonly report?: () => void,
  ) {}

  /** The share of the time used so far, or 0 if there is no time limit. */
  get spent(): number {
    const { timeMs } = this.conditions;
    return timeMs === undefined ? 0 : timeMs === 0 ? 1 : Math.min(1, (performance.now() - this.#start) / timeMs);
  }

  /** Whether the time is too short to be worth spending any on indexing the words. */
  get isBrief(): boolean {
    return (this.conditions.timeMs ?? Infinity) < BRIEF_MS;
  }

  get isOver(): boolean {
    return this.conditions.signal?.aborted === true || this.spent === 1;
  }

  /** Yields to the event loop, so that messages, timers and an abort get through. */
  async pause(): Promise<void> {
    await nextTurn();
    this.#pausedAt = performance.now();
    if (this.#pausedAt - this.#reportedAt < REPORT_MS) return;
    this.#reportedAt = this.#pausedAt;
    this.report?.();
  }

  /** Runs the work until it finishes or the deadline is over. */
  async run(work: Work<void>): Promise<void> {
    while (!this.isOver && !work.next().done) {
      if (performance.now() - this.#pausedAt >= SLICE_MS) await this.pause();
    }
  }
}
