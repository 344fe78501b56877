// Best-first search for the top few plays. A span is the run of squares that a play would fill. Each span gets an upper
// bound on its plays' equity, by supposing that the rack's best tiles land on its best squares. Spans are searched from
// the highest bound down, and the search stops when the bounds fall below the cutoff, which skips nearly all of them.
//
// Few words fit around several board tiles, so the bounds of such spans say little. They come last, and unsorted: by
// then the cutoff is nearly final, and spares most of their subracks.
import { LARGEST_RACK } from '../editions/edition';
import { ANY_LETTER, imul } from '../words/graph';
import type { Cutoff } from './cutoff';
import type { Anchors } from './anchors';
import type { Lines } from './lines';
import { SPAN_KINDS, NO_TILES, SEVERAL_TILES, type SortedSubracks } from './sorted-subracks';
import type { RackTables } from './rack-tables';
import { NO_EQUITY, POINT, POINT_SHIFT } from './rank';
import type { SpanFiller } from './span-filler';
import { STRIP_LENGTH } from './strip';
import { sizeOf } from './subracks';
import { Tail } from './tail';

// The fields of a span's record. Its bound is the EQUITY of its best subrack plus the POINTS that its squares add.
const [NEXT, POINTS, EQUITY, TAIL, HEAD_LENGTH, SPAN_SIZE] = [0, 1, 2, 3, 4, 5];
/** There is at most one span for each start and number of tiles. Record 0 is unused, and ends a bin's linked list. */
const MOST_SPANS = STRIP_LENGTH * LARGEST_RACK + 1;
/** Spans are bucket-sorted, with a bin for each point of their bound. Bounds out of range go in the end bins. */
const BINS = 256;
const BIN_OF_ZERO = 64;

/** Calls `fill` for each span of the first `count` anchors whose bound makes the cutoff. */
export type SpanSearch = (count: number) => void;

