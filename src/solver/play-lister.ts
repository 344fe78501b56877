// Scores a word that a search has found, and adds its plays to the buffer. The graph walk uses a blank only when the
// real letter has run out. The other ways to place blanks in the same word need no graph, so they are listed here.
import { BLANK, type Tile } from '../editions/alphabet';
import { LARGEST_RACK } from '../editions/edition';
import { ANY_LETTER, imul } from '../words/graph';
import type { PlayBuffer } from './play-buffer';
import type { Lines } from './lines';
import { LAST, NEEDS_BLANK, PARENT, type Prefixes } from './prefixes';
import { POINT, rankOf } from './rank';
import { columnOf, FIRST_DOWN_OFFSET, rowOf } from './strip';
import { sizeOf } from './subracks';
import type { RackTables } from './rack-tables';

/** The equity lost by laying a letter where it makes no cross-word, in the units of POINT. Never negative. */
export type TileCost = (row: number, column: number, isAcross: boolean, letter: Tile) => number;

export interface PlayLister {
  /**
   * Set by the search: its anchor, the prefix that ends there (0 once copied into `lettersAt`), its tile costs, and the
   * length below which `addWord` ignores a word.
   */
  readonly current: { anchor: number; prefix: number; costOf: TileCost | undefined; shortest: number };
  /** Adds the plays of the word in `lettersAt` from `start` up to `end`. `kept` is the subrack left over. */
  addWord(start: number, end: number, kept: number): void;
  /** Like `addWord`, but only the plays that lay exactly this subrack. There are none if it cannot spell the word. */
  addWordFrom(subrack: number, start: number, end: number): void;
}

