// The opponent's best plays in an endgame, and which of them each of the mover's plays would block.
import { LARGEST_BOARD } from '../../editions/edition';
import type { BarePlay } from '../../solver/bare-play';
import { lowestBit } from '../../words/graph';
import type { EndgameState, EndgameMove } from './endgame-state';

const isSamePlace = (a: BarePlay, b: BarePlay): boolean =>
  a.square === b.square && a.stride === b.stride && a.laid === b.laid;

/** The top few plays by some value, the best first, with at most one on the same squares. */
export class Threats {
  readonly plays: BarePlay[] = [];
  readonly #values: number[] = [];
  /** Where this list's plays begin in a mask of blocked threats. */
  firstBit = 0;

  constructor(readonly most: number) {}

  add(play: BarePlay, value: number): void {
    const { plays, most } = this;
    const values = this.#values;
    if (plays.length === most && value <= values[most - 1]) return;
    let at = 0;
    while (at < plays.length && !isSamePlace(plays[at], play)) at++;
    if (at === most) at--;
    else if (at < plays.length && values[at] >= value) return;
    for (; at > 0 && values[at - 1] < value; at--) {
      plays[at] = plays[at - 1];
      values[at] = values[at - 1];
    }
    plays[at] = play;
    values[at] = value;
  }

  /** The value of the best play that is not in the mask `blocked`. */
  bestLeft(blocked: number): number | undefined {
    const at = lowestBit(~(blocked >> this.firstBit));
    return at < this.#values.length ? this.#values[at] : undefined;
  }

  /** Like `bestLeft`, but if all are blocked it guesses half the weakest's value. `none` is for an empty list. */
  likelyLeft(blocked: number, none: number): number {
    return this.bestLeft(blocked) ?? (this.#values.length === 0 ? none : this.#values[this.#values.length - 1] >> 1);
  }
}

const blockedBy = new Int32Array(LARGEST_BOARD ** 2);

/** Gives each of up to 31 threats a bit. The result maps a move to the bits that it blocks, until the next call. */
export function markThreats(endgame: EndgameState, kinds: readonly Threats[]): (move: EndgameMove) => number {
  blockedBy.fill(0);
  let bit = 0;
  const mark = (square: number): number => (blockedBy[square] |= 1 << bit);
  for (const threats of kinds) {
    threats.firstBit = bit;
    for (const play of threats.plays) {
      endgame.eachSquareOf(play, mark);
      bit++;
    }
  }
  return blockedByMove;
}

function blockedByMove(move: EndgameMove): number {
  if (move === null) return 0;
  let blocked = 0;
  for (let rest = move.laid; rest !== 0; rest &= rest - 1)
    blocked |= blockedBy[move.square + lowestBit(rest) * move.stride];
  return blocked;
}
