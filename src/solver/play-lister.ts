// Turns a word that the walk has found into plays. The walk uses a blank only for a letter that has run out; the
// other ways to place blanks in the same word need no graph, so they are listed here.
import { BLANK, type Tile } from '../editions/alphabet';
import { LARGEST_RACK } from '../editions/edition';
import { ANY_LETTER, imul } from '../words/graph';
import type { Found } from './found';
import { FIRST_DOWN_SPOT, type Lines } from './lines';
import { LAST, NEEDS_BLANK, PARENT, type Prefixes } from './prefixes';
import { POINT, rankOf } from './rank';
import { sizeOf } from './subracks';
import type { RackTables } from './rack-tables';

export interface PlayLister {
  /** The anchor being walked, and the prefix on it until that is copied onto the line. */
  readonly inHand: { anchor: number; prefix: number };
  /** Scores the word from `start` up to `end` as if it had no blanks, and adds its plays. */
  addWord(start: number, end: number, kept: number): void;
}

export function createPlayLister(lines: Lines, subracks: RackTables, prefixes: Prefixes, found: Found): PlayLister {
  const { tileAt, lettersAt, letterFactorAt, wordFactorAt, crossPointsAt, crossFactorAt } = lines;
  const { values, bonusBySize, tilesOfKind, leaveOf } = subracks;
  const inHand = { anchor: 0, prefix: 0 };
  // A word with blanks, and its new tiles that might be those: their spots, and what a blank on each would cost.
  const word = { start: 0, end: 0, stored: -1, choices: 0 };
  const choiceSpots = new Int32Array(LARGEST_RACK);
  const choiceCosts = new Int32Array(LARGEST_RACK);

  /** `held` less its first tile of a kind; unchanged if it has none. */
  function without(held: number, tile: Tile): number {
    const tiles = held & tilesOfKind[tile];
    return held ^ (tiles & -tiles);
  }

  function addWord(start: number, end: number, kept: number): void {
    const { anchor } = inHand;
    const { list } = prefixes;
    for (let { prefix } = inHand, spot = anchor; prefix !== 0; prefix = list[prefix + PARENT]) {
      lettersAt[spot--] = list[prefix + LAST];
    }
    inHand.prefix = 0;

    // No branches here: tiles already down are told apart by their factors alone.
    let points = 0;
    let wordFactor = 1;
    let crossPoints = 0;
    let missingLetters = 0;
    for (let spot = start; spot < end; spot++) {
      const letter = lettersAt[spot];
      const value = values[letter & ~NEEDS_BLANK];
      missingLetters |= (letter >> 5) << letter;
      points = (points + imul(value, letterFactorAt[spot])) | 0;
      wordFactor = imul(wordFactor, wordFactorAt[spot]);
      crossPoints = (crossPoints + crossPointsAt[spot] + imul(value, crossFactorAt[spot])) | 0;
    }
    const laid = sizeOf(subracks.whole ^ kept);
    // One tile that makes a word both ways is listed as the across play.
    if (laid === 1 && anchor >= FIRST_DOWN_SPOT && crossFactorAt[anchor] !== 0) return;
    const score = points * wordFactor + crossPoints + bonusBySize[laid];

    const hasSpareBlank = (kept & tilesOfKind[BLANK]) !== 0;
    if (hasSpareBlank || missingLetters !== 0) {
      listBlankPlaces(start, end, score, wordFactor, hasSpareBlank ? ANY_LETTER : missingLetters);
      return;
    }
    const rank = rankOf(score * POINT + leaveOf[kept], anchor);
    if (rank > found.floor) found.addPlay(found.addWord(lettersAt, start, end), 0, kept, score, rank);
  }

  function listBlankPlaces(start: number, end: number, score: number, wordFactor: number, letters: number): void {
    let held = subracks.whole;
    let count = 0;
    for (let spot = start; spot < end; spot++) {
      if (tileAt[spot] !== 0) continue;
      const letter = lettersAt[spot] & ~NEEDS_BLANK;
      if (letters & (1 << letter)) {
        choiceSpots[count] = spot;
        choiceCosts[count++] = values[letter] * (letterFactorAt[spot] * wordFactor + crossFactorAt[spot]);
      } else held = without(held, letter);
    }
    word.choices = count;
    word.start = start;
    word.end = end;
    word.stored = -1;
    placeBlanks(0, held, score, 0);
  }

  /** Adds a play for each way to fill the choices from `first` on with the tiles `held`. */
  function placeBlanks(first: number, held: number, score: number, blanks: number): void {
    for (let choice = first; choice < word.choices; choice++) {
      const spot = choiceSpots[choice];
      const afterBlank = without(held, BLANK);
      if (afterBlank !== held) {
        placeBlanks(choice + 1, afterBlank, score - choiceCosts[choice], blanks | (1 << (spot - word.start)));
      }
      const afterLetter = without(held, lettersAt[spot] & ~NEEDS_BLANK);
      if (afterLetter === held) return;
      held = afterLetter;
    }
    const rank = rankOf(score * POINT + leaveOf[held], inHand.anchor);
    if (rank <= found.floor) return;
    if (word.stored === -1) word.stored = found.addWord(lettersAt, word.start, word.end);
    found.addPlay(word.stored, blanks, held, score, rank);
  }

  return { inHand, addWord };
}
