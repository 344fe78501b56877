// A player's plays in an endgame, remembered line by line. A move changes only a few of the rows and columns, and the
// same changes recur all over the search, so few lines ever need the move finder.
import type { Cells } from '../../board/cells';
import type { BarePlay } from '../../solver/bare-play';
import { moveGenerator, type SearchContext } from '../../solver/move-generator';
import { MOST_SUBRACKS } from '../../solver/subracks';
import { lowestBit } from '../../words/graph';
import type { Hashes } from './hashes';
import type { Side } from './side';

/** The low bits of a play's id are its line: a row, or the board's size plus a column. */
const LINE_BITS = 6;
export const lineOf = (id: number): number => id & ((1 << LINE_BITS) - 1);

/** Fills in a play's `id` and `places`. */
export function identify(play: BarePlay, size: number): BarePlay {
  const row = (play.square / size) | 0;
  const column = play.square - row * size;
  play.id = ((play.hash >>> (LINE_BITS + 2)) << LINE_BITS) | (play.stride === 1 ? row : size + column);
  play.places = ((1 << play.length) - 1) << (play.stride === 1 ? column : row);
  return play;
}

/** The cache starts small, since most searches are. A line's hash picks its slot. */
const SLOTS = { first: 1 << 8, growth: 8, most: 1 << 16 };
/** About 25 MB of them. */
const MOST_PLAYS_KEPT = 200_000;
// The fields of a slot. Its entry has a number of PLAYS: those of the subrack HELD, and so of any part of it too.
const [HASH, CHECK, HELD, PLAYS, FIELDS] = [0, 1, 2, 3, 4];
/** In place of PLAYS, for a line that has come only once. Its plays are kept from the second time. */
const ONLY_SEEN = -1;
const NONE: readonly BarePlay[] = [];

const bestFor = new Array<BarePlay | null>(MOST_SUBRACKS).fill(null);

/** Chains the plays that lay the same subrack, the best first, and returns the head of each chain. */
function chained(found: readonly BarePlay[], first: number, end: number): readonly BarePlay[] {
  if (first === end) return NONE;
  const subracks = [];
  for (let at = first; at < end; at++) {
    const play = found[at];
    let before = bestFor[play.used];
    if (before === null) subracks.push(play.used);
    if (before === null || before.score < play.score) {
      play.alike = before;
      bestFor[play.used] = play;
      continue;
    }
    while (before.alike !== null && before.alike.score > play.score) before = before.alike;
    play.alike = before.alike;
    before.alike = play;
  }
  const heads = subracks.map((subrack) => bestFor[subrack] as BarePlay);
  for (const subrack of subracks) bestFor[subrack] = null;
  return heads;
}

/** For each line and subrack that a side can lay there, its best play. The others follow from that by `alike`. */
export class BestPlays {
  readonly plays: BarePlay[] = [];
  count = 0;
}

/** One side's plays. */
export class LineCache {
  /** How many plays the move finder has listed. */
  playsListed = 0;
  #playsKept = 0;
  #stored = 0;
  #slots = new Int32Array(FIELDS * SLOTS.first);
  #entries = new Array<readonly BarePlay[]>(SLOTS.first).fill(NONE);
  /** Each line's last entry, with its slot's fields. Most lines are as they were, and this stays in the CPU's cache. */
  readonly #last: Int32Array;
  readonly #lastEntries: (readonly BarePlay[])[];
  readonly #bests = new BestPlays();

  /** `letters` is a mask of those that either player holds. */
  constructor(
    private readonly context: SearchContext,
    private readonly cells: Cells,
    private readonly hashes: Hashes,
    private readonly side: Side,
    private readonly letters: number,
  ) {
    const lines = 2 * context.edition.size;
    this.#last = new Int32Array(FIELDS * lines);
    this.#lastEntries = new Array<readonly BarePlay[]>(lines).fill(NONE);
  }

  /** The plays along the lines from `first` up to `end`. The next call overwrites the result. */
  bests(first = 0, end = this.#lastEntries.length): BestPlays {
    this.#update(first, end);
    const gone = ~this.side.held;
    const { plays } = this.#bests;
    let count = 0;
    for (let line = first; line < end; line++) {
      const heads = this.#lastEntries[line];
      for (let at = 0; at < heads.length; at++) if ((heads[at].used & gone) === 0) plays[count++] = heads[at];
    }
    this.#bests.count = count;
    return this.#bests;
  }

