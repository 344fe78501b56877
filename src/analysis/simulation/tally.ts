// Turns the outcomes of trials into an estimate for each move.
//
// The best of several noisy averages is usually a lucky one, and so too high. Each move therefore starts from what its
// equity suggests, which counts as some number of deals, and its own deals correct that. Moves that have had fewer deals
// are compared with the most tried move on just the deals that they share, so that the luck of those deals cancels out.

/** How a deal ends for the mover. `utility` is what a planner tries to make greatest. */
export type Figures = Readonly<Record<Figure, number>>;
export type Figure = 'winChance' | 'lead' | 'utility';

const FIGURES: readonly Figure[] = ['winChance', 'lead', 'utility'];

export class Tally {
  readonly #results: Record<Figure, number[]>[];
  #mostTried = 0;

  /** If the deals are all that can happen, `ways` has the number of ways in which each can. */
  constructor(
    private readonly priors: readonly Figures[],
    private readonly priorDeals: number,
    private readonly ways?: readonly number[],
  ) {
    this.#results = priors.map(() => ({ winChance: [], lead: [], utility: [] }));
  }

  /** Adds a move's next deal, or replaces an earlier one. */
  set(move: number, deal: number, figures: Figures): void {
    for (const figure of FIGURES) this.#results[move][figure][deal] = figures[figure];
    if (this.dealsOf(move) > this.mostDeals) this.#mostTried = move;
  }

  dealsOf(move: number): number {
    return this.#results[move].lead.length;
  }

  get mostDeals(): number {
    return this.dealsOf(this.#mostTried);
  }

  /** Every move's estimate of one figure. */
  estimates(figure: Figure): number[] {
    const most = this.mostDeals;
    const luckByDeals = new Map([[most, 0]]);
    const level = this.#mean(this.#mostTried, figure, most);
    return this.priors.map((_, move) => {
      const deals = this.dealsOf(move);
      const luck = luckByDeals.get(deals) ?? this.#mean(this.#mostTried, figure, deals) - level;
      luckByDeals.set(deals, luck);
      return this.#mean(move, figure, deals) - luck;
    });
  }

  /** The standard error of a move's mean chance, unless it has had just one deal, or all that there are. */
  errorOf(move: number): number | undefined {
    const deals = this.dealsOf(move);
    if (deals < 2 || this.#untried(deals) === 0) return undefined;
    const { winChance } = this.#results[move];
    return Math.sqrt((this.#untried(deals) * squaresAboutMean(deals, (deal) => winChance[deal])) / (deals - 1) / deals);
  }

  /** The standard error of the gap between two moves' estimates, of which the better is about `chance`. */
  errorOfGap(first: number, second: number, figure: Figure, chance: number): number {
    const deals = Math.min(this.dealsOf(first), this.dealsOf(second));
    const [a, b] = [this.#results[first][figure], this.#results[second][figure]];
    // Extra variance, so that a few deals that happen to agree do not look certain. It is largest in a close game.
    const extra = 0.3 * Math.max(0.01, Math.min(chance, 1 - chance));
    const variance = (squaresAboutMean(deals, (deal) => a[deal] - b[deal]) + extra) / Math.max(1, deals);
    return Math.sqrt((this.#untried(deals) * variance) / (deals + this.priorDeals));
  }

  #untried(deals: number): number {
    return 1 - deals / (this.ways?.length ?? Infinity);
  }

  /** A move's mean over its first `deals`, drawn towards its prior. */
  #mean(move: number, figure: Figure, deals: number): number {
    const [results, prior] = [this.#results[move][figure], this.priors[move][figure]];
    if (deals === 0) return prior;
    let [total, weight] = [0, 0];
    for (let deal = 0; deal < deals; deal++) {
      const ways = this.ways?.[deal] ?? 1;
      total += ways * results[deal];
      weight += ways;
    }
    const priorDeals = this.priorDeals * this.#untried(deals);
    return total / weight + ((prior - total / weight) * priorDeals) / (deals + priorDeals);
  }
}

function squaresAboutMean(count: number, valueAt: (index: number) => number): number {
  let [sum, squares] = [0, 0];
  for (let index = 0; index < count; index++) {
    const value = valueAt(index);
    sum += value;
    squares += value * value;
  }
  return count === 0 ? 0 : Math.max(0, squares - (sum * sum) / count);
}
