// Upper bounds on what an anchor's plays can be worth, so that a search for the best few can skip nearly all of them.
//
// A span's rough bound supposes that the rack's best tiles land on its best squares. Where that beats the plays found
// so far, each subrack gets its own bound, and the anagram filter says whether it makes any word with the span's board
// tiles. Only spans that survive both are walked.
import { BLANK } from '../editions/alphabet';
import { LARGEST_RACK, type Edition } from '../editions/edition';
import { ANY_LETTER, imul } from '../words/graph';
import { completingLetters, mayBeWord, type AnagramFilter } from './anagram-filter';
import type { Lines } from './lines';
import { NO_EQUITY, POINT } from './rank';
import {
  createSpans,
  CROSS_POINTS,
  CROSS_TILE_POINTS,
  CROSS_TIMES,
  HAS_TILES,
  LETTER_POINTS,
  LETTER_TIMES,
  TAIL_SIZE,
  TILE_POINTS,
  TILES_HASH,
  WORD_FACTOR,
} from './spans';
import { MOST_SUBRACKS, sizeOf } from './subracks';
import type { RackTables } from './rack-tables';
import type { Reach } from './walk';

/** Subracks with a blank and fewer tiles than this nearly always make a word, so asking would be wasted. */
const SHORTEST_WORTH_ASKING = 6;
/** Added to a size for a span with board tiles in it. Without them, only subracks that are words count. */
const THROUGH = LARGEST_RACK + 1;

export interface Bounds {
  /** Gets ready for the rack whose subracks have just been listed. */
  prepare(edition: Edition, filter: AnagramFilter): void;
  /** The highest rough bound among an anchor's spans. */
  mostEquityAt(anchor: number): number;
  /** Sets `reach` to those of an anchor's spans and letters that might bring `needed` equity. */
  narrow(reach: Reach, anchor: number, needed: number): void;
}