  #update(first: number, end: number): void {
    const { size } = this.context.edition;
    const { stack, top } = this.hashes;
    const { held } = this.side;
    const last = this.#last;
    const slots = this.#slots;
    let rows = 0;
    let columns = 0;
    // A line that is known for other tiles is listed again for those and these together, so that it soon serves all.
    let wanted = held;
    let oldRows = 0;
    let oldColumns = 0;
    for (let line = first, at = FIELDS * first; line < end; line++, at += FIELDS) {
      const hash = stack[top + 2 * line];
      const check = stack[top + 2 * line + 1];
      if (last[at + HASH] === hash && last[at + CHECK] === check && (held & ~last[at + HELD]) === 0) continue;
      last[at + HASH] = hash;
      last[at + CHECK] = check;
      const slot = hash & (this.#entries.length - 1);
      const known =
        slots[FIELDS * slot + HASH] === hash && slots[FIELDS * slot + CHECK] === check
          ? slots[FIELDS * slot + HELD]
          : 0;
      if ((held & ~known) === 0 && slots[FIELDS * slot + PLAYS] !== ONLY_SEEN) {
        last[at + HELD] = known;
        this.#lastEntries[line] = slots[FIELDS * slot + PLAYS] === 0 ? NONE : this.#entries[slot];
        continue;
      }
      if (known !== 0) {
        wanted |= known;
        if (line < size) oldRows |= 1 << line;
        else oldColumns |= 1 << (line - size);
      } else if (line < size) rows |= 1 << line;
      else columns |= 1 << (line - size);
    }
    if ((rows | columns) !== 0) this.#generate(rows, columns, held);
    if ((oldRows | oldColumns) !== 0) this.#generate(oldRows, oldColumns, wanted);
  }

  #generate(rows: number, columns: number, held: number): void {
    const { context, cells, side, letters } = this;
    const { size } = context.edition;
    const found = moveGenerator().barePlays(context, cells, side.rack, held, letters, rows, columns);
    this.playsListed += found.length;
    for (const play of found) identify(play, size);
    let next = 0;
    for (let firstLine = 0; firstLine <= size; firstLine += size) {
      for (let rest = firstLine === 0 ? rows : columns; rest !== 0; rest &= rest - 1) {
        const line = firstLine + lowestBit(rest);
        const first = next;
        while (next < found.length && lineOf(found[next].id) === line) next++;
        this.#store(line, held, chained(found, first, next), next - first);
      }
    }
  }

  #store(line: number, held: number, heads: readonly BarePlay[], plays: number): void {
    if (this.#playsKept > MOST_PLAYS_KEPT) this.#empty(this.#entries.length);
    if (++this.#stored > this.#entries.length / 4 && this.#entries.length < SLOTS.most) this.#grow();
    const last = this.#last;
    const slots = this.#slots;
    const slot = last[FIELDS * line + HASH] & (this.#entries.length - 1);
    last[FIELDS * line + HELD] = held;
    // Most lines never come again, and plays that outlive a collection or two make garbage collection slow.
    const isWorthKeeping = plays === 0 || slots[FIELDS * slot + HASH] === last[FIELDS * line + HASH];
    last[FIELDS * line + PLAYS] = isWorthKeeping ? plays : ONLY_SEEN;
    this.#playsKept += (isWorthKeeping ? plays : 0) - Math.max(0, slots[FIELDS * slot + PLAYS]);
    if (plays > 0 || slots[FIELDS * slot + PLAYS] > 0) this.#entries[slot] = isWorthKeeping ? heads : NONE;
    for (let field = 0; field < FIELDS; field++) slots[FIELDS * slot + field] = last[FIELDS * line + field];
    this.#lastEntries[line] = heads;
  }

  #empty(count: number): void {
    this.#slots = new Int32Array(FIELDS * count);
    this.#entries = new Array<readonly BarePlay[]>(count).fill(NONE);
    this.#playsKept = 0;
  }

  #grow(): void {
    const [slots, entries] = [this.#slots, this.#entries];
    const count = Math.min(SLOTS.most, SLOTS.growth * entries.length);
    this.#empty(count);
    for (let from = 0; from < entries.length; from++) {
      if (slots[FIELDS * from + HELD] === 0) continue;
      const slot = slots[FIELDS * from + HASH] & (count - 1);
      for (let field = 0; field < FIELDS; field++) this.#slots[FIELDS * slot + field] = slots[FIELDS * from + field];
      this.#entries[slot] = entries[from];
      this.#playsKept += Math.max(0, slots[FIELDS * from + PLAYS]);
    }
  }
}
