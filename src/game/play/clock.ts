// A game's clocks. Each state has the time that was left when its turn began, and a stopwatch times the current turn.
import { requireClock } from '../../support/callbacks';
import type { Rules } from '../rules/rules';

export const SECOND = 1000;
const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;
const POINTS_FOR_MINUTE = 10;

/** In milliseconds. It is Infinity without a clock. */
export const startingTime = ({ minutes = Infinity }: Rules): number => Math.round(minutes * MINUTE);
export const turnLimitOf = ({ daysPerTurn = Infinity }: Rules): number => Math.round(daysPerTurn * DAY);
export const isTimed = (rules: Rules): boolean => (rules.minutes ?? rules.daysPerTurn) !== undefined;
export const incrementOf = ({ incrementSeconds = 0 }: Rules): number => Math.round(incrementSeconds * SECOND);
export const overtimeOf = ({ overtimeMinutes = 0 }: Rules): number => Math.round(overtimeMinutes * MINUTE);

/** The points that each started minute of overtime costs. */
export function overtimeCost(millisecondsLeft: number): number {
  return POINTS_FOR_MINUTE * Math.max(0, Math.ceil(-millisecondsLeft / MINUTE));
}

/** As a clock shows it: 24:59, or -0:05 in overtime. */
export function describeTime(seconds: number): string {
  const whole = Math.ceil(Math.abs(seconds));
  return `${seconds < 0 ? '-' : ''}${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export interface StopwatchReading {
  /** The time that the current turn has taken so far. */
  spentMs: number;
  paused: boolean;
}

/** Times one turn by reading `now`, with no timer. If `now` goes backwards, that time is ignored. */
export class Stopwatch {
  readonly #now: () => number;
  #spent: number;
  /** Null while it is paused. */
  #readAt: number | null;

  constructor(now: (() => number) | undefined, { spentMs, paused }: StopwatchReading = { spentMs: 0, paused: false }) {
    const clock = requireClock(now);
    this.#now = () => Math.round(clock());
    this.#spent = spentMs;
    this.#readAt = paused ? null : this.#now();
  }

  get isPaused(): boolean {
    return this.#readAt === null;
  }

  read(): number {
    if (this.#readAt === null) return this.#spent;
    const time = this.#now();
    this.#spent += Math.max(0, time - this.#readAt);
    this.#readAt = time;
    return this.#spent;
  }

  /** Begins the next turn as of the last reading. */
  restart(): void {
    this.#spent = 0;
  }

  pause(): void {
    this.read();
    this.#readAt = null;
  }

  resume(): void {
    this.#readAt ??= this.#now();
  }
}
