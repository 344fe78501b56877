// With the bag empty both racks of a two-player game are known, so it is a search for the largest final margin:
// alpha-beta with a transposition table, in rounds. Each round looks deeper and at more of the steps, and beyond that
// follows the likeliest step to the end. Every value says whether it is proven, and a proof serves all later rounds.
import type { FoundPlay } from '../../solver/found-play';
import type { Equipment } from '../../solver/move-generator';
import type { Work } from '../threads/budget';
import { lastTilesLeave } from '../equity/equity';
import type { SimState } from '../simulation/sim-state';
import { Choices } from './choices';
import { Ending, UNBOUNDED, type Side, type Step } from './ending';

/** The plays and passes that follow, one after another. */
export type Line = { readonly play: FoundPlay | null; readonly rest: Line } | null;

export interface Outcome {
  /** What the mover gains on the other player from here to the end of the game. */
  readonly margin: number;
  /** Whether the true margin is proven to be at least that, and at most that. */
  readonly isFloor: boolean;
  readonly isCeiling: boolean;
  /** It is given only if the margin is inside the window that was searched. */
  readonly line: Line;
}

export const isProven = ({ isFloor, isCeiling }: Outcome): boolean => isFloor && isCeiling;

/** What is known of a position. */
class Entry {
  /** The margin is proven to lie between these. */
  floor = -UNBOUNDED;
  ceiling = UNBOUNDED;
  /** And between these, as far as a search of `depth` in that round could tell. */
  least = -UNBOUNDED;
  most = UNBOUNDED;
  depth = -1;
  round = 0;
  best: Step | undefined = undefined;

  constructor(readonly check: number) {}

  outcomeWith(margin: number, line: Line = null): Outcome {
    return { margin, isFloor: margin <= this.floor, isCeiling: margin >= this.ceiling, line };
  }
}

const TURNS_IN_ROUND = 2;
const STEPS_IN_FIRST_ROUND = 10;
/** A block may look poor, so a narrow search misses it however deep it goes. */
const WIDENING = 10;
/** Listing this many plays counts as one more search. Two blanks can make tens of thousands. */
const PLAYS_IN_SEARCH = 200;
const MOST_ENTRIES = 400_000;

export class EndgameSearch {
  readonly ending: Ending;
  readonly #entries = new Map<number, Entry>();
  readonly #obviousSide: Side | null;
  #round = 0;
  #playsCounted = 0;

  /** With `expectsObviousReplies`, the player who is not to move always makes the move with the most equity. */
  constructor(equipment: Equipment, table: SimState, expectsObviousReplies = false) {
    this.ending = new Ending(equipment, table);
    this.#obviousSide = expectsObviousReplies ? this.ending.other : null;
  }

  /** Begins the next round, and returns its depth. */
  deepen(): number {
    return ++this.#round * TURNS_IN_ROUND;
  }

  *after(step: Step, depth: number, alpha = -UNBOUNDED, beta = UNBOUNDED): Work<Outcome> {
    const { ending } = this;
    const score = step ? step.score : 0;
    const leftovers = ending.make(step);
    const reply =
      leftovers === null
        ? yield* this.best(depth - 1, score - beta, score - alpha)
        : { margin: -leftovers, isFloor: true, isCeiling: true, line: null };
    const margin = score - reply.margin;
    const line = margin > alpha && margin < beta ? { play: step && ending.found(step), rest: reply.line } : null;
    ending.unmake(step);
    return { margin, isFloor: reply.isCeiling, isCeiling: reply.isFloor, line };
  }

  /** The same, but it is quicker to show that a step is no better than `alpha`, so that is tried first. */
  *afterLikelyWorse(step: Step, depth: number, alpha: number, beta = UNBOUNDED): Work<Outcome> {
    const probe = yield* this.after(step, depth, alpha, alpha + 1);
    return probe.margin <= alpha || probe.margin >= beta ? probe : yield* this.after(step, depth, alpha, beta);
  }

