// With one to four tiles in the bag of a two-player game, the bag's possible contents can be listed, and each leads to
// an endgame. The best move is often far down the order by equity, so every legal move takes part.
//
// Moves climb a ladder. On the lowest rung a move is played out by equity against a few draws, and each rung above has
// more draws or a deeper search. Every rung holds as many of the best moves as the same amount of work pays for. When
// all those are up to date the amount grows, so there is a sound answer whenever the time runs out.
import type { Tile } from '../../editions/alphabet';
import { createRandom, shuffled } from '../../support/random';
import { subtractTiles } from '../../tiles/rack';
import type { Proof } from '../endgame/result';
import type { ValuedMove } from '../equity/equity';
import type { Planner } from '../threads/schedule';
import type { MoverView } from '../view';
import { TurnTally } from './outlook';
import { priorFor, utilityOf } from './rollout';
import { listedIn, rounded, type Listing, type Ranking, type Standing } from './standings';
import { Tally } from './tally';
import type { Outcome, Trial, TrialSetup } from './trials';

const LARGEST_LISTED_BAG = 4;
/**
 * `effort` is the most searches for each endgame, and `cost` about what one takes on average, since most are proven early. An unproven narrow win may well be a
 * loss, so it counts as a chance that grows over `blur` points.
 */
const RUNGS = [
  { draws: 8, effort: 0, cost: 0.6, blur: 10 },
  { draws: 32, effort: 0, cost: 2, blur: 10 },
  { draws: 48, effort: 1, cost: 3, blur: 7 },
  { draws: 120, effort: 50, cost: 6, blur: 4 },
  { draws: Infinity, effort: 250, cost: 14, blur: 2 },
  { draws: Infinity, effort: 1200, cost: 40, blur: 1 },
  { draws: Infinity, effort: 6400, cost: 100, blur: 1 },
];
/** From this rung up, most draws are proven. */
const SOUND_RUNG = 3;
/** The least variance of a draw that is not proven, however wide its lead. */
const LEAST_DOUBT = 0.01;
const SHARE_FOR_LEADS = 0.2;
const QUOTA = { first: 200, growth: 2 };
/** How many draws a move's equity counts as, while most are untried. */
const PRIOR_DRAWS = 8;
/** The moves are sorted again after about this many trials, and more where there are many moves to sort. */
const ROUND = { trials: 200, perMove: 0.2 };

export function isPreEndgame({ bagSize, rackSizes, unseen }: MoverView): boolean {
  const isHeadToHead = rackSizes.length === 2 && unseen.length === bagSize + rackSizes[1];
  return isHeadToHead && bagSize > 0 && bagSize <= LARGEST_LISTED_BAG;
}

/** Each possible content of the bag, and the number of ways to pick it. */
function drawsOf({ unseen, opponentHolds = [], bagSize }: MoverView): { bag: Tile[]; ways: number }[] {
  const pool = subtractTiles(unseen, opponentHolds).left;
  const choose = (from: number, count: number): Tile[][] =>
    count === 0
      ? [[]]
      : pool.slice(from).flatMap((tile, at) => choose(from + at + 1, count - 1).map((rest) => [tile, ...rest]));
  const draws = new Map<string, { bag: Tile[]; ways: number }>();
  for (const bag of choose(0, bagSize)) draws.set(bag.join(), { bag, ways: (draws.get(bag.join())?.ways ?? 0) + 1 });
  return [...draws.values()];
}

/** How far a move has come: the highest rung that was asked for, the highest that is done, and each draw's result. */
interface Climb {
  rung: number;
  reached: number;
  turns?: TurnTally;
  readonly draws: { effort: number; proof?: Proof; winChance: number }[];
}

export class PreEndgame implements Planner, Ranking {
  readonly setup: TrialSetup;
  readonly tally: Tally;
  readonly #bags: readonly (readonly Tile[])[];
  readonly #ways: readonly number[];
  readonly #climbs: Climb[];
  #quota = QUOTA.first;
  #awaited = 0;

