// With the bag empty, both racks of a two-player game are known, so best play is a search for the largest final margin.
// This is negamax with alpha-beta pruning, a transposition table and iterative deepening.
//
// Every line is followed to the end of the game, and depth counts how far it may stray from the likeliest moves: the
// further down the order a move is, the more it uses up. So a forced pass costs nothing, and at depth 0 only one line
// is left. A result may be an estimate, and each says which of its bounds are proven.
import type { FoundPlay } from '../../solver/found-play';
import type { SearchContext } from '../../solver/move-generator';
import { endgameLeaveValue } from '../equity/equity';
import type { SimState } from '../simulation/sim-state';
import type { Work } from '../threads/budget';
import { EndgameState, idOf, type EndgameMove } from './endgame-state';
import type { BestPlays } from './line-cache';
import { MovePicker } from './move-picker';
import { Claims, type SharedMemory } from './sharing';
import type { Side } from './side';
import { TranspositionTable, UNBOUNDED, type Transposition } from './transpositions';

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

export interface SearchOptions {
  /** The player who is not to move always makes the move with the most equity. */
  readonly expectsObviousReplies?: boolean;
  /** For the true margin of a first pass that may be a mistake. Otherwise a pass in reply is taken to end the game. */
  readonly mayPlayAfterPass?: boolean;
  /** For a search that other threads are making too. */
  readonly shared?: SharedMemory;
}

export const isProven = ({ isLowerBound, isUpperBound }: SearchResult): boolean => isLowerBound && isUpperBound;

const resultOf = (margin: number, isLowerBound: boolean, isUpperBound: boolean, line: Line = null): SearchResult => ({
  margin,
  isLowerBound,
  isUpperBound,
  line,
});

const NOTHING = resultOf(-UNBOUNDED, false, false);

/** What is known of a position, if that puts its margin outside the window. */
function cutoffIn(entry: Transposition, depth: number, alpha: number, beta: number): SearchResult | null {
  const { lowerBound, upperBound, likelyLower, likelyUpper } = entry;
  let margin;
  if (lowerBound >= beta) margin = lowerBound;
  else if (upperBound <= alpha) margin = upperBound;
  else if (entry.depth >= depth && likelyLower >= beta) margin = likelyLower;
  else if (entry.depth >= depth && likelyUpper <= alpha) margin = likelyUpper;
  else return null;
  return resultOf(margin, margin <= lowerBound, margin >= upperBound);
}

/** The depth that it costs to try a move twice as far down the order, and the depth that an iteration adds. */
const DEPTH = { ofDoubling: 8, ofIteration: 16 };
const COSTS = Array.from({ length: 1024 }, (_, place) => Math.round(DEPTH.ofDoubling * Math.log2(place + 1)));
/** The depth that it costs to try the move at this place in the order, counting from 0. */
export const costOf = (place: number): number => COSTS[Math.min(place, COSTS.length - 1)];

/** For the budget: a position takes as long as listing this many plays, and a search as long as listing that many. */
const PLAYS_IN = { position: 20, search: 140 };

function bestOutOf({ plays, count }: BestPlays, held: number): EndgameMove {
  let out: EndgameMove = null;
  for (let at = 0; at < count; at++)
    if (plays[at].used === held && (!out || plays[at].score > out.score)) out = plays[at];
  return out;
}

export class EndgameSearch {
  readonly endgame: EndgameState;
  readonly claims: Claims;
  readonly #transpositions: TranspositionTable;
  readonly #obviousSide: Side | null;
  #depth = 0;
  #playsCounted = 0;

  constructor(context: SearchContext, state: SimState, options: SearchOptions = {}) {
    const { expectsObviousReplies, mayPlayAfterPass, shared } = options;
    this.endgame = new EndgameState(context, state, mayPlayAfterPass);
    this.claims = new Claims(this.endgame, shared?.claims);
    this.#transpositions = new TranspositionTable(shared?.transpositions);
    this.#obviousSide = expectsObviousReplies ? this.endgame.other : null;
  }

