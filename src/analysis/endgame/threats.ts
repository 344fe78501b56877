// The waiting player's best plays, and which of them a step of the mover's would spoil.
import { LARGEST_BOARD } from '../../editions/edition';
import type { BarePlay } from '../../solver/bare-play';
import { lowestBit } from '../../words/graph';
import type { Ending, Step } from './ending';

const isSamePlace = (a: BarePlay, b: BarePlay): boolean =>
  a.square === b.square && a.step === b.step && a.laid === b.laid;

/** The few plays that are worth most in some way, with only one in each place. */
export class Threats {
  readonly plays: BarePlay[] = [];
  readonly #worths: number[] = [];
  /** Its plays' bits, among those of all threats, begin here. */
  firstBit = 0;

  constructor(readonly most: number) {}

  add(play: BarePlay, worth: number): void {
    const { plays, most } = this;
    const worths = this.#worths;
    if (plays.length === most && worth <= worths[most - 1]) return;
    let at = 0;
    while (at < plays.length && !isSamePlace(plays[at], play)) at++;
    if (at === most) at--;
    else if (at < plays.length && worths[at] >= worth) return;
    for (; at > 0 && worths[at - 1] < worth; at--) {
      plays[at] = plays[at - 1];
      worths[at] = worths[at - 1];
    }
    plays[at] = play;
    worths[at] = worth;
  }

  /** The worth of the best that is not among the `spoiled`. */
  bestLeft(spoiled: number): number | undefined {
    const at = lowestBit(~(spoiled >> this.firstBit));
    return at < this.#worths.length ? this.#worths[at] : undefined;
  }

  /** The same, but it supposes that there are lesser plays besides. `none` is for a player who has no play at all. */
  likelyLeft(spoiled: number, none: number): number {
    return this.bestLeft(spoiled) ?? (this.#worths.length === 0 ? none : this.#worths[this.#worths.length - 1] >> 1);
  }
}

const spoiledBy = new Int32Array(LARGEST_BOARD ** 2);

/** Gives each of up to 31 threats a bit. What it returns gives the bits that a step spoils, until it is called again. */
export function spoiler(ending: Ending, kinds: readonly Threats[]): (step: Step) => number {
  spoiledBy.fill(0);
  let bit = 0;
  const mark = (square: number): number => (spoiledBy[square] |= 1 << bit);
  for (const threats of kinds) {
    threats.firstBit = bit;
    for (const play of threats.plays) {
      ending.eachSquareOf(play, mark);
      bit++;
    }
  }
  return spoiledByStep;
}

function spoiledByStep(step: Step): number {
  if (step === null) return 0;
  let spoiled = 0;
  for (let rest = step.laid; rest !== 0; rest &= rest - 1)
    spoiled |= spoiledBy[step.square + lowestBit(rest) * step.step];
  return spoiled;
}
