// The streams that follow one hosted game, and when each is told that there is something new.

interface Watch {
  /** Null for a spectator. */
  readonly seat: number | null;
  toldAt: number;
  /** Infinity unless a timer is set. */
  dueAt: number;
  timer?: ReturnType<typeof setTimeout>;
}

/** The least time between two updates that `tellAfter` sends to one stream. */
const LEAST_GAP_MS = 250;

export class Watchers {
  readonly #watches = new Map<() => void, Watch>();

  get isEmpty(): boolean {
    return this.#watches.size === 0;
  }

  /** The seats whose people are watching. */
  get present(): number[] {
    return [...this.#watches.values()].flatMap(({ seat }) => seat ?? []);
  }

  add(watcher: () => void, seat: number | null): void {
    this.#watches.set(watcher, { seat, toldAt: -Infinity, dueAt: Infinity });
  }

  delete(watcher: () => void): void {
    clearTimeout(this.#watches.get(watcher)?.timer);
    this.#watches.delete(watcher);
  }

  tellNow(): void {
    for (const watcher of this.#watches.keys()) watcher();
  }

  /** Tells each after its seat's delay, which may be Infinity. All that happens meanwhile goes into the one update. */
  tellAfter(delayMsFor: (seat: number | null) => number): void {
    const now = performance.now();
    for (const [watcher, watch] of this.#watches) {
      const dueAt = Math.max(now + delayMsFor(watch.seat), watch.toldAt + LEAST_GAP_MS);
      if (dueAt >= watch.dueAt) continue;
      clearTimeout(watch.timer);
      watch.dueAt = dueAt;
      watch.timer = setTimeout(() => {
        [watch.toldAt, watch.dueAt] = [performance.now(), Infinity];
        watcher();
      }, dueAt - now);
    }
  }
}
