// Drives one game of any kind: its clock, its computers, undo and saving. Changes go one at a time, and each is stored
// before anyone can see it.
import { RUNNER } from '../messages/news';
import { ScrabbleError } from '../support/errors';
import { pause } from '../support/pause';
import { Sequence } from '../support/sequence';
import { playBatch, type Queued } from './batch';
import type { ComputerTurn, Status, Viewer } from './kind';
import type { Choice, SeatAction, Snapshot } from './snapshot';

export interface TurnClock {
  /** When the turn began. */
  readonly startMs: number;
  /** How long the turn had taken when the clock was stopped, or null while it runs. */
  readonly stoppedAfterMs: number | null;
}

export interface GameStorage {
  /** If it throws, the change is refused, and the clock stops until one is stored. */
  write(save: string, startMs: number, status: Status): unknown;
  /** Told of the clock after each change; null where no time limit is ahead. */
  noteClock?(clock: TurnClock | null): unknown;
}

export interface RunnerOptions<Action> {
  readonly storage?: GameStorage;
  readonly now?: () => number;
  /** By default, the turn in hand goes on from the times in the snapshot. */
  readonly clock?: TurnClock | null;
  /** If true, no clock runs until `startClock`. */
  readonly isHeld?: boolean;
  /** Each seat's level, where the game itself does not say. */
  readonly computers?: readonly (string | null)[];
  /** The least time before a computer acts, so that a person sees their own move land first. */
  readonly pauseMs?: number;
  readonly think?: (snapshot: Snapshot<Action>, turn: ComputerTurn) => Promise<Choice<Action>>;
  readonly onChange: () => void;
  /** Told why a computer's turn or a time limit failed. The runner tries it again. */
  readonly onError: (error: unknown) => void;
}

