// The mover's choices in a two-player endgame, ranked by ever deeper searches.
import { toPlay } from '../solver/found-play';
import type { Move } from '../board/move';
import type { Budget, Work } from './budget';
import { candidatesFor, passing, type Candidate, type WordFilter } from './candidates';
import { EndgameSearch, noChance, UNBOUNDED, type Line, type Outcome } from './endgame-search';
import { equityOf, type Judgement } from './equity';
import { leadOf } from './playout';
import { afterOption, tableFor, type Table } from './table';
import type { View } from './view';

/** The share of the expert's budget that goes to best play. The rest is for finding a trap. */
const SHARE_FOR_BEST_PLAY = 0.65;

/** Whether both racks are known, as the search needs. */
export function isEndgame({ bagSize, rackSizes, unseen }: View): boolean {
  return bagSize === 0 && rackSizes.length === 2 && unseen.length === rackSizes[1] && unseen.length > 0;
}

/** The `count` plays with the most equity, and the pass. */
export function endgameCandidates(judgement: Judgement, view: View, count: number, isAllowed: WordFilter): Candidate[] {
  const plays = candidatesFor(judgement, view, count, isAllowed).filter(({ play }) => play !== null);
  return [...plays, passing(judgement, view)];
}

const tableAt = (view: View): Table => tableFor(view, [view.rack, view.unseen], []);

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
  isExact = false;
  readonly work: Work<void>;

  /** `candidates` should have the likeliest first. */
  constructor(judgement: Judgement, view: View, candidates: readonly Candidate[], options: RankingOptions = {}) {
    const { count = 1, pinned, expectsObviousReplies } = options;
    this.best = candidates
      .filter((candidate, place) => place < count || candidate === pinned)
      .map((candidate) => ({ candidate, margin: equityOf(candidate), line: null }));
    this.work = this.#deepen(new EndgameSearch(judgement, expectsObviousReplies), view, candidates, count, pinned);
  }

  *#deepen(
    search: EndgameSearch,
    view: View,
    all: readonly Candidate[],
    count: number,
    pinned?: Candidate,
  ): Work<void> {
    const ending = { table: tableAt(view), followsPass: false };
    const bounds = new Map<Candidate, number>();
    for (
      let order = all;
      !this.isExact;
      order = order.toSorted((a, b) => Number(bounds.get(b)) - Number(bounds.get(a)))
    ) {
      const [depth, estimatesBefore] = [++search.round, search.estimates];
      const leaders = this.best.map(({ candidate }) => candidate);
      let best: Searched[] = [];
      // The last round's best go first, so even a round that is cut short can only improve on them.
      for (const candidate of new Set([...leaders, ...order])) {
        const toBeat = candidate === pinned ? -UNBOUNDED : (best[count - 1]?.margin ?? -UNBOUNDED);
        const { margin, line } = yield* toBeat === -UNBOUNDED
          ? search.after(ending, candidate, depth)
          : search.afterLikelyWorse(ending, candidate, depth, toBeat);
        bounds.set(candidate, margin);
        if (margin <= toBeat && this.best === best) continue;
        best = [...best, ...(margin > toBeat ? [{ candidate, margin, line }] : [])]
          .sort((a, b) => b.margin - a.margin)
          .filter((each, place) => place < count || each.candidate === pinned);
        if (candidate === leaders.at(-1)) leaders.length = 0;
        if (leaders.length === 0) [this.best, this.hasSearched] = [best, true];
      }
      this.isExact = search.estimates === estimatesBefore;
    }
  }

  /** Searches until it is exact, or until that share of the budget is gone. */
  within(budget: Budget, share = 1): this {
    budget.spendOn(this.work, share);
    return this;
  }
}

/** A line as moves, with the passes that the search takes for granted at its end. */
export function movesOf(view: View, line: Line): Move[] {
  const moves: Move[] = [];
  for (let [table, next] = [tableAt(view), line]; !table.isOver; next = next?.rest ?? null) {
    const step = next?.step ?? { play: null, score: 0, kept: table.racks[table.turn], leave: 0 };
    moves.push(step.play ? toPlay(view.edition, step.play) : { pass: true });
    table = afterOption(table, step, noChance);
  }
  return moves;
}

/** The best of the `candidates`. If it loses, one that wins against the opponent's obvious replies is better. */
export function chooseEndgameMove(
  judgement: Judgement,
  view: View,
  candidates: readonly Candidate[],
  budget: Budget,
): Candidate {
  const lead = leadOf(view.scores);
  const [sound] = new EndgameRanking(judgement, view, candidates).within(budget, SHARE_FOR_BEST_PLAY).best;
  if (lead + sound.margin >= 0) return sound.candidate;
  const traps = new EndgameRanking(judgement, view, [sound.candidate, ...candidates], { expectsObviousReplies: true });
  const [trap] = traps.within(budget).best;
  return lead + trap.margin > 0 ? trap.candidate : sound.candidate;
}
