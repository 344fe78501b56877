// The opponent's best plays in an endgame, and which of them each of the mover's plays would block.
import { LARGEST_BOARD } from '../../editions/edition';
import type { BarePlay } from '../../solver/bare-play';
import { lowestBit } from '../../words/graph';
import type { EndgameState, EndgameMove } from './endgame-state';

const isSamePlace = (a: BarePlay, b: BarePlay): boolean =>
  a.square === b.square && a.stride === b.stride && a.laid === b.laid;

/** The top few plays by some value, the best first, with at most one on the same squares. */
class Threats {
  readonly plays: BarePlay[] = [];
  count = 0;
  readonly #values: Int32Array;

  /** `firstBit` is where this list's plays begin in a mask of blocked threats, which has room for 31. */
  constructor(
    readonly most: number,
    readonly firstBit: number,
  ) {
    this.#values = new Int32Array(most);
  }

  clear(): void {
    this.count = 0;
  }

  add(play: BarePlay, value: number): void {
    const { plays, most, count } = this;
    const values = this.#values;
    if (count === most && value <= values[most - 1]) return;
    let at = 0;
    while (at < count && !isSamePlace(plays[at], play)) at++;
    if (at === most) at--;
    else if (at === count) this.count++;
    else if (values[at] >= value) return;
    for (; at > 0 && values[at - 1] < value; at--) {
      plays[at] = plays[at - 1];
      values[at] = values[at - 1];
    }
    plays[at] = play;
    values[at] = value;
  }

  /** The value of the best play that is not in the mask `blocked`, or else `none`. */
  bestLeft(blocked: number, none: number): number {
    const at = lowestBit(~(blocked >> this.firstBit));
    return at < this.count ? this.#values[at] : none;
  }

  /** Like `bestLeft`, but if all are blocked it guesses half the weakest's value. `none` is for an empty list. */
  likelyLeft(blocked: number, none: number): number {
    return this.count === 0 ? none : this.bestLeft(blocked, this.#values[this.count - 1] >> 1);
  }
}

// The opponent's best replies: `outs` go out, and the rest are ranked twice. `lasts` supposes that the mover goes out
// straight afterwards, and `firsts` that the opponent gets another turn.
export const outs = new Threats(16, 0);
export const lasts = new Threats(6, outs.most);
export const firsts = new Threats(6, outs.most + lasts.most);

const SQUARES = LARGEST_BOARD ** 2;
/** The threats that a tile would block: on each square, and then anywhere in each line. */
const marks = new Int32Array(SQUARES + 2 * LARGEST_BOARD);

export function clearThreats(): void {
  marks.fill(0);
}

/** Marks each square on which the plays' legality and score depend: the empty ones that they fill, or that end their words. */
export function markThreats({ cells, context }: EndgameState, { plays, count, firstBit }: Threats): void {
  const { size } = context.edition;
  for (let index = 0; index < count; index++) {
    const { square, stride, length, laid } = plays[index];
    const bit = 1 << (firstBit + index);
    const isAcross = stride === 1;
    const line = isAcross ? (square / size) | 0 : square % size;
    const start = isAcross ? square % size : (square / size) | 0;
    const across = isAcross ? size : 1;
    const lines = SQUARES + (isAcross ? 0 : size);
    const crossings = SQUARES + (isAcross ? size : 0) + start;
    marks[lines + line] |= bit;
    const ends = (start > 0 ? 1 : 0) | (start + length < size ? 2 << length : 0);
    for (let rest = (laid << 1) | ends; rest !== 0; rest &= rest - 1) {
      const place = lowestBit(rest) - 1;
      marks[square + place * stride] |= bit;
      marks[crossings + place] |= bit;
    }
    for (let rest = laid; rest !== 0; rest &= rest - 1) {
      for (let step = -1; step <= 1; step += 2) {
        let at = square + lowestBit(rest) * stride + step * across;
        let other = line + step;
        for (; other >= 0 && other < size && cells[at] !== 0; other += step) at += step * across;
        if (other < 0 || other >= size) continue;
        marks[at] |= bit;
        marks[lines + other] |= bit;
      }
    }
  }
}

/** The marked threats that some play along that line might block. */
export function blockedIn(line: number): number {
  return marks[SQUARES + line];
}

export function blockedBy(move: EndgameMove): number {
  if (move === null) return 0;
  let blocked = 0;
  for (let rest = move.laid; rest !== 0; rest &= rest - 1)
    blocked |= marks[move.square + lowestBit(rest) * move.stride];
  return blocked;
}
