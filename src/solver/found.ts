// The plays of the latest search, kept as numbers until someone asks for objects.
//
// Plays are ordered by rank: their equity (score plus the value of the tiles kept), then their anchor. Among equal
// ranks the first found comes first. So a search with a limit gives exactly the start of the full list.
import { BLANK_BIT, type Cells } from '../board/cells';
import { BOARD_SIZE } from '../board/layout';
import type { Play } from '../board/move';
import { CODE_OF_A, lowestBit } from '../words/graph';
import { doubled } from '../words/graph-builder';
import { FIRST_DOWN_SPOT, SPOTS, SQUARE_AT } from './lines';
import { SUBRACKS } from './subracks';

/** Equity is counted in these parts of a point, so that it stays a whole number. */
export const POINT = 32;
export const NO_RANK = -(2 ** 30);

/** The equity of keeping each subrack. All zero for a search by score. */
export const leaveOf = new Int32Array(SUBRACKS);

const { floor } = Math;

export function rankOf(equity: number, anchor: number): number {
  return equity * SPOTS + (SPOTS - 1 - anchor);
}

export function anchorOf(rank: number): number {
  return SPOTS - 1 - (((rank % SPOTS) + SPOTS) % SPOTS);
}

/** The least equity with which a play of this anchor outranks `rank`. */
export function equityToOutrank(rank: number, anchor: number): number {
  return floor((rank - rankOf(0, anchor)) / SPOTS) + 1;
}

// Each play takes FIELDS numbers. Plays that differ only in their blanks share one word.
const [RANK, SCORE, WORD, BLANKS_AND_KEPT, FIELDS] = [0, 1, 2, 3, 4];
const FIRST_CAPACITY = 1 << 14;

class Found {
  count = 0;
  /** A play is of interest only if it outranks this. */
  floor = NO_RANK;
  #limit = Infinity;
  /** The best ranks so far, as a heap with the lowest on top. */
  #ranks: number[] = [];
  #plays = new Int32Array(FIRST_CAPACITY * FIELDS);
  /** Each word is its first spot, its length and then its character codes. */
  #words = new Uint16Array(FIRST_CAPACITY * FIELDS);
  #wordsLength = 0;

  reset(limit: number): void {
    this.count = this.#wordsLength = 0;
    this.floor = NO_RANK;
    this.#limit = limit;
    this.#ranks = [];
  }

