// What can be said of the mover's steps without making them, from both players' plays on the board as it stands.
//
// A step that leaves the other player a way to go out has a certain ceiling, which settles most steps unsearched. The
// rest are ordered by a guess at the next two or three turns.
import type { BarePlay } from '../../solver/bare-play';
import { MOST_SUBRACKS } from '../../solver/subracks';
import { UNBOUNDED, type Ending, type Side, type Step } from './ending';
import { spoiler, Threats } from './threats';

const MOST_THREATS = { outs: 16, others: 6 };
/** About what it is worth to be the one who goes out. */
const WORTH_OF_GOING_OUT = 10;

/** The best that each part of a rack can do in one turn. */
class Scores {
  /** The score for laying all of it, or less than 0 if that cannot be done. */
  readonly forAll = new Int32Array(MOST_SUBRACKS);
  /** The score for laying some, less twice the points of the rest. */
  readonly forSome = new Int32Array(MOST_SUBRACKS);

  read({ held, sameAs, pointsOf }: Side, plays: readonly BarePlay[]): void {
    const { forAll, forSome } = this;
    for (let part = held; part !== 0; part = (part - 1) & held) forAll[sameAs[part]] = -UNBOUNDED;
    for (const { used, score } of plays) forAll[sameAs[used]] = Math.max(forAll[sameAs[used]], score);
    // The smaller parts come first.
    for (let part = held & -held; part !== 0; part = (part - held) & held) {
      let best = (forAll[part] = forAll[sameAs[part]]);
      for (let rest = part; rest !== 0; rest &= rest - 1)
        best = Math.max(best, forSome[part ^ (rest & -rest)] - 2 * pointsOf[rest & -rest]);
      forSome[part] = best;
    }
  }
}

const [own, theirs] = [new Scores(), new Scores()];

/** The plays that go out, and the others by their worth if the mover goes out straight afterwards, and if not. */
function threatsIn(ending: Ending): { outs: Threats; lasts: Threats; firsts: Threats } {
  const { held, pointsOf } = ending.other;
  const replies = ending.playsOf(ending.other);
  theirs.read(ending.other, replies);
  const outs = new Threats(MOST_THREATS.outs);
  const lasts = new Threats(MOST_THREATS.others);
  const firsts = new Threats(MOST_THREATS.others);
  for (const reply of replies) {
    const kept = held ^ reply.used;
    if (kept === 0) outs.add(reply, reply.score);
    else {
      const next =
        theirs.forAll[kept] >= 0 ? theirs.forAll[kept] + WORTH_OF_GOING_OUT : theirs.forSome[kept] - WORTH_OF_GOING_OUT;
      lasts.add(reply, reply.score + 2 * pointsOf[reply.used]);
      firsts.add(reply, reply.score + next);
    }
  }
  return { outs, lasts, firsts };
}

/** The mover's plays that do not go out, and the pass. */
export class Choices {
  /** The most that any step that was dropped could bring. */
  mostDropped = -UNBOUNDED;
  readonly #steps: Step[];
  readonly #guesses: number[] = [];
  readonly #ceilings: number[] = [];
  #count: number;

  constructor(ending: Ending, plays: readonly BarePlay[]) {
    const { mover, other } = ending;
    const { outs, lasts, firsts } = threatsIn(ending);
    const spoiledBy = spoiler(ending, [outs, lasts, firsts]);
    own.read(mover, plays);
    this.#steps = plays.filter(({ used }) => used !== mover.held);
    this.#count = this.#steps.push(null);
    for (const step of this.#steps) {
      const score = step ? step.score : 0;
      const kept = step ? mover.held ^ step.used : mover.held;
      const spoiled = spoiledBy(step);
      const out = ending.stallsAfter(step) ? undefined : outs.bestLeft(spoiled);
      const ceiling = out === undefined ? UNBOUNDED : score - out - 2 * mover.pointsOf[kept];
      const afterwards =
        own.forAll[kept] >= 0
          ? own.forAll[kept] + 2 * other.points - lasts.likelyLeft(spoiled, 0)
          : own.forSome[kept] + WORTH_OF_GOING_OUT - firsts.likelyLeft(spoiled, -2 * other.points);
      this.#ceilings.push(ceiling);
      this.#guesses.push(Math.min(score + afterwards, ceiling));
    }
  }

  /** Drops the steps that cannot bring more than `toBeat`, and takes out the likeliest of the rest. */
  take(toBeat: number): Step | undefined {
    const guesses = this.#guesses;
    let likeliest = 0;
    for (let at = 0; at < this.#count;) {
      if (this.#ceilings[at] <= toBeat) {
        this.mostDropped = Math.max(this.mostDropped, this.#ceilings[at]);
        this.#remove(at);
      } else if (guesses[at++] > guesses[likeliest]) likeliest = at - 1;
    }
    return this.#count === 0 ? undefined : this.#remove(likeliest);
  }

  #remove(at: number): Step {
    const step = this.#steps[at];
    const last = --this.#count;
    this.#steps[at] = this.#steps[last];
    this.#guesses[at] = this.#guesses[last];
    this.#ceilings[at] = this.#ceilings[last];
    return step;
  }
}