export function createPlayLister(
  lines: Lines,
  subracks: RackTables,
  prefixes: Prefixes,
  buffer: PlayBuffer,
): PlayLister {
  const { tileAt, lettersAt, letterFactorAt, wordFactorAt, crossPointsAt, crossFactorAt } = lines;
  const { values, bonusBySize, tilesOfKind, leaveValueOf } = subracks;
  const { cutoff } = buffer;
  const current: PlayLister['current'] = { anchor: 0, prefix: 0, costOf: undefined, shortest: 0 };
  const word = { start: 0, end: 0, factor: 1, blanks: 0, blankLetters: 0, stored: -1, choices: 0, spare: 0 };
  // The word's new tiles that might be blanks: their offsets, and the points that a blank on each would lose.
  const choiceOffsets = new Int32Array(LARGEST_RACK);
  const choiceCosts = new Int32Array(LARGEST_RACK);

  /** Removes one such tile from the subrack `held`, if it has one. */
  function without(held: number, tile: Tile): number {
    const tiles = held & tilesOfKind[tile];
    return held ^ (tiles & -tiles);
  }

  /** Scores the word in `lettersAt`, and notes its word factor and which letters need a blank in `word`. */
  function scoreOf(start: number, end: number, laid: number): number {
    // This loop needs no branches, because the factors under tiles already on the board cancel their premiums.
    let points = 0;
    let factor = 1;
    let crossPoints = 0;
    let blanks = 0;
    let blankLetters = 0;
    for (let offset = start; offset < end; offset++) {
      const letter = lettersAt[offset];
      const value = values[letter];
      blanks |= (letter >> 5) << (offset - start);
      blankLetters |= (letter >> 5) << letter;
      points = (points + imul(value, letterFactorAt[offset])) | 0;
      factor = imul(factor, wordFactorAt[offset]);
      crossPoints = (crossPoints + crossPointsAt[offset] + imul(value, crossFactorAt[offset])) | 0;
    }
    word.factor = factor;
    word.blanks = blanks;
    word.blankLetters = blankLetters;
    return (imul(points, factor) + crossPoints + bonusBySize[laid]) | 0;
  }

  /** A single tile that makes a word both ways is found twice. Only the across play is kept. */
  function isListedAcross(laid: number): boolean {
    return laid === 1 && current.anchor >= FIRST_DOWN_OFFSET && crossFactorAt[current.anchor] !== 0;
  }

  /** Stops subtracting tile costs as soon as the play falls below the cutoff. */
  function rankAfterCosts(score: number, kept: number, start: number, end: number): number {
    const { anchor, costOf } = current;
    let equity = score * POINT + leaveValueOf[kept];
    for (let offset = start; costOf && offset < end && rankOf(equity, anchor) >= cutoff.rank; offset++) {
      if (tileAt[offset] === 0 && crossFactorAt[offset] === 0)
        equity -= costOf(rowOf(offset), columnOf(offset), offset < FIRST_DOWN_OFFSET, lettersAt[offset] & ~NEEDS_BLANK);
    }
    return rankOf(equity, anchor);
  }

  function addWord(start: number, end: number, kept: number): void {
    if (end - start < current.shortest) return;
    const { anchor } = current;
    const { list } = prefixes;
    for (let { prefix } = current, offset = anchor; prefix !== 0; prefix = list[prefix + PARENT]) {
      lettersAt[offset--] = list[prefix + LAST];
    }
    current.prefix = 0;

    const { whole } = subracks;
    const laid = sizeOf(whole ^ kept);
    if (isListedAcross(laid)) return;
    const score = scoreOf(start, end, laid);
    if ((kept & tilesOfKind[BLANK]) !== 0) listBlankPlaces(whole, start, end, score, ANY_LETTER);
    else if ((word.blankLetters & subracks.letters) !== 0) listBlankPlaces(whole, start, end, score, word.blankLetters);
    else {
      const rank = rankAfterCosts(score, kept, start, end);
      if (rank >= cutoff.rank) buffer.addPlay(buffer.addWord(lettersAt, start, end), word.blanks, kept, score, rank);
    }
  }

  function addWordFrom(subrack: number, start: number, end: number): void {
    if (isListedAcross(sizeOf(subrack))) return;
    const score = scoreOf(start, end, sizeOf(subrack));
    if (rankOf(score * POINT + leaveValueOf[subracks.whole ^ subrack], current.anchor) >= cutoff.rank)
      listBlankPlaces(subrack, start, end, score, ANY_LETTER);
  }

  /** Adds a play for each placing of the blanks. `held` may be laid, and a blank may stand for any of `letters`. */
  function listBlankPlaces(held: number, start: number, end: number, score: number, letters: number): void {
    word.spare = subracks.whole ^ held;
    let count = 0;
    for (let offset = start; offset < end; offset++) {
      if (tileAt[offset] !== 0) continue;
      const letter = lettersAt[offset] & ~NEEDS_BLANK;
      if (letters & (1 << letter)) {
        const cost = imul(values[letter], imul(letterFactorAt[offset], word.factor) + crossFactorAt[offset]);
        if (letter !== lettersAt[offset]) score += cost;
        choiceOffsets[count] = offset;
        choiceCosts[count++] = cost;
      } else held = without(held, letter);
    }
    word.choices = count;
    word.start = start;
    word.end = end;
    word.stored = -1;
    placeBlanks(0, held, score, 0);
  }

  /** Tries a blank and then the real tile on each choice from `first` on, using the tiles `held`. */
  function placeBlanks(first: number, held: number, score: number, blanks: number): void {
    for (let choice = first; choice < word.choices; choice++) {
      const offset = choiceOffsets[choice];
      const afterBlank = without(held, BLANK);
      if (afterBlank !== held) {
        placeBlanks(choice + 1, afterBlank, score - choiceCosts[choice], blanks | (1 << (offset - word.start)));
      }
      const afterLetter = without(held, lettersAt[offset] & ~NEEDS_BLANK);
      if (afterLetter === held) return;
      held = afterLetter;
    }
    const kept = held | word.spare;
    const rank = rankAfterCosts(score, kept, word.start, word.end);
    if (rank < cutoff.rank) return;
    if (word.stored === -1) word.stored = buffer.addWord(lettersAt, word.start, word.end);
    buffer.addPlay(word.stored, blanks, kept, score, rank);
  }

  return { current, addWord, addWordFrom };
}