export function createSpanSearch(
  lines: Lines,
  { anchors, roomBefore }: Anchors,
  subracks: RackTables,
  sorted: SortedSubracks,
  cutoff: Cutoff,
  { fill }: SpanFiller,
): SpanSearch {
  const spans = new Int32Array(MOST_SPANS * SPAN_SIZE);
  const bins = new Int32Array(BINS);
  const tails: Tail[] = [];
  const listed = { spans: 0, tails: 0 };

  function store(tailIndex: number, head: number, points: number, equity: number): void {
    const span = listed.spans;
    const bin = Math.max(0, Math.min(BINS - 1, points + (equity >> POINT_SHIFT) + BIN_OF_ZERO));
    spans[span + NEXT] = bins[bin];
    spans[span + POINTS] = points;
    spans[span + EQUITY] = equity;
    spans[span + TAIL] = tailIndex;
    spans[span + HEAD_LENGTH] = head;
    bins[bin] = span;
    listed.spans = span + SPAN_SIZE;
  }

  /** Bounds the span of each head that fits before a tail. It is stored, or with several tiles searched at once. */
  function tryHeads(tailIndex: number, rackSize: number, topValue: number): void {
    const { letterFactorAt, wordFactorAt } = lines;
    const { mostEquity, mostPoints } = sorted;
    const tail = tails[tailIndex];
    const { anchor, start, kind } = tail;
    const room = Math.min(roomBefore[anchor], rackSize - tail.size);
    const crossPoints = tail.crossPoints + tail.crossExtra;
    let { factor } = tail;
    let points = tail.boardPoints + tail.letterExtra;
    for (let head = 0; ;) {
      const size = tail.size + head;
      const equity = mostEquity[imul(size, SPAN_KINDS) + kind];
      if (equity !== NO_EQUITY) {
        const most = (imul(points, factor) + imul(factor - 1, mostPoints[size]) + crossPoints) | 0;
        if (kind !== SEVERAL_TILES) store(tailIndex, head, most, equity);
        else if (most * POINT + equity >= cutoff.equityFor(anchor)) fill(tail, head);
      }
      if (head++ === room) return;
      factor = imul(factor, wordFactorAt[start - head]);
      points += imul(letterFactorAt[start - head] - 1, topValue);
    }
  }

  function listTails(anchor: number, rackSize: number, topValue: number): void {
    const { tileAt, cellValues, cellHashes, lettersAt, letterFactorAt } = lines;
    const { wordFactorAt, crossCheckAt, inLineCheckAt, crossFactorAt, crossPointsAt } = lines;
    const { topValueAmong } = sorted;
    const { playable } = subracks;
    let start = anchor;
    let kind = NO_TILES;
    let hash = 0;
    let keyOffset = anchor;
    let lastCheck = ANY_LETTER;
    let factor = 1;
    let boardPoints = 0;
    let crossPoints = 0;
    let letterTimes = 0;
    let crossTimes = 0;
    let letterExtra = 0;
    let crossExtra = 0;
    while (tileAt[start - 1] !== 0) {
      boardPoints += cellValues[tileAt[--start]];
      hash = (hash + cellHashes[tileAt[start]]) | 0;
      kind = kind === NO_TILES ? lettersAt[start] : SEVERAL_TILES;
      keyOffset = anchor - 1;
    }
    for (let end = anchor, size = 1; size <= rackSize; size++) {
      const check = crossCheckAt[end] & inLineCheckAt[end];
      if ((check & playable) === 0) return;
      let value = topValue;
      if ((playable & ~check) !== 0) {
        value = topValueAmong(check);
        if (size > 1) lastCheck = check;
      }
      factor = imul(factor, wordFactorAt[end]);
      crossPoints += crossPointsAt[end];
      letterTimes += letterFactorAt[end] - 1;
      crossTimes += crossFactorAt[end];
      letterExtra += imul(letterFactorAt[end] - 1, value);
      crossExtra += imul(crossFactorAt[end], value);
      for (end++; tileAt[end] !== 0; end++) {
        boardPoints += cellValues[tileAt[end]];
        hash = (hash + cellHashes[tileAt[end]]) | 0;
        kind = kind === NO_TILES ? lettersAt[end] : SEVERAL_TILES;
        keyOffset = end;
      }
      if (listed.tails === tails.length) tails.push(new Tail());
      const tail = tails[listed.tails];
      tail.anchor = anchor;
      tail.start = start;
      tail.end = end;
      tail.size = size;
      tail.kind = kind;
      tail.hash = hash;
      tail.keyOffset = keyOffset;
      tail.lastCheck = lastCheck;
      tail.factor = factor;
      tail.boardPoints = boardPoints;
      tail.crossPoints = crossPoints;
      tail.letterTimes = letterTimes;
      tail.crossTimes = crossTimes;
      tail.letterExtra = letterExtra;
      tail.crossExtra = crossExtra;
      if (kind !== SEVERAL_TILES) tryHeads(listed.tails, rackSize, topValue);
      listed.tails++;
    }
  }

  function fillBestFirst(): void {
    for (let bin = BINS - 1; bin >= 0; bin--) {
      if (bins[bin] === 0) continue;
      if (bin < BINS - 1 && (bin + 1 - BIN_OF_ZERO) * POINT <= cutoff.equityFor(0)) return;
      for (let span = bins[bin]; span !== 0; span = spans[span + NEXT]) {
        const tail = tails[spans[span + TAIL]];
        if (spans[span + POINTS] * POINT + spans[span + EQUITY] >= cutoff.equityFor(tail.anchor))
          fill(tail, spans[span + HEAD_LENGTH]);
      }
    }
  }

  function search(count: number): void {
    const { topValueOf } = sorted;
    const rackSize = sizeOf(subracks.whole);
    const topValue = topValueOf[subracks.whole];
    bins.fill(0);
    listed.spans = SPAN_SIZE;
    listed.tails = 0;
    for (let index = 0; index < count; index++) listTails(anchors[index], rackSize, topValue);
    fillBestFirst();
    for (let index = 0; index < listed.tails; index++)
      if (tails[index].kind === SEVERAL_TILES) tryHeads(index, rackSize, topValue);
  }

  return search;
}