  /** Begins the next iteration, and returns its depth. */
  deepen(): number {
    return (this.#depth += DEPTH.ofIteration);
  }

  /** Every play of the present position that goes out, and then the other moves that are not pruned. */
  *movesThatMayBeat(toBeat: () => number): Generator<{ move: EndgameMove }> {
    const { mover } = this.endgame;
    const plays = this.endgame.bestPlaysOf(mover);
    const outs = plays.plays.slice(0, plays.count).filter(({ used }) => used === mover.held);
    const picker = this.#pickerFor(plays, toBeat(), UNBOUNDED);
    for (const head of outs) for (let move: EndgameMove = head; move; move = move.alike) yield { move };
    for (let move; (move = picker.take(toBeat())) !== undefined;) yield { move };
  }

  *after(move: EndgameMove, depth: number, alpha = -UNBOUNDED, beta = UNBOUNDED): Work<SearchResult> {
    const { endgame } = this;
    const score = move ? move.score : 0;
    const leftovers = endgame.make(move);
    const reply =
      leftovers === null ? yield* this.best(depth, score - beta, score - alpha) : resultOf(0 - leftovers, true, true);
    const margin = score - reply.margin;
    const line = margin > alpha && margin < beta ? { play: move && endgame.toFoundPlay(move), rest: reply.line } : null;
    endgame.unmake(move);
    return resultOf(margin, reply.isUpperBound, reply.isLowerBound, line);
  }

  /** Like `after`, but first tries a null window and `cost` less depth, which is quicker if the move fails `alpha`. */
  *afterLikelyWorse(
    move: EndgameMove,
    depth: number,
    cost: number,
    alpha: number,
    beta = UNBOUNDED,
  ): Work<SearchResult> {
    let probe = yield* this.after(move, Math.max(0, depth - cost), alpha, alpha + 1);
    if (probe.margin > alpha && !probe.isLowerBound && cost > 0)
      probe = yield* this.after(move, depth, alpha, alpha + 1);
    return probe.margin <= alpha || probe.margin >= beta ? probe : yield* this.after(move, depth, alpha, beta);
  }

  *best(depth: number, alpha = -UNBOUNDED, beta = UNBOUNDED): Work<SearchResult> {
    const { endgame } = this;
    const { key, check } = endgame;
    const entry = this.#transpositions.get(key, check);
    const known = cutoffIn(entry, depth, alpha, beta);
    this.#playsCounted -= known ? 1 : PLAYS_IN.position;
    for (; this.#playsCounted + PLAYS_IN.search <= endgame.playsListed; yield) this.#playsCounted += PLAYS_IN.search;
    if (known) return known;

    const result = yield* endgame.mover === this.#obviousSide
      ? this.after(this.#obviousMove(), depth, alpha, beta)
      : this.#tryAll(entry, depth, alpha, beta);
    const { margin } = result;
    if (result.isLowerBound) entry.lowerBound = Math.max(entry.lowerBound, margin);
    if (result.isUpperBound) entry.upperBound = Math.min(entry.upperBound, margin);
    entry.likelyLower = margin > alpha ? margin : -UNBOUNDED;
    entry.likelyUpper = margin < beta ? margin : UNBOUNDED;
    entry.depth = depth;
    this.#transpositions.set(key, check, entry);
    return result;
  }

  /** An opponent who makes the obvious reply may miss a way to go out, so then nothing can be pruned. */
  #pickerFor(plays: BestPlays, toBeat: number, goal: number): MovePicker {
    return new MovePicker(this.endgame, plays, toBeat, goal, this.#obviousSide === null);
  }

  #obviousMove(): EndgameMove {
    const { mover, other } = this.endgame;
    const { plays, count } = this.endgame.bestPlaysOf(mover);
    let obvious: EndgameMove = null;
    for (let at = 0, most = -UNBOUNDED; at < count; at++) {
      const { score, used } = plays[at];
      const equity = score + endgameLeaveValue(mover.pointsOf[mover.held ^ used], used === mover.held, other.points);
      if (equity > most) [obvious, most] = [plays[at], equity];
    }
    return obvious;
  }

  *#tryAll(entry: Transposition, depth: number, alpha: number, beta: number): Work<SearchResult> {
    const { endgame, claims } = this;
    const { mover, other } = endgame;
    let best = NOTHING;
    let upperBound = -UNBOUNDED;
    /** Records a move's result, and returns whether it causes a beta cutoff. */
    const record = (move: EndgameMove, result: SearchResult): boolean => {
      upperBound = Math.max(upperBound, result.isUpperBound ? result.margin : UNBOUNDED);
      if (result.margin > Math.max(alpha, best.margin)) entry.best = idOf(move);
      if (result.margin > best.margin) best = result;
      return best.margin >= beta;
    };
    const cutOff = (): SearchResult => resultOf(best.margin, best.isLowerBound, false);

    // Cheap cutoffs first: the stored best move needs one line's plays, and going out needs none of the opponent's.
    const known = endgame.moveWith(entry.best);
    if (known !== undefined && record(known, yield* this.after(known, depth, alpha, beta))) return cutOff();
    const plays = endgame.bestPlaysOf(mover);
    if (plays.count === 0) return yield* this.after(null, depth, alpha, beta);
    const out = bestOutOf(plays, mover.held);
    if (out && out.score + 2 * other.points >= beta) return resultOf(out.score + 2 * other.points, true, false);
    if (out) record(out, yield* this.after(out, depth, alpha, beta));

    const picker = this.#pickerFor(plays, Math.max(alpha, best.margin), beta);
    const putOff: [EndgameMove, number][] = [];
    for (let place = 0, move; (move = picker.take(Math.max(alpha, best.margin))) !== undefined; place++) {
      const cost = costOf(place);
      if (cost > depth) {
        upperBound = UNBOUNDED;
        break;
      }
      if (place > 0 && !claims.claim(move)) {
        putOff.push([move, cost]);
        continue;
      }
      const result = yield* best === NOTHING
        ? this.after(move, depth, alpha, beta)
        : this.afterLikelyWorse(move, depth, cost, Math.max(alpha, best.margin), beta);
      claims.release(move);
      if (record(move, result)) return cutOff();
    }
    for (const [move, cost] of putOff)
      if (record(move, yield* this.afterLikelyWorse(move, depth, cost, Math.max(alpha, best.margin), beta)))
        return cutOff();

    const margin = Math.max(best.margin, picker.bestPruned);
    return resultOf(margin, best.isLowerBound && margin === best.margin, upperBound <= margin, best.line);
  }
}
