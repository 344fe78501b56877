// Several threads search one endgame by each making the whole search, with one transposition table. A thread puts off
// any move that another is busy with, and later finds its result in the table (ABDADA, after Weill, 1996).
import { imul } from '../../words/graph';
import { idOf, type EndgameMove, type EndgameState } from './endgame-state';
import { bytesFor } from './transpositions';

export interface SharedMemory {
  readonly transpositions: SharedArrayBuffer;
  readonly claims: SharedArrayBuffer;
}

const CLAIMS = 1 << 12;
/** Moves further on than this are too quickly searched to be worth claiming. */
const MOST_PLIES = 4;
const PAGE_BYTES = 4096;
const POSITIONS_IN_MS = 100;

/**
 * Memory for a search that may last this long. Undefined in a page that is not cross-origin isolated, where threads
 * cannot share any.
 */
export function sharedMemory(timeMs: number): SharedMemory | undefined {
  if (typeof SharedArrayBuffer === 'undefined') return undefined;
  const table = new Uint8Array(new SharedArrayBuffer(bytesFor(POSITIONS_IN_MS * timeMs)));
  // A fresh page of memory that is read before it is written later stalls every thread, so each is written now.
  for (let at = 0; at < table.length; at += PAGE_BYTES) table[at] = 0;
  return {
    transpositions: table.buffer,
    claims: new SharedArrayBuffer(CLAIMS * Int32Array.BYTES_PER_ELEMENT),
  };
}

/** The moves that threads are busy with. A lost or false claim changes only the order of the work. */
export class Claims {
  readonly #table: Int32Array | null;

  constructor(
    private readonly endgame: EndgameState,
    shared?: SharedArrayBuffer,
  ) {
    this.#table = shared ? new Int32Array(shared) : null;
  }

  /** Claims a move of the present position, unless another thread has. */
  claim(move: EndgameMove): boolean {
    if (!this.#table || this.endgame.ply > MOST_PLIES) return true;
    const name = this.#nameOf(move);
    return Atomics.exchange(this.#table, (name >>> 8) % CLAIMS, name) !== name;
  }

  release(move: EndgameMove): void {
    if (!this.#table || this.endgame.ply > MOST_PLIES) return;
    const name = this.#nameOf(move);
    Atomics.compareExchange(this.#table, (name >>> 8) % CLAIMS, name, 0);
  }

  /** Claims and yields each of the items, with those that another thread has claimed last. */
  *inTurn<Item extends { readonly move: EndgameMove }>(items: Iterable<Item>): Generator<Item> {
    const putOff = [];
    for (const item of items) {
      if (!this.claim(item.move)) putOff.push(item);
      else {
        yield item;
        this.release(item.move);
      }
    }
    yield* putOff;
  }

  #nameOf(move: EndgameMove): number {
    return this.endgame.key ^ imul(idOf(move), 0x9e3779b1);
  }
}
