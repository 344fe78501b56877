// Ranks the mover's candidates in a two-player endgame, by iterative deepening.
import type { Play } from '../../board/move';
import { toPlay } from '../../solver/found-play';
import { formsOnly, type Candidate, type WordFilter } from '../equity/candidates';
import { equityOf, type Evaluator } from '../equity/equity';
import { keyOf } from '../equity/given-moves';
import type { Budget, Work } from '../threads/budget';
import type { MoverView } from '../view';
import type { EndgameMove } from './endgame-state';
import { stateAt } from './position';
import { costOf, EndgameSearch, isProven, type SearchOptions, type SearchResult } from './search';

/** How many plays to list as candidates, where the `unlisted` are searched too. Two blanks can make tens of thousands. */
export const LISTED_PLAYS = 300;
/** The unlisted plays are seldom best, so they wait for this depth, unless all the others are proven sooner. */
const DEPTH_FOR_UNLISTED = 64;

export interface SearchedMove extends SearchResult {
  readonly candidate: Candidate;
}

export interface RankingOptions extends Omit<SearchOptions, 'mayPlayAfterPass'> {
  /** How many of the best need exact margins. The rest are only shown to be no better. */
  readonly count?: number;
  /** Candidates that need exact margins however bad they are. */
  readonly included?: readonly Candidate[];
  /** For candidates that were cut at `LISTED_PLAYS`: every other play that forms only such words takes part too. */
  readonly unlisted?: WordFilter;
}

/** The choice of the first move is the answer, so the later candidates lose only half the usual depth. */
const rootCostOf = (place: number): number => costOf(place) >> 1;

/** Run `work` to search. `best` can be read whenever it pauses, and all its margins are from the same depth. */
export class EndgameRanking {
  /** Until there has been time to search, equity stands in for the margin. */
  best: readonly SearchedMove[];
  hasSearched = false;
  /** Finishes when every margin in `best` is proven. */
  readonly work: Work<void>;
  readonly #search: EndgameSearch;
  readonly #count: number;
  readonly #included: readonly Candidate[];
  readonly #moves = new Map<Candidate, EndgameMove>();
  /** The present iteration's results: those that would be `best`, and the others. */
  #leaders: SearchedMove[] = [];
  #others: SearchedMove[];
  #provenMargin?: number;

  /** `candidates` should have the most promising first. */
  constructor(
    evaluator: Evaluator,
    private readonly view: MoverView,
    candidates: readonly Candidate[],
    options: RankingOptions = {},
  ) {
    this.#count = options.count ?? 1;
    this.#included = options.included ?? [];
    const unsearched = candidates.map((candidate) => ({
      candidate,
      margin: equityOf(candidate),
      isLowerBound: false,
      isUpperBound: false,
      line: null,
    }));
    this.best = unsearched.filter(this.#isLeader);
    this.#others = unsearched.filter((each, rank) => !this.#isLeader(each, rank));
    // Only on request, since against a stuck player a pass ties with the best play, and should not be advised.
    const mayPlayAfterPass = this.#included.some(({ play }) => play === null);
    this.#search = new EndgameSearch(evaluator, stateAt(view), { ...options, mayPlayAfterPass });
    for (const candidate of candidates)
      this.#moves.set(candidate, candidate.play && this.#search.endgame.toBarePlay(candidate.play));
    this.work = this.#deepen(candidates.length > LISTED_PLAYS ? options.unlisted : undefined);
  }

  /** Whether the first move and its margin are proven. */
  get isExact(): boolean {
    return this.best[0].isLowerBound && this.best[0].margin === this.#provenMargin;
  }

  /** Searches until all is proven, or until that share of the budget is gone. */
  within(budget: Budget, share = 1): this {
    budget.spendOn(this.work, share);
    return this;
  }

  readonly #isLeader = ({ candidate }: SearchedMove, rank: number): boolean =>
    rank < this.#count || this.#included.includes(candidate);

  *#deepen(unlisted?: WordFilter): Work<void> {
    const areWorse = (moves: readonly SearchedMove[]): boolean => moves.every(({ isUpperBound }) => isUpperBound);
    for (;;) {
      const depth = this.#search.deepen();
      yield* this.#searchListed(depth);
      const isDue = depth >= DEPTH_FOR_UNLISTED || (areWorse(this.#others) && this.best.every(isProven));
      const areUnlistedWorse = !unlisted || (isDue && (yield* this.#searchUnlisted(depth, unlisted)));
      if (!areUnlistedWorse || !areWorse(this.#others)) continue;
      if (isProven(this.best[0]) && areWorse(this.best)) this.#provenMargin = this.best[0].margin;
      if (this.best.every(isProven)) return;
    }
  }

  *#searchListed(depth: number): Work<void> {
    // The previous best go first, so even an iteration that is cut short can only improve on them.
    const leaderCount = this.best.length;
    const order = [...this.best, ...this.#others.sort((a, b) => b.margin - a.margin)].map(({ candidate }, place) => ({
      candidate,
      place,
      move: this.#moves.get(candidate) ?? null,
    }));
    [this.#leaders, this.#others] = [[], []];
    for (const turns of [order.slice(0, leaderCount), this.#search.claims.inTurn(order.slice(leaderCount))]) {
      for (const { candidate, place, move } of turns) {
        const toBeat = this.#included.includes(candidate) ? undefined : this.#leaders[this.#count - 1]?.margin;
        const result = yield* toBeat === undefined
          ? this.#search.after(move, depth)
          : this.#search.afterLikelyWorse(move, depth, rootCostOf(place), toBeat);
        this.#record({ ...result, candidate });
        if (place >= leaderCount - 1) [this.best, this.hasSearched] = [this.#leaders, true];
      }
    }
  }

  /** Lists any other play that is good enough, and returns whether the rest are proven to be no better. */
  *#searchUnlisted(depth: number, isAllowed: WordFilter): Work<boolean> {
    const { edition, cells } = this.view;
    const toBeat = (): number => this.#leaders[this.#count - 1].margin;
    const listed = new Set([...this.#moves.keys()].map((candidate) => keyOf(this.view, candidate)));
    let areWorse = true;
    for (const { move } of this.#search.claims.inTurn(this.#search.movesThatMayBeat(toBeat))) {
      const result = yield* this.#search.afterLikelyWorse(move, depth, rootCostOf(LISTED_PLAYS), toBeat());
      const play = result.margin > toBeat() ? result.line?.play : null;
      if (!play) {
        areWorse &&= result.isUpperBound || !move;
        continue;
      }
      const written: Play = toPlay(edition, play);
      const candidate = { play, move: written, score: play.score, kept: play.kept, leaveValue: play.leaveValue };
      if (listed.has(keyOf(this.view, candidate)) || !formsOnly(edition, cells, written, isAllowed)) continue;
      this.#moves.set(candidate, move);
      this.#record({ ...result, candidate });
      this.best = this.#leaders;
    }
    return areWorse;
  }

  #record(searched: SearchedMove): void {
    const ranked = [...this.#leaders, searched].sort((a, b) => b.margin - a.margin);
    this.#leaders = ranked.filter(this.#isLeader);
    this.#others.push(...ranked.filter((each, rank) => !this.#isLeader(each, rank)));
  }
}
