// Move ordering and pruning for the endgame search, from both players' plays on the current board.
//
// If a move leaves the opponent a way to go out, that gives an upper bound on its margin, which prunes most moves
// without a search. The rest are ordered by an estimate of the next two or three turns.
import type { BarePlay } from '../../solver/bare-play';
import { MOST_SUBRACKS } from '../../solver/subracks';
import { UNBOUNDED, type EndgameState, type Side, type EndgameMove } from './endgame-state';
import { markThreats, Threats } from './threats';

const MOST_THREATS = { outs: 16, others: 6 };
/** About what it is worth to be the one who goes out. */
const VALUE_OF_GOING_OUT = 10;

/** The best that each subrack can score in one turn. */
class SubrackScores {
  /** The score for laying all of it, or less than 0 if that cannot be done. */
  readonly forAll = new Int32Array(MOST_SUBRACKS);
  /** The score for laying some, less twice the points of the rest. */
  readonly forSome = new Int32Array(MOST_SUBRACKS);

  read({ held, canonical, pointsOf }: Side, plays: readonly BarePlay[]): void {
    const { forAll, forSome } = this;
    for (let subrack = held; subrack !== 0; subrack = (subrack - 1) & held) forAll[canonical[subrack]] = -UNBOUNDED;
    for (const { used, score } of plays) forAll[canonical[used]] = Math.max(forAll[canonical[used]], score);
    // Smaller subracks come first, since the larger ones build on them.
    for (let subrack = held & -held; subrack !== 0; subrack = (subrack - held) & held) {
      let best = (forAll[subrack] = forAll[canonical[subrack]]);
      for (let rest = subrack; rest !== 0; rest &= rest - 1)
        best = Math.max(best, forSome[subrack ^ (rest & -rest)] - 2 * pointsOf[rest & -rest]);
      forSome[subrack] = best;
    }
  }
}

const [own, theirs] = [new SubrackScores(), new SubrackScores()];

/**
 * The opponent's best replies: `outs` go out, and the rest are ranked twice. `lasts` supposes that the mover goes out
 * straight afterwards, and `firsts` that the opponent gets another turn.
 */
function threatsIn(endgame: EndgameState): { outs: Threats; lasts: Threats; firsts: Threats } {
  const { held, pointsOf } = endgame.other;
  const replies = endgame.playsOf(endgame.other);
  theirs.read(endgame.other, replies);
  const outs = new Threats(MOST_THREATS.outs);
  const lasts = new Threats(MOST_THREATS.others);
  const firsts = new Threats(MOST_THREATS.others);
  for (const reply of replies) {
    const kept = held ^ reply.used;
    if (kept === 0) outs.add(reply, reply.score);
    else {
      const next =
        theirs.forAll[kept] >= 0 ? theirs.forAll[kept] + VALUE_OF_GOING_OUT : theirs.forSome[kept] - VALUE_OF_GOING_OUT;
      lasts.add(reply, reply.score + 2 * pointsOf[reply.used]);
      firsts.add(reply, reply.score + next);
    }
  }
  return { outs, lasts, firsts };
}

/** Hands out the mover's pass and plays, the most promising first. Plays that go out are left to the caller. */
export class MovePicker {
  /** The highest upper bound of any move that was pruned. */
  bestPruned = -UNBOUNDED;
  readonly #moves: EndgameMove[];
  readonly #guesses: number[] = [];
  readonly #upperBounds: number[] = [];
  #count: number;

  constructor(endgame: EndgameState, plays: readonly BarePlay[]) {
    const { mover, other } = endgame;
    const { outs, lasts, firsts } = threatsIn(endgame);
    const blockedBy = markThreats(endgame, [outs, lasts, firsts]);
    own.read(mover, plays);
    this.#moves = plays.filter(({ used }) => used !== mover.held);
    this.#count = this.#moves.push(null);
    for (const move of this.#moves) {
      const score = move ? move.score : 0;
      const kept = move ? mover.held ^ move.used : mover.held;
      const blocked = blockedBy(move);
      const out = endgame.stallsAfter(move) ? undefined : outs.bestLeft(blocked);
      const upperBound = out === undefined ? UNBOUNDED : score - out - 2 * mover.pointsOf[kept];
      const afterwards =
        own.forAll[kept] >= 0
          ? own.forAll[kept] + 2 * other.points - lasts.likelyLeft(blocked, 0)
          : own.forSome[kept] + VALUE_OF_GOING_OUT - firsts.likelyLeft(blocked, -2 * other.points);
      this.#upperBounds.push(upperBound);
      this.#guesses.push(Math.min(score + afterwards, upperBound));
    }
  }

  /** Prunes the moves that cannot beat `toBeat`, then removes and returns the most promising of the rest. */
  take(toBeat: number): EndgameMove | undefined {
    const guesses = this.#guesses;
    let likeliest = 0;
    for (let at = 0; at < this.#count;) {
      if (this.#upperBounds[at] <= toBeat) {
        this.bestPruned = Math.max(this.bestPruned, this.#upperBounds[at]);
        this.#remove(at);
      } else if (guesses[at++] > guesses[likeliest]) likeliest = at - 1;
    }
    return this.#count === 0 ? undefined : this.#remove(likeliest);
  }

  #remove(at: number): EndgameMove {
    const move = this.#moves[at];
    const last = --this.#count;
    this.#moves[at] = this.#moves[last];
    this.#guesses[at] = this.#guesses[last];
    this.#upperBounds[at] = this.#upperBounds[last];
    return move;
  }
}
