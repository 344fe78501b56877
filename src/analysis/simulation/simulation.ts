// Monte Carlo simulation, for the expert and the analysis alike. It rolls each candidate move out many times, against
// racks that the others might hold, to find the best chance of winning.
//
// Each round gives more deals to the leader, and to the moves that those deals are likeliest to put ahead of it. So the
// time goes to close calls, and a move that had a bad start can still come back.
import { createRandom } from '../../support/random';
import { equityOf, evaluatorFor, type Evaluator, type ValuedMove } from '../equity/equity';
import { correctionsFor } from '../equity/rerank/rerank';
import type { Budget, Work } from '../threads/budget';
import type { Planner } from '../threads/schedule';
import type { MoverView } from '../view';
import { likelyLeaves } from './likely-racks';
import { TurnTally } from './outlook';
import { FULL_ROLLOUT_BAG, priorFor, utilityOf, type Forecast } from './rollout';
import { listedIn, rounded, type Listing, type Ranking, type Standing } from './standings';
import { Tally, type Figures } from './tally';
import type { Outcome, Trial, TrialSetup } from './trials';

/** How many moves to try, and how many deals the prior counts as. Near the end, equity is a much poorer guide. */
const PLANS = { midGame: { candidates: 30, priorDeals: 40 }, late: { candidates: 60, priorDeals: 16 } };
/** With so few tiles in the bag, the best move is often a small one that is far down the order by equity. */
const LAST_DRAWS = { bag: 4, candidates: 300 };
/** A move gets at least this many deals in a round, and later this share of what the leader has had. */
const STEP = { fewest: 4, share: 0.1 };
/** The most challengers in a round, and the least that one must promise for each deal, as a share of the best's. */
const CHALLENGERS = { most: 6, leastShare: 0.1 };
/** A challenger is left alone when more deals are expected to gain less than this much chance of winning. */
const LEAST_GAIN = 0.0001;
/** Equity can be far out, so a move that has had fewer deals than this is always thought to promise that much. */
const FIRST_LOOK = { deals: 8, gain: 0.001 };
/** A listed move that is no challenger still gets this share of the leader's deals, so that its figures mean something. */
const SHARE_FOR_LISTED = 0.25;
/** After this many deals the standard error is too small to show. */
const MOST_DEALS = 100_000;
/** With few deals, a narrow win says little more than a narrow loss, so results are blurred over this many points. */
const BLUR = 6;
/** A rollout plays its endgame by equity, but the real one will be searched, gaining about this many points. */
const GAIN_OF_SEARCH = 4;

const planFor = ({ bagSize }: MoverView): typeof PLANS.midGame =>
  bagSize <= FULL_ROLLOUT_BAG ? PLANS.late : PLANS.midGame;

export function candidateCount(view: MoverView): number {
  return view.bagSize <= LAST_DRAWS.bag ? LAST_DRAWS.candidates : planFor(view).candidates;
}

function figuresOf({ winChance, lead, isOver }: Forecast): Figures {
  const blurred = isOver ? 1 / (1 + Math.exp(-(lead + GAIN_OF_SEARCH) / BLUR)) : winChance;
  return { winChance, lead, utility: utilityOf(blurred, lead) };
}

/** The expected gain from learning whether a candidate is really behind. It approximates the normal loss function. */
function expectedGain(gap: number, error: number): number {
  return 0.4 * error * Math.exp(-1.25 * (gap / error) - 0.32 * (gap / error) ** 2);
}

/** What the reranking network adds to each move's equity. The moves may be in any order. */
function correctionsOf(view: MoverView, moves: readonly ValuedMove[]): number[] {
  const byEquity = moves.toSorted((a, b) => equityOf(b) - equityOf(a));
  const corrections = correctionsFor(evaluatorFor(view.edition, view.words), view, byEquity);
  return moves.map((move) => corrections[byEquity.indexOf(move)]);
}

const bestOf = (values: readonly number[]): number => values.indexOf(Math.max(...values));

export class Simulation implements Planner, Ranking {
  setup: TrialSetup;
  readonly tally: Tally;
  readonly isExact = false;
  /** For each move, the deals that have been asked for. */
  readonly #planned: number[];
  readonly #turns: TurnTally[] = [];