  constructor(
    view: MoverView,
    moves: readonly ValuedMove[],
    seed: number,
    private readonly listing: Listing,
  ) {
    // Shuffled, so that the first few draws are a fair sample.
    const draws = shuffled(drawsOf(view), createRandom(seed, -1));
    this.#bags = draws.map(({ bag }) => bag);
    this.setup = { view, moves, seed, guesses: [], draws: this.#bags };
    this.#ways = draws.map(({ ways }) => ways);
    const priors = moves.map((move) => priorFor(view, move));
    const figures = priors.map(({ winChance, lead }) => ({ winChance, lead, utility: utilityOf(winChance, lead) }));
    this.tally = new Tally(figures, PRIOR_DRAWS, this.#ways);
    this.#climbs = moves.map(() => ({ rung: -1, reached: -1, draws: [] }));
  }

  plan(): Trial[] {
    if (this.#awaited > 0) return [];
    for (const climb of this.#climbs) climb.reached = climb.rung;
    const utilities = this.tally.estimates('utility');
    const order = [...utilities.keys()].sort((a, b) => utilities[b] - utilities[a]);
    const least = Math.max(...order.slice(0, this.listing.limit).map((move) => this.#boundsOf(move).least));
    const listed = new Set(this.standings().map(({ move }) => move));
    const hopeful = order.filter((move) => listed.has(move) || this.#boundsOf(move).most > least);

    for (; ; this.#quota *= QUOTA.growth) {
      const trials = this.#promote(hopeful);
      this.#awaited = trials.length;
      if (trials.length > 0 || hopeful.every((move) => this.#climbs[move].rung === RUNGS.length - 1)) return trials;
    }
  }

  record({ move, deal, effort = 0 }: Trial, outcome: Outcome): void {
    const { lead, proof } = outcome;
    const climb = this.#climbs[move];
    const winChance = proof ? outcome.winChance : 1 / (1 + Math.exp(-lead / RUNGS[climb.rung].blur));
    climb.draws[deal] = { effort, proof, winChance };
    this.tally.set(move, deal, { winChance, lead, utility: utilityOf(winChance, lead) });
    this.#awaited--;
    if (effort > 0) return;
    climb.turns ??= new TurnTally(this.setup.view, this.setup.moves[move]);
    for (let way = 0; way < this.#ways[deal]; way++) climb.turns.add(outcome);
  }

  standings(): Standing[] {
    // Of hundreds of moves on a low rung, some always look better than they are. Those wait until they have climbed.
    const rungs = this.#climbs.slice(this.listing.included).map(({ reached }) => reached);
    const lowest = Math.min(SOUND_RUNG, rungs.sort((a, b) => b - a).at(this.listing.limit - 1) ?? -1);
    const isSound = (move: number): boolean => this.#climbs[move].reached >= lowest;
    const chances = this.tally
      .estimates('winChance')
      .map((chance, move) => (this.#isEveryDraw(move, Boolean) ? chance : rounded(chance)));
    return listedIn(this.tally, chances, this.listing, isSound).map((standing) => {
      const { draws, turns } = this.#climbs[standing.move];
      const sum = (valueOf: (winChance: number, ways: number, isProven: boolean) => number): number =>
        draws.reduce(
          (total, { winChance, proof }, deal) => total + valueOf(winChance, this.#ways[deal], Boolean(proof)),
          0,
        );
      const variance = sum((chance, ways, isProven) =>
        isProven ? 0 : ways ** 2 * Math.max(LEAST_DOUBT, chance * (1 - chance)),
      );
      return {
        ...standing,
        turns,
        isProven: this.#isEveryDraw(standing.move, Boolean),
        doubt:
          Math.sqrt(variance) /
          Math.max(
            1,
            sum((_, ways) => ways),
          ),
        draws: draws.map(({ winChance, proof }, deal) => ({ bag: this.#bags[deal], result: proof && winChance })),
      };
    });
  }

  get isExact(): boolean {
    const [{ move: first }] = this.standings();
    const { least } = this.#boundsOf(first);
    return (
      this.#isEveryDraw(first, (proof) => proof === 'lead') &&
      this.#climbs.every((_, move) => this.#boundsOf(move).most <= least)
    );
  }

  #isEveryDraw(move: number, holds: (proof?: Proof) => boolean): boolean {
    const { draws } = this.#climbs[move];
    return draws.length === this.#ways.length && draws.every(({ proof }) => holds(proof));
  }

  /** The least and the most ways in which a move can win, by what is proven. */
  #boundsOf(move: number): { least: number; most: number } {
    const bounds = { least: 0, most: 0 };
    this.#ways.forEach((ways, deal) => {
      const draw = this.#climbs[move].draws.at(deal);
      bounds.least += draw?.proof ? ways * draw.winChance : 0;
      bounds.most += draw?.proof ? ways * draw.winChance : ways;
    });
    return bounds;
  }

  /** The trials that take moves one rung up, where a rung lacks some of the moves that it should hold. */
  #promote(hopeful: readonly number[]): Trial[] {
    const included = Array.from({ length: this.listing.included }, (_, move) => move);
    const tried = hopeful.filter((move) => this.#climbs[move].rung >= 0);
    const untried = hopeful.filter((move) => this.#climbs[move].rung < 0);
    const roundSize = ROUND.trials + ROUND.perMove * this.#climbs.length;
    const trials: Trial[] = [];
    for (const [rung, { draws, cost }] of [...RUNGS.entries()].reverse()) {
      const room = Math.floor(this.#quota / (cost * Math.min(draws, this.#ways.length)));
      // New moves have only their equity to go by, so they need not outrank the others.
      const due =
        rung > 0 ? tried.slice(0, room) : untried.slice(0, Math.max(0, room - this.#climbs.length + untried.length));
      for (const move of room > 0 ? [...included, ...due] : []) {
        if (trials.length < roundSize && this.#climbs[move].rung === rung - 1) trials.push(...this.#climb(move));
      }
    }
    return trials;
  }

  #climb(move: number): Trial[] {
    const climb = this.#climbs[move];
    const { draws, effort: most } = RUNGS[++climb.rung];
    // Leads only break ties, so they wait until the chance is certain, and get less effort.
    const goal: Proof = this.#isEveryDraw(move, Boolean) ? 'lead' : 'result';
    const effort = goal === 'lead' ? Math.ceil(SHARE_FOR_LEADS * most) : most;
    return this.#ways
      .slice(0, draws)
      .map((_, deal) => ({ move, deal, effort, goal }))
      .filter(({ deal }) => {
        const known = climb.draws.at(deal);
        return !known || (known.effort < effort && known.proof !== 'lead' && known.proof !== goal);
      });
  }
}
