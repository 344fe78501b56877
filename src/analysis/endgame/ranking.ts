// Ranks the mover's candidates in a two-player endgame, by iterative deepening.
import type { Move } from '../../board/move';
import { toPlay } from '../../solver/found-play';
import { candidatesFor, passing, type Candidate, type WordFilter } from '../equity/candidates';
import { equityOf, type Evaluator } from '../equity/equity';
import { leadOf } from '../simulation/rollout';
import { afterMove, simStateFor, type SimState } from '../simulation/sim-state';
import type { Budget, Work } from '../threads/budget';
import type { MoverView } from '../view';
import { EndgameSearch, isProven, type Line, type SearchResult } from './search';

/** The share of the expert's budget that goes to best play. If that loses, the rest goes to finding a trap. */
const SHARE_FOR_BEST_PLAY = 0.65;

/** Whether both racks are known, as the search needs. */
export function isEndgame({ bagSize, rackSizes, unseen }: MoverView): boolean {
  return bagSize === 0 && rackSizes.length === 2 && unseen.length === rackSizes[1] && unseen.length > 0;
}

/** The `count` plays with the most equity, and the pass. */
export function endgameCandidates(
  evaluator: Evaluator,
  view: MoverView,
  count: number,
  isAllowed: WordFilter,
): Candidate[] {
  const plays = candidatesFor(evaluator, view, count, isAllowed).filter(({ play }) => play !== null);
  return [...plays, passing(evaluator, view)];
}

const stateAt = (view: MoverView): SimState => simStateFor(view, [view.rack, view.unseen], []);

export interface SearchedMove extends SearchResult {
  readonly candidate: Candidate;
}

interface RankingOptions {
  /** How many of the best need exact margins. The rest are only shown to be no better. */
  readonly count?: number;
  /** Candidates that need exact margins however bad they are. */
  readonly included?: readonly Candidate[];
  readonly expectsObviousReplies?: boolean;
}

/** Run `work` to search. `best` can be read whenever it pauses, and all its margins are from the same depth. */
export class EndgameRanking {
  /** Until there has been time to search, equity stands in for the margin. */
  best: readonly SearchedMove[];
  hasSearched = false;
  /** Finishes when every margin in `best` is proven. */
  readonly work: Work<void>;
  #provenMargin?: number;

  /** `candidates` should have the most promising first. */
  constructor(evaluator: Evaluator, view: MoverView, candidates: readonly Candidate[], options: RankingOptions = {}) {
    const { count = 1, included = [], expectsObviousReplies } = options;
    const isListed = ({ candidate }: SearchedMove, place: number): boolean =>
      place < count || included.includes(candidate);
    const unsearched = candidates.map((candidate) => ({
      candidate,
      margin: equityOf(candidate),
      isLowerBound: false,
      isUpperBound: false,
      line: null,
    }));
    this.best = unsearched.filter(isListed);
    const search = new EndgameSearch(evaluator, stateAt(view), expectsObviousReplies);
    this.work = this.#deepen(search, unsearched, count, included);
  }

  *#deepen(
    search: EndgameSearch,
    unsearched: readonly SearchedMove[],
    count: number,
    included: readonly Candidate[],
  ): Work<void> {
    const moves = new Map(
      unsearched.map(({ candidate }) => [candidate, candidate.play && search.endgame.toBarePlay(candidate.play)]),
    );
    for (let others = unsearched.filter((each) => !this.best.includes(each)); ;) {
      const depth = search.deepen();
      // The previous best go first, so even an iteration that is cut short can only improve on them.
      const order = [...this.best, ...others];
      const leaderCount = this.best.length;
      let best: SearchedMove[] = [];
      others = [];
      for (const [place, { candidate }] of order.entries()) {
        const move = moves.get(candidate) ?? null;
        const toBeat = included.includes(candidate) ? undefined : best[count - 1]?.margin;
        const result = yield* toBeat === undefined
          ? search.after(move, depth)
          : search.afterLikelyWorse(move, depth, toBeat);
        const ranked = [...best, { ...result, candidate }].sort((a, b) => b.margin - a.margin);
        best = ranked.filter((each, rank) => rank < count || included.includes(each.candidate));
        others.push(...ranked.filter((each) => !best.includes(each)));
        if (place >= leaderCount - 1) [this.best, this.hasSearched] = [best, true];
      }
      const areOthersWorse = others.every(({ isUpperBound }) => isUpperBound);
      if (areOthersWorse && isProven(best[0]) && best.every(({ isUpperBound }) => isUpperBound))
        this.#provenMargin = best[0].margin;
      if (areOthersWorse && best.every(isProven)) return;
      others.sort((a, b) => b.margin - a.margin);
    }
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
}

/** A line as public moves, with the final passes that the search leaves out. */
export function movesOf(view: MoverView, line: Line): Move[] {
  const moves: Move[] = [];
  for (let [state, next] = [stateAt(view), line]; !state.isOver; next = next?.rest ?? null) {
    const play = next?.play ?? null;
    moves.push(play ? toPlay(view.edition, play) : { pass: true });
    const move = { play, score: play?.score ?? 0, kept: play?.kept ?? state.racks[state.turn], leaveValue: 0 };
    state = afterMove(state, move, () => 0);
  }
  return moves;
}

/** The best of the `candidates`. If it loses, one that wins against the opponent's obvious replies is better. */
export function chooseEndgameMove(
  evaluator: Evaluator,
  view: MoverView,
  candidates: readonly Candidate[],
  budget: Budget,
): Candidate {
  const lead = leadOf(view.scores);
  const [sound] = new EndgameRanking(evaluator, view, candidates).within(budget, SHARE_FOR_BEST_PLAY).best;
  if (lead + sound.margin >= 0) return sound.candidate;
  const others = candidates.filter((candidate) => candidate !== sound.candidate);
  const traps = new EndgameRanking(evaluator, view, [sound.candidate, ...others], { expectsObviousReplies: true });
  const [trap] = traps.within(budget).best;
  return lead + trap.margin > 0 ? trap.candidate : sound.candidate;
}