  /** With no `listing` only the choice matters, and it stops as soon as that is clear. */
  constructor(
    view: MoverView,
    moves: readonly ValuedMove[],
    seed: number,
    private readonly listing?: Listing,
  ) {
    this.setup = { view, moves, seed, guesses: [] };
    const corrections = correctionsOf(view, moves);
    const priors = moves.map((move, at) => figuresOf(priorFor(view, { ...move, score: move.score + corrections[at] })));
    this.tally = new Tally(priors, planFor(view).priorDeals);
    this.#planned = moves.map(() => 0);
  }

  /** Guesses the other rack from the last play. It must come before any trial. */
  *prepare(evaluator: Evaluator, budget: Budget): Work<void> {
    const { view, moves, seed } = this.setup;
    if (moves.length === 1 && !this.listing) return;
    this.setup = { ...this.setup, guesses: yield* likelyLeaves(evaluator, view, budget, createRandom(seed, -1)) };
  }

  /** The index of the best move so far. */
  get choice(): number {
    return bestOf(this.tally.estimates('utility'));
  }

  plan(): Trial[] {
    const planned = this.#planned;
    const utilities = this.tally.estimates('utility');
    const leader = bestOf(utilities);
    const challengers = this.#challengersOf(leader, utilities);
    if (planned[leader] >= MOST_DEALS || (challengers.length === 0 && !this.listing)) return [];

    const step = Math.max(STEP.fewest, Math.floor(STEP.share * planned[leader]));
    const most = planned[leader] + step;
    const targets = new Map<number, number>();
    const want = (move: number, deals: number): unknown =>
      targets.set(move, Math.max(targets.get(move) ?? 0, Math.min(deals, most)));
    for (const move of challengers) want(move, planned[move] + step);
    // To choose a move, the leader needs few more deals than its challengers.
    want(leader, this.listing ? most : Math.max(...targets.values()) + STEP.fewest);
    for (const [place, { move }] of this.listing ? this.standings().entries() : []) {
      const isAskedAbout = place < 2 || move < (this.listing as Listing).included;
      want(move, Math.min(planned[move] + 2 * step, isAskedAbout ? most : Math.ceil(SHARE_FOR_LISTED * most)));
    }

    const trials: Trial[] = [];
    for (const [move, target] of targets) while (planned[move] < target) trials.push({ move, deal: planned[move]++ });
    // Trials of one deal run faster one after another, since they share its racks.
    return trials.sort((a, b) => a.deal - b.deal);
  }

  record({ move, deal }: Trial, outcome: Outcome): void {
    this.tally.set(move, deal, figuresOf(outcome));
    if (this.listing) (this.#turns[move] ??= new TurnTally(this.setup.view, this.setup.moves[move])).add(outcome);
  }

  standings(): Standing[] {
    const chances = this.tally.estimates('winChance').map(rounded);
    const listed = listedIn(
      this.tally,
      chances,
      this.listing ?? { limit: 1, included: 0 },
      (move) => this.tally.dealsOf(move) > 0,
    );
    return listed.map((standing) => ({ ...standing, turns: this.#turns[standing.move] }));
  }

  #challengersOf(leader: number, utilities: readonly number[]): number[] {
    const { priorDeals } = planFor(this.setup.view);
    const hopes = utilities
      .map((utility, move) => {
        const error = this.tally.errorOfGap(leader, move, 'utility', utilities[leader]);
        const least = this.#planned[move] < FIRST_LOOK.deals ? FIRST_LOOK.gain : 0;
        const gain = move === leader ? 0 : Math.max(least, expectedGain(utilities[leader] - utility, error));
        return { move, gain, gainForDeal: gain / (this.#planned[move] + priorDeals) };
      })
      .filter(({ gain }) => gain > LEAST_GAIN)
      .sort((a, b) => b.gainForDeal - a.gainForDeal)
      .slice(0, CHALLENGERS.most);
    return hopes
      .filter(({ gainForDeal }) => gainForDeal >= CHALLENGERS.leastShare * hopes[0].gainForDeal)
      .map(({ move }) => move);
  }
}
