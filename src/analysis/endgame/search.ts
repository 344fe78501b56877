// With the bag empty, both racks of a two-player game are known, so best play is a search for the largest final margin.
// This is negamax with alpha-beta pruning, a transposition table and iterative deepening.
//
// Each iteration looks deeper and tries more moves in each position. Past its depth it follows only the most promising
// move to the end of the game. So a result may be an estimate, and each says which of its bounds are proven. Proven
// bounds hold for all later iterations, and estimates only for their own.
import type { FoundPlay } from '../../solver/found-play';
import type { SearchContext } from '../../solver/move-generator';
import type { Work } from '../threads/budget';
import { endgameLeaveValue } from '../equity/equity';
import type { SimState } from '../simulation/sim-state';
import { MovePicker } from './move-picker';
import { EndgameState, UNBOUNDED, type Side, type EndgameMove } from './endgame-state';

/** A principal variation, as a linked list. A null `play` is a pass. */
export type Line = { readonly play: FoundPlay | null; readonly rest: Line } | null;

export interface SearchResult {
  /** What the mover gains on the other player from here to the end of the game. */
  readonly margin: number;
  /** Whether `margin` is a proven lower bound, and a proven upper bound, of the true margin. */
  readonly isLowerBound: boolean;
  readonly isUpperBound: boolean;
  /** Null unless the margin is inside the alpha-beta window. */
  readonly line: Line;
}

export const isProven = ({ isLowerBound, isUpperBound }: SearchResult): boolean => isLowerBound && isUpperBound;

class TranspositionEntry {
  /** Proven bounds on the margin. */
  lowerBound = -UNBOUNDED;
  upperBound = UNBOUNDED;
  /** Unproven bounds, from a search to `depth` in `iteration`. */
  likelyLower = -UNBOUNDED;
  likelyUpper = UNBOUNDED;
  depth = -1;
  iteration = 0;
  best: EndgameMove | undefined = undefined;

  constructor(readonly check: number) {}

  resultWith(margin: number): SearchResult {
    return { margin, isLowerBound: margin <= this.lowerBound, isUpperBound: margin >= this.upperBound, line: null };
  }
}

const PLIES_PER_ITERATION = 2;
const FIRST_WIDTH = 10;
/** The growth in width with each iteration. A blocking play may look poor, so depth alone would never find it. */
const WIDENING = 10;
/** Listing this many plays costs the budget one extra search. Two blanks can make tens of thousands. */
const PLAYS_IN_SEARCH = 200;
const MOST_TRANSPOSITIONS = 400_000;

export class EndgameSearch {
  readonly endgame: EndgameState;
  readonly #transpositions = new Map<number, TranspositionEntry>();
  readonly #obviousSide: Side | null;
  #iteration = 0;
  #playsCounted = 0;

  /** With `expectsObviousReplies`, the player who is not to move always makes the move with the most equity. */
  constructor(context: SearchContext, state: SimState, expectsObviousReplies = false) {
    this.endgame = new EndgameState(context, state);
    this.#obviousSide = expectsObviousReplies ? this.endgame.other : null;
  }

  /** Begins the next iteration, and returns its depth. */
  deepen(): number {
    return ++this.#iteration * PLIES_PER_ITERATION;
  }

  *after(move: EndgameMove, depth: number, alpha = -UNBOUNDED, beta = UNBOUNDED): Work<SearchResult> {
    const { endgame } = this;
    const score = move ? move.score : 0;
    const leftovers = endgame.make(move);
    const reply =
      leftovers === null
        ? yield* this.best(depth - 1, score - beta, score - alpha)
        : { margin: -leftovers, isLowerBound: true, isUpperBound: true, line: null };
    const margin = score - reply.margin;
    const line = margin > alpha && margin < beta ? { play: move && endgame.toFoundPlay(move), rest: reply.line } : null;
    endgame.unmake(move);
    return { margin, isLowerBound: reply.isUpperBound, isUpperBound: reply.isLowerBound, line };
  }

  /** Like `after`, but first tries a null window, which is quicker when the move is no better than `alpha`. */
  *afterLikelyWorse(move: EndgameMove, depth: number, alpha: number, beta = UNBOUNDED): Work<SearchResult> {
    const probe = yield* this.after(move, depth, alpha, alpha + 1);
    return probe.margin <= alpha || probe.margin >= beta ? probe : yield* this.after(move, depth, alpha, beta);
  }