  *best(depth: number, alpha = -UNBOUNDED, beta = UNBOUNDED): Work<Outcome> {
    const entry = this.#entry();
    const isCurrent = depth <= 0 ? entry.depth >= 0 : entry.depth >= depth && entry.round === this.#round;
    if (entry.floor >= beta) return entry.outcomeWith(entry.floor);
    if (entry.ceiling <= alpha) return entry.outcomeWith(entry.ceiling);
    if (isCurrent && entry.least >= beta) return entry.outcomeWith(entry.least);
    if (isCurrent && entry.most <= alpha) return entry.outcomeWith(entry.most);

    const { margin, isFloor, isCeiling, line } = yield* this.ending.mover === this.#obviousSide
      ? this.#afterObvious(entry, depth, alpha, beta)
      : this.#tryAll(entry, depth, alpha, beta);
    if (isFloor) entry.floor = Math.max(entry.floor, margin);
    if (isCeiling) entry.ceiling = Math.min(entry.ceiling, margin);
    entry.least = margin > alpha ? margin : -UNBOUNDED;
    entry.most = margin < beta ? margin : UNBOUNDED;
    entry.depth = Math.max(0, depth);
    entry.round = this.#round;
    return { margin, isFloor, isCeiling, line };
  }

  #entry(): Entry {
    const { key, check } = this.ending;
    let entry = this.#entries.get(key);
    if (entry?.check === check) return entry;
    if (this.#entries.size >= MOST_ENTRIES) this.#entries.clear();
    this.#entries.set(key, (entry = new Entry(check)));
    return entry;
  }

  *#pause(): Work<void> {
    for (yield; this.#playsCounted + PLAYS_IN_SEARCH <= this.ending.playsListed; yield)
      this.#playsCounted += PLAYS_IN_SEARCH;
  }

  *#afterObvious(entry: Entry, depth: number, alpha: number, beta: number): Work<Outcome> {
    const { mover, other } = this.ending;
    const equityOf = (step: Step): number =>
      step
        ? step.score + lastTilesLeave(mover.pointsOf[mover.held ^ step.used], step.used === mover.held, other.points)
        : -UNBOUNDED;
    yield* this.#pause();
    entry.best ??= this.ending
      .playsOf(mover)
      .reduce<Step>((best, play) => (equityOf(play) > equityOf(best) ? play : best), null);
    return yield* this.after(entry.best, depth + 1, alpha, beta);
  }

  *#tryAll(entry: Entry, depth: number, alpha: number, beta: number): Work<Outcome> {
    const { ending } = this;
    let best: Outcome = { margin: -UNBOUNDED, isFloor: false, isCeiling: false, line: null };
    let ceiling = -UNBOUNDED;
    /** Returns whether the step is good enough to stop at. */
    const note = (step: Step, outcome: Outcome): boolean => {
      ceiling = Math.max(ceiling, outcome.isCeiling ? outcome.margin : UNBOUNDED);
      if (outcome.margin > Math.max(alpha, best.margin)) entry.best = step;
      if (outcome.margin > best.margin) best = outcome;
      return best.margin >= beta;
    };
    const cutOff = (): Outcome => ({ margin: best.margin, isFloor: best.isFloor, isCeiling: false, line: null });

    // What was best before is tried without listing any plays, and going out without listing the other player's.
    const known = entry.best;
    if (known !== undefined && note(known, yield* this.after(known, depth, alpha, beta))) return cutOff();
    yield* this.#pause();
    const plays = ending.playsOf(ending.mover);
    let out: Step = null;
    for (const play of plays) if (play.used === ending.mover.held && (!out || play.score > out.score)) out = play;
    if (out && note(out, yield* this.after(out, depth, alpha, beta))) return cutOff();

    const choices = new Choices(ending, plays);
    let width = depth > 0 ? STEPS_IN_FIRST_ROUND * WIDENING ** (this.#round - 1) : known === undefined ? 1 : 0;
    for (; ; width--) {
      const toBeat = Math.max(alpha, best.margin);
      // An obvious player may miss a way to go out, so then no step has a ceiling.
      const step = choices.take(this.#obviousSide ? -UNBOUNDED : toBeat);
      if (step === undefined) break;
      if (width === 0) {
        ceiling = UNBOUNDED;
        break;
      }
      const isFirst = best.margin === -UNBOUNDED;
      const outcome = yield* isFirst
        ? this.after(step, depth, toBeat, beta)
        : this.afterLikelyWorse(step, depth, toBeat, beta);
      if (note(step, outcome)) return cutOff();
    }
    const margin = Math.max(best.margin, choices.mostDropped);
    return { margin, isFloor: best.isFloor && margin === best.margin, isCeiling: ceiling <= margin, line: best.line };
  }
}