  /** Stores the word that `letters` holds from `start` up to `end`, for the plays that follow. */
  addWord(letters: Uint8Array, start: number, end: number): number {
    if (this.#wordsLength + BOARD_SIZE + 2 > this.#words.length) this.#words = doubled(this.#words);
    const words = this.#words;
    const word = this.#wordsLength;
    let next = word;
    words[next++] = start;
    words[next++] = end - start;
    for (let spot = start; spot < end; spot++) words[next++] = CODE_OF_A + (letters[spot] & 31);
    this.#wordsLength = next;
    return word;
  }

  /** `blanks` has a bit for each letter of the word that is a blank laid now. */
  addPlay(word: number, blanks: number, kept: number, score: number, rank: number): void {
    const at = this.count++ * FIELDS;
    if (at === this.#plays.length) this.#plays = doubled(this.#plays);
    const plays = this.#plays;
    plays[at + RANK] = rank;
    plays[at + SCORE] = score;
    plays[at + WORD] = word;
    plays[at + BLANKS_AND_KEPT] = blanks * SUBRACKS + kept;
    if (this.#limit !== Infinity) this.#raiseFloor(rank);
  }

  score(index: number): number {
    return this.#plays[index * FIELDS + SCORE];
  }

  /** The subrack that a play leaves. */
  kept(index: number): number {
    return this.#plays[index * FIELDS + BLANKS_AND_KEPT] & (SUBRACKS - 1);
  }

  /** The indices of the plays within the limit, the best first. */
  ranked(): number[] {
    const plays = this.#plays;
    const indices = [];
    for (let index = 0; index < this.count; index++)
      if (plays[index * FIELDS + RANK] >= this.floor) indices.push(index);
    if (indices.length > 1) indices.sort((a, b) => plays[b * FIELDS + RANK] - plays[a * FIELDS + RANK]);
    if (indices.length > this.#limit) indices.length = this.#limit;
    return indices;
  }

  /** Puts a play's new tiles on a board. */
  lay(index: number, cells: Cells): void {
    const word = this.#plays[index * FIELDS + WORD];
    const blanks = this.#blanks(index);
    for (let place = 0; place < this.#words[word + 1]; place++) {
      const square = SQUARE_AT[this.#words[word] + place];
      if (cells[square] === 0) cells[square] = this.#words[word + 2 + place] | (blanks & (1 << place) ? BLANK_BIT : 0);
    }
  }

  toPlay(index: number, word = spellWord(this.#words, this.#plays[index * FIELDS + WORD])): Play {
    const start = this.#words[this.#plays[index * FIELDS + WORD]];
    const square = SQUARE_AT[start];
    const row = (square / BOARD_SIZE) | 0;
    return {
      word,
      row,
      column: square - row * BOARD_SIZE,
      direction: start < FIRST_DOWN_SPOT ? 'across' : 'down',
      blanks: blankPlaces(this.#blanks(index)),
      score: this.score(index),
    };
  }

  /** Every play of an unlimited search by score, the best first. Scores are small, so a counting sort does it. */
  toAllPlays(): Play[] {
    const { count } = this;
    let topScore = 0;
    for (let index = 0; index < count; index++) if (this.score(index) > topScore) topScore = this.score(index);
    const places = new Array<number>(topScore + 1).fill(0);
    for (let index = 0; index < count; index++) places[this.score(index)]++;
    for (let score = topScore, place = 0; score >= 0; score--) {
      const plays = places[score];
      places[score] = place;
      place += plays;
    }

    const result = new Array<Play>(count);
    let text = '';
    for (let index = 0, spelled = -1; index < count; index++) {
      const word = this.#plays[index * FIELDS + WORD];
      if (word !== spelled) text = spellWord(this.#words, (spelled = word));
      result[places[this.score(index)]++] = this.toPlay(index, text);
    }
    return result;
  }

  #blanks(index: number): number {
    return (this.#plays[index * FIELDS + BLANKS_AND_KEPT] / SUBRACKS) | 0;
  }

  #raiseFloor(rank: number): void {
    const heap = this.#ranks;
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
    if (heap.length === this.#limit) this.floor = heap[0];
  }
}

export const found = new Found();

const { fromCharCode } = String;

/** One call with a fixed number of arguments is several times quicker than a loop or a spread. */
function spellWord(words: Uint16Array, word: number): string {
  const at = word + 2;
  const length = words[word + 1];
  const a = words[at];
  const b = words[at + 1];
  const c = words[at + 2];
  const d = words[at + 3];
  if (length === 2) return fromCharCode(a, b);
  if (length === 3) return fromCharCode(a, b, c);
  if (length === 4) return fromCharCode(a, b, c, d);
  if (length === 5) return fromCharCode(a, b, c, d, words[at + 4]);
  if (length === 6) return fromCharCode(a, b, c, d, words[at + 4], words[at + 5]);
  if (length === 7) return fromCharCode(a, b, c, d, words[at + 4], words[at + 5], words[at + 6]);
  if (length === 8) return fromCharCode(a, b, c, d, words[at + 4], words[at + 5], words[at + 6], words[at + 7]);
  return fromCharCode(...words.subarray(at, at + length));
}

const NO_BLANKS: readonly number[] = Object.freeze([]);
const placesByBits = new Array<readonly number[] | undefined>(1 << BOARD_SIZE);

/** Plays with blanks in the same places share one frozen array. */
function blankPlaces(bits: number): readonly number[] {
  if (bits === 0) return NO_BLANKS;
  return (placesByBits[bits] ??= Object.freeze([lowestBit(bits), ...blankPlaces(bits & (bits - 1))]));
}