  *best(depth: number, alpha = -UNBOUNDED, beta = UNBOUNDED): Work<SearchResult> {
    const entry = this.#entry();
    const isCurrent = depth <= 0 ? entry.depth >= 0 : entry.depth >= depth && entry.iteration === this.#iteration;
    if (entry.lowerBound >= beta) return entry.resultWith(entry.lowerBound);
    if (entry.upperBound <= alpha) return entry.resultWith(entry.upperBound);
    if (isCurrent && entry.likelyLower >= beta) return entry.resultWith(entry.likelyLower);
    if (isCurrent && entry.likelyUpper <= alpha) return entry.resultWith(entry.likelyUpper);

    const { margin, isLowerBound, isUpperBound, line } = yield* this.endgame.mover === this.#obviousSide
      ? this.#afterObvious(entry, depth, alpha, beta)
      : this.#tryAll(entry, depth, alpha, beta);
    if (isLowerBound) entry.lowerBound = Math.max(entry.lowerBound, margin);
    if (isUpperBound) entry.upperBound = Math.min(entry.upperBound, margin);
    entry.likelyLower = margin > alpha ? margin : -UNBOUNDED;
    entry.likelyUpper = margin < beta ? margin : UNBOUNDED;
    entry.depth = Math.max(0, depth);
    entry.iteration = this.#iteration;
    return { margin, isLowerBound, isUpperBound, line };
  }

  #entry(): TranspositionEntry {
    const { key, check } = this.endgame;
    let entry = this.#transpositions.get(key);
    if (entry?.check === check) return entry;
    if (this.#transpositions.size >= MOST_TRANSPOSITIONS) this.#transpositions.clear();
    this.#transpositions.set(key, (entry = new TranspositionEntry(check)));
    return entry;
  }

  *#pause(): Work<void> {
    for (yield; this.#playsCounted + PLAYS_IN_SEARCH <= this.endgame.playsListed; yield)
      this.#playsCounted += PLAYS_IN_SEARCH;
  }

  *#afterObvious(entry: TranspositionEntry, depth: number, alpha: number, beta: number): Work<SearchResult> {
    const { mover, other } = this.endgame;
    const equityOf = (move: EndgameMove): number =>
      move
        ? move.score + endgameLeaveValue(mover.pointsOf[mover.held ^ move.used], move.used === mover.held, other.points)
        : -UNBOUNDED;
    yield* this.#pause();
    entry.best ??= this.endgame
      .playsOf(mover)
      .reduce<EndgameMove>((best, play) => (equityOf(play) > equityOf(best) ? play : best), null);
    return yield* this.after(entry.best, depth + 1, alpha, beta);
  }

  *#tryAll(entry: TranspositionEntry, depth: number, alpha: number, beta: number): Work<SearchResult> {
    const { endgame } = this;
    let best: SearchResult = { margin: -UNBOUNDED, isLowerBound: false, isUpperBound: false, line: null };
    let upperBound = -UNBOUNDED;
    /** Records a move's result, and returns whether it causes a beta cutoff. */
    const record = (move: EndgameMove, result: SearchResult): boolean => {
      upperBound = Math.max(upperBound, result.isUpperBound ? result.margin : UNBOUNDED);
      if (result.margin > Math.max(alpha, best.margin)) entry.best = move;
      if (result.margin > best.margin) best = result;
      return best.margin >= beta;
    };
    const cutOff = (): SearchResult => ({
      margin: best.margin,
      isLowerBound: best.isLowerBound,
      isUpperBound: false,
      line: null,
    });

    // Cheap cutoffs first: the stored best move needs no plays listed, and going out needs none of the opponent's.
    const known = entry.best;
    if (known !== undefined && record(known, yield* this.after(known, depth, alpha, beta))) return cutOff();
    yield* this.#pause();
    const plays = endgame.playsOf(endgame.mover);
    let out: EndgameMove = null;
    for (const play of plays) if (play.used === endgame.mover.held && (!out || play.score > out.score)) out = play;
    if (out && record(out, yield* this.after(out, depth, alpha, beta))) return cutOff();

    const picker = new MovePicker(endgame, plays);
    let width = depth > 0 ? FIRST_WIDTH * WIDENING ** (this.#iteration - 1) : known === undefined ? 1 : 0;
    for (; ; width--) {
      const toBeat = Math.max(alpha, best.margin);
      // An opponent who makes the obvious reply may miss a way to go out, so nothing can be pruned.
      const move = picker.take(this.#obviousSide ? -UNBOUNDED : toBeat);
      if (move === undefined) break;
      if (width === 0) {
        upperBound = UNBOUNDED;
        break;
      }
      const isFirst = best.margin === -UNBOUNDED;
      const result = yield* isFirst
        ? this.after(move, depth, toBeat, beta)
        : this.afterLikelyWorse(move, depth, toBeat, beta);
      if (record(move, result)) return cutOff();
    }
    const margin = Math.max(best.margin, picker.bestPruned);
    const isLowerBound = best.isLowerBound && margin === best.margin;
    return { margin, isLowerBound, isUpperBound: upperBound <= margin, line: best.line };
  }
}
