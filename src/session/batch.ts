// Actions that wait to be stored together. Each is played at the time when it arrived, however long it then waited.
import type { SeatAction, Snapshot } from './snapshot';

export interface Queued<Action> extends SeatAction<Action> {
  readonly arrivedMs: number;
  /** Runs just before the action, and can refuse it by throwing. */
  readonly check?: () => void;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

export interface Played<Action, View> {
  readonly next: Snapshot<Action, View>;
  /** The time from the first snapshot to `next`. */
  readonly elapsedMs: number;
  readonly refusals: ReadonlyMap<Queued<Action>, unknown>;
}

/** `elapsedAt` turns a time of arrival into the time since `first`. A refused action does not stop the others. */
export async function playBatch<Action, View>(
  first: Snapshot<Action, View>,
  batch: readonly Queued<Action>[],
  elapsedAt: (arrivedMs: number) => number,
): Promise<Played<Action, View>> {
  const refusals = new Map<Queued<Action>, unknown>();
  let [next, elapsedMs] = [first, 0];
  for (const queued of batch) {
    const atMs = Math.max(elapsedMs, elapsedAt(queued.arrivedMs));
    while (atMs - elapsedMs > next.status.allowedMs) {
      const overdueMs = next.status.allowedMs + 1;
      [next, elapsedMs] = [await next.after(overdueMs), elapsedMs + overdueMs];
    }
    try {
      queued.check?.();
      [next, elapsedMs] = [await next.after(atMs - elapsedMs, queued), atMs];
    } catch (error) {
      refusals.set(queued, error);
    }
  }
  return { next, elapsedMs, refusals };
}
