// The two-player endgame. With the bag empty both racks are known, so it is a search for the largest final margin:
// alpha-beta, deepened a turn at a time, with a transposition table. Each round also looks at more of the replies.
// Beyond its depth both sides play by equity to the end. A round that had to leave nothing out is exact.
//
// If the best line loses, the same search runs again with the opponent held to the obvious move, to find a trap.
import { wholeOf } from '../solver/subracks';
import type { Random } from '../support/random';
import type { Budget } from './budget';
import type { Candidate } from './candidates';
import { keepingOnly, leavesIn, playOptions, type Judgement, type Option } from './equity';
import { afterOption, settled, situationAt, tableFor, type Table } from './table';
import type { View } from './view';

interface Ending {
  readonly table: Table;
  readonly followsPass: boolean;
}

interface Entry {
  /** The margin lies between these, as far as a search of `depth` in this round could tell. */
  least: number;
  most: number;
  depth: number;
  round: number;
  /** Whether nothing was left out, so that the bounds hold at any depth. */
  isProven: boolean;
  /** The best step's place in the list of steps, to be tried first next time. */
  bestStep: number;
}

const UNBOUNDED = 1e9;
const REPLIES_IN_FIRST_ROUND = 8;
const MOST_ENTRIES = 200_000;

interface Plan {
  /** The share of the budget at which to stop. */
  readonly stopAt: number;
  readonly expectsObviousReplies: boolean;
}

const BEST_PLAY: Plan = { stopAt: 0.65, expectsObviousReplies: false };
const TRAP: Plan = { stopAt: 1, expectsObviousReplies: true };

class OutOfTime extends Error {}

const decoder = new TextDecoder();
/** With the bag empty, nothing is left to chance. */
const noChance: Random = () => 0;

class EndgameSearch {
  round = 0;
  /** How often the search has had to estimate. If it does not grow during a subtree, that subtree is proven. */
  estimates = 0;
  readonly #entries = new Map<string, Entry>();

  constructor(
    readonly judgement: Judgement,
    readonly budget: Budget,
    readonly plan: Plan,
  ) {}

  /** How much the mover gains on the other player from a step to the end of the game. */
  marginAfter({ table, followsPass }: Ending, step: Option, depth: number, alpha: number, beta: number): number {
    const isPass = step.play === null;
    const after = afterOption(table, step, noChance);
    // Two passes bring back the same position, so both players would go on passing until the game stalled.
    const next = isPass && followsPass && !after.isOver ? settled(after, null) : after;
    const leadAt = ({ scores }: Table): number => scores[table.turn] - scores[1 - table.turn];
    const gain = leadAt(next) - leadAt(table);
    return next.isOver
      ? gain
      : gain - this.#margin({ table: next, followsPass: isPass }, depth - 1, gain - beta, gain - alpha);
  }

  /** The `limit` plays with the most equity, and then the pass. */
  #steps(table: Table, limit: number): Option[] {
    if (this.budget.spent >= this.plan.stopAt) throw new OutOfTime();
    this.budget.countSearch();
    const situation = situationAt(table);
    const leaves = leavesIn(this.judgement, situation);
    return [
      ...playOptions(this.judgement, situation, leaves, limit),
      keepingOnly(situation.rack, leaves, wholeOf(situation.rack)),
    ];
  }

  #margin(ending: Ending, depth: number, alpha: number, beta: number): number {
    const { table, followsPass } = ending;
    const key = `${decoder.decode(table.cells)}${table.racks[table.turn]} ${table.scorelessTurns}${followsPass}${table.turn}`;
    const known = this.#entries.get(key);
    const isDeepEnough = known && (known.depth <= 0 ? depth <= 0 : known.round === this.round && known.depth >= depth);
    if (
      known &&
      (known.isProven || isDeepEnough) &&
      (known.least >= beta || known.most <= alpha || known.least === known.most)
    ) {
      if (!known.isProven) this.estimates++;
      return known.least >= beta ? known.least : known.most;
    }

    const estimatesBefore = this.estimates;
    const isObvious = table.turn === 1 && this.plan.expectsObviousReplies;
    const limit = depth <= 0 || isObvious ? 1 : REPLIES_IN_FIRST_ROUND * 2 ** (this.round - 1);
    const steps = this.#steps(table, limit);
    const isCutShort = steps.length > limit;
    if (isCutShort && limit === 1) steps.pop();
    const order = [...steps.keys()];
    if (known && known.bestStep < steps.length) order.unshift(...order.splice(known.bestStep, 1));

    let best = -UNBOUNDED;
    let bestStep = 0;
    for (const place of order) {
      const margin = this.marginAfter(ending, steps[place], depth, Math.max(alpha, best), beta);
      if (margin > best) [best, bestStep] = [margin, place];
      if (best >= beta) break;
    }
    // After a cut-off the steps that were left out cannot matter.
    if (isCutShort && !isObvious && best < beta) this.estimates++;

    if (this.#entries.size >= MOST_ENTRIES) this.#entries.clear();
    const isProven = this.estimates === estimatesBefore;
    const [least, most] = [best > alpha ? best : -UNBOUNDED, best < beta ? best : UNBOUNDED];
    this.#entries.set(key, { least, most, depth, round: this.round, isProven, bestStep });
    return best;
  }
}

export interface EndgameResult {
  readonly best: Candidate;
  /** The points that the mover gains on the other player from here on. */
  readonly margin: number;
  readonly isExact: boolean;
}

export function solveEndgame(
  judgement: Judgement,
  view: View,
  candidates: readonly Candidate[],
  budget: Budget,
  plan = BEST_PLAY,
): EndgameResult {
  const search = new EndgameSearch(judgement, budget, plan);
  const ending = { table: tableFor(view, [view.rack, view.unseen], []), followsPass: false };
  const ranked = candidates.map((candidate) => ({ candidate, margin: 0 }));
  let result: EndgameResult = { best: candidates[0], margin: -UNBOUNDED, isExact: false };
  try {
    while (!result.isExact) {
      search.round++;
      const estimatesBefore = search.estimates;
      let alpha = -UNBOUNDED;
      for (const entry of ranked) {
        entry.margin = search.marginAfter(ending, entry.candidate, search.round, alpha, UNBOUNDED);
        // The last round's best goes first, so even a round that is cut short can only improve on it.
        if (entry.margin > alpha) result = { best: entry.candidate, margin: (alpha = entry.margin), isExact: false };
      }
      ranked.sort((a, b) => b.margin - a.margin);
      result = { ...result, isExact: search.estimates === estimatesBefore };
    }
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
  }
  return result;
}

/** The best of the `candidates`, which should be every move that may be made, the likeliest first. */
export function chooseEndgameMove(
  judgement: Judgement,
  view: View,
  candidates: readonly Candidate[],
  budget: Budget,
): Candidate {
  const lead = view.scores[0] - view.scores[1];
  const sound = solveEndgame(judgement, view, candidates, budget);
  if (lead + sound.margin >= 0) return sound.best;
  const trap = solveEndgame(judgement, view, [sound.best, ...candidates], budget, TRAP);
  return lead + trap.margin > 0 ? trap.best : sound.best;
}
