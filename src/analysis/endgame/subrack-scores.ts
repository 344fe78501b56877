// What each part of a rack could score on an endgame's board as it stands, for estimates of the turns to come.
import type { BarePlay } from '../../solver/bare-play';
import { MOST_SUBRACKS } from '../../solver/subracks';
import type { BestPlays } from './line-cache';
import type { Side } from './side';
import { UNBOUNDED } from './transpositions';

/** How many plays to keep for each subrack, each from a different line. */
const TOPS = 3;

export class SubrackScores {
  /** The score for laying all of it in one turn, or less than 0 if that cannot be done. */
  readonly forAll = new Int32Array(MOST_SUBRACKS);
  /** The score for laying some, less twice the points of the rest. */
  readonly forSome = new Int32Array(MOST_SUBRACKS);
  /** The number of its best plays that `top` has. */
  readonly counts = new Int32Array(MOST_SUBRACKS);
  readonly #tops = new Int32Array(MOST_SUBRACKS * TOPS);
  #plays: readonly BarePlay[] = [];

  read({ held, canonical, pointsOf }: Side, { plays, count }: BestPlays): void {
    const { forAll, forSome, counts } = this;
    const tops = this.#tops;
    this.#plays = plays;
    for (let subrack = held; subrack !== 0; subrack = (subrack - 1) & held) counts[subrack] = 0;
    for (let index = 0; index < count; index++) {
      const { used, score } = plays[index];
      let at = counts[used];
      if (at < TOPS) counts[used]++;
      for (; at > 0 && this.top(used, at - 1).score < score; at--)
        if (at < TOPS) tops[used * TOPS + at] = tops[used * TOPS + at - 1];
      if (at < TOPS) tops[used * TOPS + at] = index;
    }
    // Smaller subracks come first, since the larger ones build on them.
    for (let subrack = held & -held; subrack !== 0; subrack = (subrack - held) & held) {
      let best = (forAll[subrack] =
        counts[canonical[subrack]] === 0 ? -UNBOUNDED : this.top(canonical[subrack], 0).score);
      for (let rest = subrack; rest !== 0; rest &= rest - 1)
        best = Math.max(best, forSome[subrack ^ (rest & -rest)] - 2 * pointsOf[rest & -rest]);
      forSome[subrack] = best;
    }
  }

  top(subrack: number, place: number): BarePlay {
    return this.#plays[this.#tops[subrack * TOPS + place]];
  }

  /** Makes `forSome` the most that a subrack brings over any number of turns, each of which is worth `perTurn` too. */
  spreadOverTurns(held: number, perTurn: number): void {
    const { forAll, forSome } = this;
    for (let subrack = held & -held; subrack !== 0; subrack = (subrack - held) & held) {
      for (let part = subrack; part !== 0; part = (part - 1) & subrack)
        forSome[subrack] = Math.max(forSome[subrack], forAll[part] + perTurn + forSome[subrack ^ part]);
    }
  }
}
