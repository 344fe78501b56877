// The mover's choices in a two-player endgame, ranked by ever deeper searches.
import type { Move } from '../../board/move';
import { toPlay } from '../../solver/found-play';
import type { Budget, Work } from '../threads/budget';
import { candidatesFor, passing, type Candidate, type WordFilter } from '../equity/candidates';
import { equityOf, type Evaluator } from '../equity/equity';
import { leadOf } from '../simulation/rollout';
import { afterOption, simStateFor, type SimState } from '../simulation/sim-state';
import type { MoverView } from '../view';
import { EndgameSearch, isProven, type Line, type Outcome } from './search';

/** The share of the expert's budget that goes to best play. The rest is for finding a trap. */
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

const tableAt = (view: MoverView): SimState => simStateFor(view, [view.rack, view.unseen], []);

export interface Searched extends Outcome {
  readonly candidate: Candidate;
}

interface RankingOptions {
  /** How many of the best need their margins. Of the rest it is only shown that they are no better. */
  readonly count?: number;
  /** A candidate that needs its margin however bad it is. */
  readonly pinned?: Candidate;
  readonly expectsObviousReplies?: boolean;
}

/** `best` can be read whenever `work` pauses. All its margins are from one depth. */
export class EndgameRanking {
  /** Until there has been time to search, equity stands in for the margin. */
  best: readonly Searched[];
  hasSearched = false;
  /** It ends when all of `best` are proven. */
  readonly work: Work<void>;
  #provenMargin?: number;

  /** `candidates` should have the likeliest first. */
  constructor(evaluator: Evaluator, view: MoverView, candidates: readonly Candidate[], options: RankingOptions = {}) {
    const { count = 1, pinned, expectsObviousReplies } = options;
    const isListed = ({ candidate }: Searched, place: number): boolean => place < count || candidate === pinned;
    const unsearched = candidates.map((candidate) => ({
      candidate,
      margin: equityOf(candidate),
      isFloor: false,
      isCeiling: false,
      line: null,
    }));
    this.best = unsearched.filter(isListed);
    this.work = this.#deepen(
      new EndgameSearch(evaluator, tableAt(view), expectsObviousReplies),
      unsearched,
      count,
      pinned,
    );
  }

  *#deepen(search: EndgameSearch, unsearched: readonly Searched[], count: number, pinned?: Candidate): Work<void> {
    const steps = new Map(
      unsearched.map(({ candidate }) => [candidate, candidate.play && search.ending.bare(candidate.play)]),
    );
    for (let others = unsearched.filter((each) => !this.best.includes(each)); ;) {
      const depth = search.deepen();
      // The last round's best go first, so even a round that is cut short can only improve on them.
      const order = [...this.best, ...others];
      const leaderCount = this.best.length;
      let best: Searched[] = [];
      others = [];
      for (const [place, { candidate }] of order.entries()) {
        const step = steps.get(candidate) ?? null;
        const toBeat = candidate === pinned ? undefined : best[count - 1]?.margin;
        const outcome = yield* toBeat === undefined
          ? search.after(step, depth)
          : search.afterLikelyWorse(step, depth, toBeat);
        const ranked = [...best, { ...outcome, candidate }].sort((a, b) => b.margin - a.margin);
        best = ranked.filter((each, rank) => rank < count || each.candidate === pinned);
        others.push(...ranked.filter((each) => !best.includes(each)));
        if (place >= leaderCount - 1) [this.best, this.hasSearched] = [best, true];
      }
      const areOthersWorse = others.every(({ isCeiling }) => isCeiling);
      if (areOthersWorse && isProven(best[0]) && best.every(({ isCeiling }) => isCeiling))
        this.#provenMargin = best[0].margin;
      if (areOthersWorse && best.every(isProven)) return;
      others.sort((a, b) => b.margin - a.margin);
    }
  }

  /** Whether the first move and its margin are proven. */
  get isExact(): boolean {
    return this.best[0].isFloor && this.best[0].margin === this.#provenMargin;
  }

  /** Searches until all is proven, or until that share of the budget is gone. */
  within(budget: Budget, share = 1): this {
    budget.spendOn(this.work, share);
    return this;
  }
}

/** A line as moves, with the passes that the search takes for granted at its end. */
export function movesOf(view: MoverView, line: Line): Move[] {
  const moves: Move[] = [];
  for (let [table, next] = [tableAt(view), line]; !table.isOver; next = next?.rest ?? null) {
    const play = next?.play ?? null;
    moves.push(play ? toPlay(view.edition, play) : { pass: true });
    table = afterOption(
      table,
      { play, score: play?.score ?? 0, kept: play?.kept ?? table.racks[table.turn], leave: 0 },
      () => 0,
    );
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
