// The endgame search's transposition table: what is known of each position that it has met.
//
// Threads may share one without locks. An entry's check is stored mixed with its other fields, so an entry that two
// threads wrote at once matches no position (after Hyatt and Mann, 2002).
import { imul } from '../../words/graph';

/** Larger than any margin. */
export const UNBOUNDED = 1e9;
const NO_MOVE = -1;

/** A copy of an entry. */
export class Transposition {
  /** Proven bounds on the margin. */
  lowerBound = -UNBOUNDED;
  upperBound = UNBOUNDED;
  /** Unproven bounds, from a search to `depth`. */
  likelyLower = -UNBOUNDED;
  likelyUpper = UNBOUNDED;
  depth = -1;
  /** The id of the best move. */
  best = NO_MOVE;
}

const [HASH, CHECK, LOWER, UPPER, LIKELY_LOWER, LIKELY_UPPER, DEPTH, BEST, FIELDS] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const ENTRIES = { first: 1 << 5, most: 1 << 20 };

const sealOf = (entry: Transposition): number =>
  entry.lowerBound ^
  (entry.upperBound << 7) ^
  (entry.likelyLower << 14) ^
  (entry.likelyUpper << 21) ^
  imul(entry.depth, 0x9e3779b1) ^
  entry.best;

/** The size of a table for about that many positions. */
export function bytesFor(positions: number): number {
  const entries = Math.min(ENTRIES.most, 2 ** Math.ceil(Math.log2(Math.max(ENTRIES.first, positions))));
  return entries * FIELDS * Int32Array.BYTES_PER_ELEMENT;
}

export class TranspositionTable {
  #table: Int32Array;
  #added = 0;
  readonly #mostEntries: number;

  /** A table of one thread's own starts small, since most searches are, and grows. A shared one cannot. */
  constructor(shared?: SharedArrayBuffer) {
    this.#table = shared ? new Int32Array(shared) : new Int32Array(ENTRIES.first * FIELDS);
    this.#mostEntries = shared ? 0 : ENTRIES.most;
  }

  get(hash: number, check: number): Transposition {
    const table = this.#table;
    const at = this.#placeOf(hash);
    const entry = new Transposition();
    if (table[at + HASH] !== hash) return entry;
    entry.lowerBound = table[at + LOWER];
    entry.upperBound = table[at + UPPER];
    entry.likelyLower = table[at + LIKELY_LOWER];
    entry.likelyUpper = table[at + LIKELY_UPPER];
    entry.depth = table[at + DEPTH];
    entry.best = table[at + BEST];
    return (table[at + CHECK] ^ sealOf(entry)) === check ? entry : new Transposition();
  }

  set(hash: number, check: number, entry: Transposition): void {
    if (this.#added > this.#table.length / FIELDS / 4 && this.#table.length < this.#mostEntries * FIELDS) this.#grow();
    const table = this.#table;
    const at = this.#placeOf(hash);
    if (table[at + HASH] !== hash) this.#added++;
    table[at + HASH] = hash;
    table[at + CHECK] = check ^ sealOf(entry);
    table[at + LOWER] = entry.lowerBound;
    table[at + UPPER] = entry.upperBound;
    table[at + LIKELY_LOWER] = entry.likelyLower;
    table[at + LIKELY_UPPER] = entry.likelyUpper;
    table[at + DEPTH] = entry.depth;
    table[at + BEST] = entry.best;
  }

  /** A position has two neighbouring places. If neither holds it, it takes a free one, or the shallower search's. */
  #placeOf(hash: number): number {
    const table = this.#table;
    const first = (hash * FIELDS) & (table.length - 1);
    const second = first ^ FIELDS;
    if (table[first + HASH] === hash) return first;
    if (table[second + HASH] === hash || table[second + HASH] === 0) return second;
    return table[first + HASH] === 0 || table[first + DEPTH] <= table[second + DEPTH] ? first : second;
  }

  #grow(): void {
    const old = this.#table;
    this.#table = new Int32Array(8 * old.length);
    for (let from = 0; from < old.length; from += FIELDS) {
      if (old[from + HASH] === 0) continue;
      const to = this.#placeOf(old[from + HASH]);
      for (let field = 0; field < FIELDS; field++) this.#table[to + field] = old[from + field];
    }
  }
}
