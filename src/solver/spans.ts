// A span is the run of squares that a play would fill. Each gets an upper bound on its plays' equity, which supposes
// that the rack's best tiles land on its best squares. Taken in that order, nearly all need never be looked at.
import { LARGEST_RACK } from '../editions/edition';
import { imul } from '../words/graph';
import type { Cutoff } from './cutoff';
import type { Anchors } from './anchors';
import type { Lines } from './lines';
import { KINDS, NO_TILES, SEVERAL_TILES, type Offers } from './offers';
import type { RackTables } from './rack-tables';
import { NO_EQUITY, POINT, POINT_SHIFT } from './rank';
import type { SpanFiller } from './span-filler';
import { SPOTS } from './spots';
import { sizeOf } from './subracks';

// Each span takes SPAN_SIZE numbers. Its bound is the EQUITY of its best offer, and the POINTS that its squares add.
const [NEXT, POINTS, EQUITY, ANCHOR, START, END, SIZE, SPAN_SIZE] = [0, 1, 2, 3, 4, 5, 6, 7];
/** A span is known by its first spot and its number of tiles. Place 0 stands for none. */
const MOST_SPANS = SPOTS * LARGEST_RACK + 1;
/** Spans are sorted into a bin for each point of their bound. The first and the last take all that lie beyond. */
const BINS = 256;
const BIN_OF_ZERO = 64;

export interface Spans {
  /** Calls `fill` for each span of the first `count` anchors that might hold a play above the floor, the best first. */
  search(count: number): void;
}

export function createSpans(
  lines: Lines,
  { anchors, roomBefore }: Anchors,
  subracks: RackTables,
  offers: Offers,
  floor: Cutoff,
  { fill }: SpanFiller,
): Spans {
  const { tileAt, cellValues, lettersAt, letterFactorAt, wordFactorAt } = lines;
  const { crossCheckAt, crossFactorAt, crossPointsAt } = lines;
  const { mostEquity, mostPoints, topValueOf, topValueAmong } = offers;
  const spans = new Int32Array(MOST_SPANS * SPAN_SIZE);
  const bins = new Int32Array(BINS);

  /** Stores an anchor's spans from `next` on, and returns where they end. */
  function listSpans(anchor: number, next: number, rackSize: number, topValue: number): number {
    const { playable } = subracks;
    const room = roomBefore[anchor];
    let kind = NO_TILES;
    let first = anchor;
    // What the main word scores before its factor, and what the cross-words score, but for the new tiles' plain values.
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
        const equity = mostEquity[imul(size, KINDS) + kind];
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
        if (spans[span + POINTS] * POINT + spans[span + EQUITY] >= floor.equityFor(anchor))
          fill(anchor, spans[span + START], spans[span + END], spans[span + SIZE]);
      }
      if ((bin - BIN_OF_ZERO) * POINT <= floor.equityFor(0)) return;
    }
  }

  return { search };
}
