// In a search with a limit, the rank that a play must reach to be among the best found so far.
import { anchorAt, equityAt, NO_EQUITY, NO_RANK } from './rank';

export class Cutoff {
  rank = NO_RANK;
  #equity = NO_EQUITY;
  #anchor = 0;
  #limit = Infinity;
  /** A min-heap of the best `limit` ranks so far. */
  #heap: number[] = [];

  reset(limit: number): void {
    this.#limit = limit;
    this.#heap = [];
    this.#set(NO_RANK);
  }

  /** The least equity with which a play on this anchor makes the cutoff. */
  equityFor(anchor: number): number {
    return anchor > this.#anchor ? this.#equity + 1 : this.#equity;
  }

  /** Records a play that made the cutoff, which may raise it. */
  raise(rank: number): void {
    const heap = this.#heap;
    let at = heap.length;
    if (at < this.#limit) {
      for (; at > 0 && heap[(at - 1) >> 1] > rank; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    } else {
      at = 0;
      for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
        if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
        if (heap[child] >= rank) break;
        heap[at] = heap[child];
      }
    }
    heap[at] = rank;
    if (heap.length === this.#limit) this.#set(heap[0]);
  }

  #set(rank: number): void {
    this.rank = rank;
    this.#equity = equityAt(rank);
    this.#anchor = anchorAt(rank);
  }
}