const RETRY_MS = 2000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export class Runner<Action = unknown, View = unknown> {
  readonly #options: RunnerOptions<Action>;
  readonly #changes = new Sequence();
  #snapshot: Snapshot<Action, View>;
  #clock: TurnClock;
  /** What each undo since the last other change took away, the latest last. */
  #undone: Snapshot<Action, View>[] = [];
  #queued: Queued<Action>[] = [];
  #timer?: ReturnType<typeof setTimeout>;
  #isHeld: boolean;
  #isClosed = false;

  constructor(snapshot: Snapshot<Action, View>, options: RunnerOptions<Action>) {
    this.#options = options;
    this.#snapshot = snapshot;
    this.#isHeld = options.isHeld ?? false;
    this.#clock = options.clock ?? { startMs: this.#now(), stoppedAfterMs: null };
    this.#schedule();
  }

  get snapshot(): Snapshot<Action, View> {
    return this.#snapshot;
  }

  /** The time since the snapshot. A computer is charged only for its thinking, so on its turn this stands at 0. */
  get elapsedMs(): number {
    return this.#elapsedAt(this.#now());
  }

  get waitsForComputer(): boolean {
    return this.#computerTurns.length > 0 && this.#computerTurns.length === this.#snapshot.status.toAct.length;
  }

  /** True from when a change could not be stored until one is, so that nobody loses on time to a full disk. */
  get isClockStopped(): boolean {
    return this.#clock.stoppedAfterMs !== null;
  }

  get isBusy(): boolean {
    return this.#changes.isBusy || this.#computerTurns.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  view(viewer: Viewer): View {
    return this.#snapshot.view(viewer, this.elapsedMs);
  }

  /** Deadlines that have passed are applied first. `check` then runs, and can refuse the action by throwing. */
  act(seat: number, action: Action, check?: () => void): Promise<void> {
    return this.#changes.run(async () => {
      await this.#applyDeadlines();
      check?.();
      await this.#apply(this.elapsedMs, { seat, action });
    });
  }

  /** As `act`, where many act at once. It counts from when it arrives, and those that wait together share one write. */
  actInBatch(seat: number, action: Action, check?: () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#queued.push({ seat, action, check, arrivedMs: this.#now(), resolve, reject }) === 1)
        void this.#changes.run(() => this.#applyQueued());
    });
  }

  undo(): Promise<void> {
    return this.#changes.run(async () => {
      await this.#commit(await this.#snapshot.undone(), { undone: [...this.#undone, this.#snapshot] });
    });
  }

  redo(): Promise<void> {
    return this.#changes.run(async () => {
      const next = this.#undone.at(-1);
      if (next) await this.#commit(next, { undone: this.#undone.slice(0, -1) });
    });
  }

  startClock(): Promise<void> {
    this.#isHeld = false;
    this.#clock = { startMs: this.#now(), stoppedAfterMs: null };
    return this.catchUp();
  }

  /** Applies the deadlines that have passed, and notes the clock. If that fails, it tries again by itself. */
  async catchUp(): Promise<void> {
    try {
      await this.#changes.run(() => this.#applyDeadlines().finally(() => this.#noteClock()));
      this.#watchDeadline();
    } catch (error) {
      this.#options.onError(error);
      this.#watchDeadline(RETRY_MS);
    }
  }

  /** Stops its timer and its computers, and refuses any further change. */
  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  #now(): number {
    return (this.#options.now ?? Date.now)();
  }

  #elapsedAt(timeMs: number): number {
    if (this.#isHeld || this.waitsForComputer) return 0;
    return this.#clock.stoppedAfterMs ?? Math.max(0, timeMs - this.#clock.startMs);
  }

  get #computerTurns(): ComputerTurn[] {
    const { toAct, isPaused, computers: own } = this.#snapshot.status;
    const { computers = own } = this.#options;
    return isPaused ? [] : toAct.flatMap((seat) => (computers[seat] ? { seat, level: computers[seat] } : []));
  }

  get #isTimed(): boolean {
    return this.#snapshot.status.allowedMs < Infinity;
  }

  #noteClock(): unknown {
    return this.#options.storage?.noteClock?.(this.#isTimed ? this.#clock : null);
  }

  async #apply(elapsedMs: number, act?: SeatAction<Action>): Promise<void> {
    const inTime = Math.min(elapsedMs, this.#snapshot.status.allowedMs);
    await this.#commit(await this.#snapshot.after(inTime, act), { elapsedMs: inTime });
  }

  /** Even a refusal waits for the write, since it may rest on an earlier action of the batch. */
  async #applyQueued(): Promise<void> {
    const [batch, before] = [this.#queued.splice(0), this.#snapshot];
    try {
      const { next, elapsedMs, refusals } = await playBatch(before, batch, (timeMs) => this.#elapsedAt(timeMs));
      const startMs = this.#isHeld || this.isClockStopped ? this.#now() : this.#clock.startMs + elapsedMs;
      // If the write fails, the clock stops where the first of them can be sent again.
      if (next !== before) await this.#commit(next, { startMs, elapsedMs: this.#elapsedAt(batch[0].arrivedMs) });
      for (const queued of batch) {
        if (refusals.has(queued)) queued.reject(refusals.get(queued));
        else queued.resolve();
      }
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  /** Stores each deadline as its own change, and stops at a computer's turn, whose clock has not run. */
  async #applyDeadlines(): Promise<void> {
    while (this.elapsedMs > this.#snapshot.status.allowedMs) {
      // What is still waiting may have arrived in time.
      if (this.#queued.length > 0) {
        await this.#applyQueued();
        continue;
      }
      const overdueMs = this.#snapshot.status.allowedMs + 1;
      const next = await this.#snapshot.after(overdueMs);
      // The next turn began at the deadline, which may be long past.
      await this.#commit(next, { startMs: Math.max(0, this.#now() - (this.elapsedMs - overdueMs)) });
    }
  }

  /** If the change cannot be stored, the clock stops at `elapsedMs`. */
  async #commit(
    next: Snapshot<Action, View>,
    { startMs = this.#now(), elapsedMs = this.elapsedMs, undone = [] as Snapshot<Action, View>[] } = {},
  ): Promise<void> {
    if (this.#isClosed) throw new ScrabbleError('GAME_OVER', RUNNER.closed);
    try {
      await this.#options.storage?.write(next.save(), startMs, next.status);
    } catch (error) {
      if (this.#isTimed && !this.isClockStopped && !this.#isClosed) {
        this.#clock = { ...this.#clock, stoppedAfterMs: elapsedMs };
        this.#options.onChange();
        await this.#noteClock();
      }
      throw error;
    }
    [this.#snapshot, this.#clock, this.#undone] = [next, { startMs, stoppedAfterMs: null }, undone];
    this.#options.onChange();
    this.#schedule();
    await this.#noteClock();
  }

  #schedule(): void {
    this.#watchDeadline();
    const [turn] = this.#computerTurns;
    if (turn) void this.#playComputer(this.#snapshot, turn);
  }

  #watchDeadline(leastMs = 0): void {
    clearTimeout(this.#timer);
    const leftMs = this.#snapshot.status.allowedMs - this.elapsedMs;
    const isStanding = (this.#isHeld || this.isClockStopped || this.waitsForComputer) && leftMs >= 0;
    if (this.#isClosed || !this.#isTimed || isStanding) return;
    this.#timer = setTimeout(() => void this.catchUp(), Math.min(Math.max(leastMs, leftMs + 1), LONGEST_TIMER_MS));
  }

  /** Its choice is dropped if the game changes first, as by an undo or a resignation. */
  async #playComputer(snapshot: Snapshot<Action, View>, turn: ComputerTurn): Promise<void> {
    const { think = () => snapshot.think(turn), pauseMs = 0 } = this.#options;
    const isWanted = (): boolean => this.#snapshot === snapshot && !this.#isClosed;
    const shown = pause(pauseMs);
    // Thinking may hold up this thread, so the last change gets drawn first.
    await pause(0);
    for (let choice: Choice<Action> | undefined; isWanted();) {
      try {
        const { action, ms } = (choice ??= await think(snapshot, turn));
        await shown;
        await this.#changes.run(async () => {
          if (!isWanted()) return;
          const elapsedMs = this.waitsForComputer ? ms : this.elapsedMs;
          const waitedMs = this.#isHeld ? 0 : Math.max(0, this.#now() - this.#clock.startMs - elapsedMs);
          const { allowedMs } = snapshot.status;
          if (elapsedMs > allowedMs) await this.#commit(await snapshot.after(allowedMs + 1));
          else await this.#apply(elapsedMs, { seat: turn.seat, action, waitedMs });
        });
      } catch (error) {
        this.#options.onError(error);
        if (isWanted()) await pause(RETRY_MS);
      }
    }
  }
}
