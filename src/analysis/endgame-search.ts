// With the bag empty both racks of a two-player game are known, so it is a search for the largest final margin:
// alpha-beta with a transposition table, deepened a turn in each round. Each round also looks at more of the replies.
// Beyond its depth both sides play by equity to the end. A round that had to leave nothing out is exact.
import { wholeOf } from '../solver/subracks';
import type { Random } from '../support/random';
import type { Work } from './budget';
import { keepingOnly, leavesIn, playOptions, type Judgement, type Option } from './equity';
import { afterOption, settled, situationAt, type Table } from './table';

/** The moves that follow, one after another. */
export type Line = { readonly step: Option; readonly rest: Line } | null;

export interface Outcome {
  /** What the mover gains on the other player from here to the end of the game. */
  readonly margin: number;
  /** It is right only if the margin is inside the window that was searched. */
  readonly line: Line;
}

export interface Ending {
  readonly table: Table;
  readonly followsPass: boolean;
}

interface Entry extends Outcome {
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

export const UNBOUNDED = 1e9;
const REPLIES_IN_FIRST_ROUND = 8;
/** A block has little equity, so a narrow search misses it however deep it goes. */
const WIDENING = 3;
const MOST_ENTRIES = 200_000;

const decoder = new TextDecoder();
/** With the bag empty, nothing is left to chance. */
export const noChance: Random = () => 0;

export class EndgameSearch {
  round = 0;
  /** How often the search has had to estimate. If it does not grow during a subtree, that subtree is proven. */
  estimates = 0;
  readonly #entries = new Map<string, Entry>();

  /** With `expectsObviousReplies`, the second seat always makes the move with the most equity. */
  constructor(
    readonly judgement: Judgement,
    readonly expectsObviousReplies = false,
  ) {}

  *after(
    { table, followsPass }: Ending,
    step: Option,
    depth: number,
    alpha = -UNBOUNDED,
    beta = UNBOUNDED,
  ): Work<Outcome> {
    const isPass = step.play === null;
    const after = afterOption(table, step, noChance);
    // Two passes bring back the same position, so both players would go on passing until the game stalled.
    const next = isPass && followsPass && !after.isOver ? settled(after, null) : after;
    const leadAt = ({ scores }: Table): number => scores[table.turn] - scores[1 - table.turn];
    const gain = leadAt(next) - leadAt(table);
    if (next.isOver) return { margin: gain, line: { step, rest: null } };
    const reply = yield* this.from({ table: next, followsPass: isPass }, depth - 1, gain - beta, gain - alpha);
    return { margin: gain - reply.margin, line: { step, rest: reply.line } };
  }

  /** The same, but it is quicker to show that a step is no better than `alpha`, so that is tried first. */
  *afterLikelyWorse(ending: Ending, step: Option, depth: number, alpha: number, beta = UNBOUNDED): Work<Outcome> {
    const probe = yield* this.after(ending, step, depth, alpha, alpha + 1);
    return probe.margin <= alpha || probe.margin >= beta ? probe : yield* this.after(ending, step, depth, alpha, beta);
  }

  /** The `limit` plays with the most equity, and then the pass. */
  #steps(table: Table, limit: number): Option[] {
    const situation = situationAt(table);
    const leaves = leavesIn(this.judgement, situation);
    return [
      ...playOptions(this.judgement, situation, leaves, limit),
      keepingOnly(situation.rack, leaves, wholeOf(situation.rack)),
    ];
  }

  *from(ending: Ending, depth: number, alpha = -UNBOUNDED, beta = UNBOUNDED): Work<Outcome> {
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
      return known;
    }

    const estimatesBefore = this.estimates;
    const isObvious = table.turn === 1 && this.expectsObviousReplies;
    const limit = depth <= 0 || isObvious ? 1 : REPLIES_IN_FIRST_ROUND * WIDENING ** (this.round - 1);
    yield;
    const steps = this.#steps(table, limit);
    const isCutShort = steps.length > limit;
    if (isCutShort && limit === 1) steps.pop();
    const order = [...steps.keys()];
    if (known && known.bestStep < steps.length) order.unshift(...order.splice(known.bestStep, 1));

    let best: Outcome = { margin: -UNBOUNDED, line: null };
    let bestStep = 0;
    for (const place of order) {
      const toBeat = Math.max(alpha, best.margin);
      const outcome = yield* this[best.line ? 'afterLikelyWorse' : 'after'](ending, steps[place], depth, toBeat, beta);
      if (outcome.margin > best.margin) [best, bestStep] = [outcome, place];
      if (best.margin >= beta) break;
    }
    const { margin } = best;
    // After a cut-off the steps that were left out cannot matter.
    if (isCutShort && !isObvious && margin < beta) this.estimates++;

    if (this.#entries.size >= MOST_ENTRIES) this.#entries.clear();
    const isProven = this.estimates === estimatesBefore;
    const [least, most] = [margin > alpha ? margin : -UNBOUNDED, margin < beta ? margin : UNBOUNDED];
    const line = least === most ? best.line : null;
    this.#entries.set(key, { margin, line, least, most, depth, round: this.round, isProven, bestStep });
    return best;
  }
}
