/** Without a clock the expert stops after this many searches, about a second's worth, and so repeats exactly. */
const DEFAULT_SEARCHES = 20_000;
/** Held back from a time limit, to finish the search in progress and return. */
const MARGIN_MS = 5;

/** A computation that yields before each move search, so that it can be counted, stopped or run in slices. */
export type Work<Result> = Generator<void, Result, void>;

export function finish<Result>(work: Work<Result>): Result {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

/** How much thinking is left, measured by a clock if there is one and else by counting searches. */
export class Budget {
  #searches = 0;

  private constructor(private readonly shareAfter: (searches: number) => number) {}

  static ofSearches(limit = DEFAULT_SEARCHES): Budget {
    return new Budget((searches) => searches / limit);
  }

  static ofTime(milliseconds: number, now: () => number): Budget {
    const start = now();
    const usable = milliseconds * 0.98 - MARGIN_MS;
    return new Budget(() => (usable > 0 ? (now() - start) / usable : 1));
  }

  /** Runs out with a deadline's time. */
  static until(deadline: { readonly spent: number }): Budget {
    return new Budget(() => deadline.spent);
  }

  countSearches(count: number): void {
    this.#searches += count;
  }

  /** Does some work until it is done, or until that share of the budget is gone. */
  spendOn(work: Work<void>, share = 1): void {
    while (!work.next().done && this.spent < share) this.countSearches(1);
  }

  /** The share used so far: 1 or more when it is time to stop. */
  get spent(): number {
    return this.shareAfter(this.#searches);
  }
}