export function createBounds(lines: Lines, subracks: RackTables): Bounds {
  const { crossCheckAt, roomBefore } = lines;
  const { playableBy, tilesOfKind, hashOf, topValueOf, pointsOf, leaveOf, bySize, countsBySize, bonusBySize } =
    subracks;
  const { tails, factorBefore, timesBefore, measure } = createSpans(lines, subracks.values);
  /** The best subrack of each size, by points and by equity. */
  const mostPoints = new Int32Array(2 * THROUGH);
  const mostEquity = new Int32Array(2 * THROUGH);
  /** `lettersToLay` for each subrack alone. */
  const lettersAlone = new Int32Array(MOST_SUBRACKS);
  const rack = { whole: 0, size: 0, letters: 0, topValue: 0, bingoSize: 0 };
  const words = { filter: new Int32Array(1) as AnagramFilter, letterCount: 0 };

  /** The letters that a subrack may lay in a word with the board tiles whose hash is given; 0 if it makes none. */
  function lettersToLay(subrack: number, size: number, boardHash: number): number {
    const blanks = subrack & tilesOfKind[BLANK];
    const hash = (hashOf[subrack] + boardHash) | 0;
    if (blanks === 0) return mayBeWord(words.filter, hash) ? playableBy[subrack] : 0;
    if (size < SHORTEST_WORTH_ASKING || (blanks & (blanks - 1)) !== 0) return ANY_LETTER;
    const completing = completingLetters(words.filter, hash, words.letterCount);
    return completing === 0 ? 0 : completing | playableBy[subrack ^ blanks];
  }

  function prepare({ alphabet, rackSize }: Edition, filter: AnagramFilter): void {
    const { whole } = subracks;
    words.filter = filter;
    words.letterCount = alphabet.letters.length;
    rack.whole = whole;
    rack.size = sizeOf(whole);
    rack.letters = playableBy[whole & ~tilesOfKind[BLANK]];
    rack.topValue = topValueOf[whole];
    rack.bingoSize = rackSize;
    mostPoints.fill(0);
    mostEquity.fill(NO_EQUITY);
    for (let size = 1; size <= rack.size; size++) {
      for (let index = 0; index < countsBySize[size]; index++) {
        const subrack = bySize[size * MOST_SUBRACKS + index];
        const equity = (pointsOf[subrack] + bonusBySize[size]) * POINT + leaveOf[whole ^ subrack];
        lettersAlone[subrack] = lettersToLay(subrack, size, 0);
        for (let kind = lettersAlone[subrack] === 0 ? size + THROUGH : size; kind <= size + THROUGH; kind += THROUGH) {
          if (pointsOf[subrack] > mostPoints[kind]) mostPoints[kind] = pointsOf[subrack];
          if (equity > mostEquity[kind]) mostEquity[kind] = equity;
        }
      }
    }
  }

  // A span is a tail of the anchor just measured, and a number of squares before it.

  /** What the tiles already down score. */
  function fixedPoints(tail: number, factor: number): number {
    return (imul(tails[tail + TILE_POINTS], factor) + tails[tail + CROSS_POINTS]) | 0;
  }

  /** The most that the new tiles can score beyond their values times the word factor. */
  function extraPoints(tail: number, before: number, factor: number): number {
    const letterPoints = tails[tail + LETTER_POINTS] + imul(timesBefore[before], rack.topValue);
    return (imul(letterPoints, factor) + tails[tail + CROSS_TILE_POINTS]) | 0;
  }

  function roughBound(tail: number, before: number, size: number): number {
    const factor = imul(tails[tail + WORD_FACTOR], factorBefore[before]);
    const kind = size + imul(tails[tail + HAS_TILES], THROUGH);
    const points = fixedPoints(tail, factor) + extraPoints(tail, before, factor) + imul(factor - 1, mostPoints[kind]);
    return points * POINT + mostEquity[kind];
  }

  /** The letters of the subracks that might bring `needed` equity to a span. */
  function lettersOfSpan(tail: number, before: number, size: number, needed: number, onAnchor: number): number {
    const { whole } = rack;
    const factor = imul(tails[tail + WORD_FACTOR], factorBefore[before]);
    const mostExtra = extraPoints(tail, before, factor);
    const extraTimes = imul(tails[tail + LETTER_TIMES] + timesBefore[before], factor) + tails[tail + CROSS_TIMES];
    const neededOfTiles = needed - (fixedPoints(tail, factor) + bonusBySize[size]) * POINT;
    let letters = 0;
    for (let at = size * MOST_SUBRACKS, end = at + countsBySize[size]; at < end; at++) {
      const subrack = bySize[at];
      if ((playableBy[subrack] & onAnchor) === 0) continue;
      const extra = imul(extraTimes, topValueOf[subrack]);
      const points = imul(pointsOf[subrack], factor) + (extra < mostExtra ? extra : mostExtra);
      if (points * POINT + leaveOf[whole ^ subrack] < neededOfTiles || (playableBy[subrack] & ~letters) === 0) continue;
      const toLay = tails[tail + HAS_TILES]
        ? lettersToLay(subrack, size, tails[tail + TILES_HASH])
        : lettersAlone[subrack];
      if (toLay & onAnchor) letters |= toLay;
    }
    return letters;
  }

  function mostEquityAt(anchor: number): number {
    const count = measure(anchor, rack.size, rack.letters, rack.topValue);
    const room = roomBefore[anchor];
    let best = NO_EQUITY;
    for (let after = 1, tail = 0; after <= count; after++, tail += TAIL_SIZE) {
      for (let before = 0, size = after; before <= room && size <= rack.size; before++, size++) {
        const bound = roughBound(tail, before, size);
        if (bound <= best) continue;
        // The bonus would lift every anchor with room for a bingo, so those are checked at once.
        const isBingoThrough = size === rack.bingoSize && tails[tail + HAS_TILES] !== 0;
        if (!isBingoThrough || lettersToLay(rack.whole, size, tails[tail + TILES_HASH]) !== 0) best = bound;
      }
    }
    return best;
  }

  function narrow(reach: Reach, anchor: number, needed: number): void {
    const count = measure(anchor, rack.size, rack.letters, rack.topValue);
    const room = roomBefore[anchor];
    reach.before = reach.letters = 0;
    for (let before = 0; before < rack.size; before++) reach.lengths[before] = 0;
    for (let after = 1, tail = 0; after <= count; after++, tail += TAIL_SIZE) {
      for (let before = 0, size = after; before <= room && size <= rack.size; before++, size++) {
        if (roughBound(tail, before, size) < needed) continue;
        const letters = lettersOfSpan(tail, before, size, needed, crossCheckAt[anchor]);
        if (letters === 0) continue;
        reach.letters |= letters;
        reach.lengths[before] |= 1 << (after - 1);
        if (before > reach.before) reach.before = before;
      }
    }
  }

  return { prepare, mostEquityAt, narrow };
}
