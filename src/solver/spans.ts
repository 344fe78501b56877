// A span is the run of squares that a play would fill: some before its anchor, and some from the anchor on. Each half
// is measured once, and any span's best score then takes a few multiplications.
import { LARGEST_RACK } from '../editions/edition';
import { imul, lowestBit } from '../words/graph';
import { hashWith } from './anagram-filter';
import { type Lines } from './lines';

// A tail is the half from the anchor on, with any tiles just before it. Each takes TAIL_SIZE numbers.
/** 1 if it has tiles of the board in it, else 0. */
export const HAS_TILES = 0;
export const TILES_HASH = 1;
export const TILE_POINTS = 2;
export const WORD_FACTOR = 3;
/** What the board's tiles score in cross-words. */
export const CROSS_POINTS = 4;
/** What premium letter squares add: in points for the rack's best tiles, and as a multiple of a tile. */
export const LETTER_POINTS = 5;
export const LETTER_TIMES = 6;
/** The same for what the new tiles score in cross-words. */
export const CROSS_TILE_POINTS = 7;
export const CROSS_TIMES = 8;
export const TAIL_SIZE = 9;

export interface Spans {
  /** The tails of the anchor that was measured last, the shortest first. */
  readonly tails: Int32Array;
  /** By how many squares a span has before that anchor: their word factor, and how many extra times letters count. */
  readonly factorBefore: Int32Array;
  readonly timesBefore: Int32Array;
  /** Measures an anchor for a rack of `size` tiles, and returns how many tails it has. */
  measure(anchor: number, size: number, rackLetters: number, topValue: number): number;
}

export function createSpans(lines: Lines, values: Int32Array): Spans {
  const { tileAt, cellValues, lettersAt, letterFactorAt, wordFactorAt, roomBefore } = lines;
  const { crossCheckAt, crossFactorAt, crossPointsAt } = lines;
  const tails = new Int32Array(LARGEST_RACK * TAIL_SIZE);
  const factorBefore = new Int32Array(LARGEST_RACK).fill(1);
  const timesBefore = new Int32Array(LARGEST_RACK);

  function topValueAmong(letters: number): number {
    let top = 0;
    for (let rest = letters; rest !== 0; rest &= rest - 1)
      if (values[lowestBit(rest)] > top) top = values[lowestBit(rest)];
    return top;
  }

  function measure(anchor: number, size: number, rackLetters: number, topValue: number): number {
    for (let before = 1; before <= roomBefore[anchor] && before < size; before++) {
      factorBefore[before] = imul(factorBefore[before - 1], wordFactorAt[anchor - before]);
      timesBefore[before] = timesBefore[before - 1] + letterFactorAt[anchor - before] - 1;
    }

    let hasTiles = 0;
    let hash = 0;
    let tilePoints = 0;
    let wordFactor = 1;
    let crossPoints = 0;
    let letterPoints = 0;
    let letterTimes = 0;
    let crossTilePoints = 0;
    let crossTimes = 0;
    for (let spot = anchor - 1; tileAt[spot] !== 0; spot--, hasTiles = 1) {
      tilePoints += cellValues[tileAt[spot]];
      hash = hashWith(hash, lettersAt[spot]);
    }
    let count = 0;
    for (let spot = anchor, tail = 0; count < size && crossCheckAt[spot] !== 0; count++, tail += TAIL_SIZE) {
      const crossFactor = crossFactorAt[spot];
      const value = crossFactor === 0 ? topValue : topValueAmong(crossCheckAt[spot] & rackLetters);
      tails[tail + WORD_FACTOR] = wordFactor = imul(wordFactor, wordFactorAt[spot]);
      tails[tail + LETTER_TIMES] = letterTimes += letterFactorAt[spot] - 1;
      tails[tail + LETTER_POINTS] = letterPoints += imul(letterFactorAt[spot] - 1, value);
      tails[tail + CROSS_TIMES] = crossTimes += crossFactor;
      tails[tail + CROSS_TILE_POINTS] = crossTilePoints += imul(crossFactor, value);
      tails[tail + CROSS_POINTS] = crossPoints += crossPointsAt[spot];
      for (spot++; tileAt[spot] !== 0; spot++, hasTiles = 1) {
        tilePoints += cellValues[tileAt[spot]];
        hash = hashWith(hash, lettersAt[spot]);
      }
      tails[tail + HAS_TILES] = hasTiles;
      tails[tail + TILES_HASH] = hash;
      tails[tail + TILE_POINTS] = tilePoints;
    }
    return count;
  }

  return { tails, factorBefore, timesBefore, measure };
}
