// Best-first search for the top few plays. A span is the run of squares that a play would fill. Each span gets an upper
// bound on its plays' equity, by supposing that the rack's best tiles land on its best squares. Spans are searched from
// the highest bound down, and the search stops when the bounds fall below the cutoff, which skips nearly all of them.
import { LARGEST_RACK } from '../editions/edition';
import { imul } from '../words/graph';
import type { Cutoff } from './cutoff';
import type { Anchors } from './anchors';
import type { Lines } from './lines';
import { SPAN_KINDS, NO_TILES, SEVERAL_TILES, type SortedSubracks } from './sorted-subracks';
import type { RackTables } from './rack-tables';
import { NO_EQUITY, POINT, POINT_SHIFT } from './rank';
import type { SpanFiller } from './span-filler';
import { STRIP_LENGTH } from './strip';
import { sizeOf } from './subracks';

// The fields of a span's record. Its bound is the EQUITY of its best subrack plus the POINTS that its squares add.
const [NEXT, POINTS, EQUITY, ANCHOR, START, END, SIZE, SPAN_SIZE] = [0, 1, 2, 3, 4, 5, 6, 7];
/** There is at most one span for each start and number of tiles. Record 0 is unused, and ends a bin's linked list. */
const MOST_SPANS = STRIP_LENGTH * LARGEST_RACK + 1;
/** Spans are bucket-sorted, with a bin for each point of their bound. Bounds out of range go in the end bins. */
const BINS = 256;
const BIN_OF_ZERO = 64;

/** Calls `fill` for each span of the first `count` anchors whose bound makes the cutoff, the highest first. */
export type SpanSearch = (count: number) => void;

export function createSpanSearch(
  lines: Lines,
  { anchors, roomBefore }: Anchors,
  subracks: RackTables,
  sorted: SortedSubracks,
  cutoff: Cutoff,
  { fill }: SpanFiller,
): SpanSearch {
  const { tileAt, cellValues, lettersAt, letterFactorAt, wordFactorAt } = lines;
  const { crossCheckAt, crossFactorAt, crossPointsAt } = lines;
  const { mostEquity, mostPoints, topValueOf, topValueAmong } = sorted;
  const spans = new Int32Array(MOST_SPANS * SPAN_SIZE);
  const bins = new Int32Array(BINS);

  /** Stores an anchor's spans from `next` on, and returns where they end. */
  function listSpans(anchor: number, next: number, rackSize: number, topValue: number): number {
    const { playable } = subracks;
    const room = roomBefore[anchor];
    let kind = NO_TILES;
    let first = anchor;
    // Bounds on the main word's points (before its word factor, and without the new tiles' face values) and on the
    // cross-words' points.
    let points = 0;
    let crossPoints = 0;
    let tailFactor = 1;
    while (tileAt[first - 1] !== 0) {
      points += cellValues[tileAt[--first]];
      kind = kind === NO_TILES ? lettersAt[first] : SEVERAL_TILES;
    }
    for (let end = anchor, after = 1; after <= rackSize && (crossCheckAt[end] & playable) !== 0; after++) {
      const value = crossFactorAt[end] === 0 ? topValue : topValueAmong(crossCheckAt[end]);
      tailFactor = imul(tailFactor, wordFactorAt[end]);
      points += imul(letterFactorAt[end] - 1, value);
      crossPoints += crossPointsAt[end] + imul(crossFactorAt[end], value);
      for (end++; tileAt[end] !== 0; end++) {
        points += cellValues[tileAt[end]];
        kind = kind === NO_TILES ? lettersAt[end] : SEVERAL_TILES;
      }
      let factor = tailFactor;
      let spanPoints = points;
      for (let start = first, size = after; ; size++) {
        const equity = mostEquity[imul(size, SPAN_KINDS) + kind];
        if (equity !== NO_EQUITY) {
          const most = (imul(spanPoints, factor) + imul(factor - 1, mostPoints[size]) + crossPoints) | 0;
          const bin = Math.max(0, Math.min(BINS - 1, most + (equity >> POINT_SHIFT) + BIN_OF_ZERO));
          spans[next + NEXT] = bins[bin];
          spans[next + POINTS] = most;
          spans[next + EQUITY] = equity;
          spans[next + ANCHOR] = anchor;
          spans[next + START] = start;
          spans[next + END] = end;
          spans[next + SIZE] = size;
          bins[bin] = next;
          next += SPAN_SIZE;
        }
        if (size === rackSize || size - after === room) break;
        factor = imul(factor, wordFactorAt[--start]);
        spanPoints += imul(letterFactorAt[start] - 1, topValue);
      }
    }
    return next;
  }

  function search(count: number): void {
    const { whole } = subracks;
    bins.fill(0);
    for (let index = 0, next = SPAN_SIZE; index < count; index++)
      next = listSpans(anchors[index], next, sizeOf(whole), topValueOf[whole]);
    for (let bin = BINS - 1; bin >= 0; bin--) {
      for (let span = bins[bin]; span !== 0; span = spans[span + NEXT]) {
        const anchor = spans[span + ANCHOR];
        if (spans[span + POINTS] * POINT + spans[span + EQUITY] >= cutoff.equityFor(anchor))
          fill(anchor, spans[span + START], spans[span + END], spans[span + SIZE]);
      }
      if ((bin - BIN_OF_ZERO) * POINT <= cutoff.equityFor(0)) return;
    }
  }

  return search;
}
