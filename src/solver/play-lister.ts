// Turns a word that has been found into plays. The walk uses a blank only for a letter that has run out; the
// other ways to place blanks in the same word need no graph, so they are listed here.
import { BLANK, type Tile } from '../editions/alphabet';
import { LARGEST_RACK } from '../editions/edition';
import { ANY_LETTER, imul } from '../words/graph';
import type { PlayBuffer } from './play-buffer';
import type { Lines } from './lines';
import { LAST, NEEDS_BLANK, PARENT, type Prefixes } from './prefixes';
import { POINT, rankOf } from './rank';
import { columnOf, FIRST_DOWN_SPOT, rowOf } from './spots';
import { sizeOf } from './subracks';
import type { RackTables } from './rack-tables';

/** The equity, in parts of a point, that is lost by laying a letter where it makes no cross-word. It is 0 or more. */
export type TileCost = (row: number, column: number, isAcross: boolean, letter: Tile) => number;

export interface PlayLister {
  /**
   * The anchor being searched, the prefix on it until that is copied onto the line, the search's costs, and the length
   * of the shortest word that is wanted from the walk.
   */
  readonly inHand: { anchor: number; prefix: number; costOf: TileCost | undefined; shortest: number };
  /** Adds the plays of the word from `start` up to `end`. */
  addWord(start: number, end: number, kept: number): void;
  /** The same for the plays that lay exactly this subrack, if it can spell the word. */
  addWordFrom(subrack: number, start: number, end: number): void;
}

export function createPlayLister(
  lines: Lines,
  subracks: RackTables,
  prefixes: Prefixes,
  found: PlayBuffer,
): PlayLister {
  const { tileAt, lettersAt, letterFactorAt, wordFactorAt, crossPointsAt, crossFactorAt } = lines;
  const { values, bonusBySize, tilesOfKind, leaveOf } = subracks;
  const { floor } = found;
  const inHand: PlayLister['inHand'] = { anchor: 0, prefix: 0, costOf: undefined, shortest: 0 };
  const word = { start: 0, end: 0, factor: 1, blanks: 0, blankLetters: 0, stored: -1, choices: 0, spare: 0 };
  // The word's new tiles that might be blanks: their spots, and what a blank on each would cost.
  const choiceSpots = new Int32Array(LARGEST_RACK);
  const choiceCosts = new Int32Array(LARGEST_RACK);

  /** `held` less its first tile of a kind; unchanged if it has none. */
  function without(held: number, tile: Tile): number {
    const tiles = held & tilesOfKind[tile];
    return held ^ (tiles & -tiles);
  }

  /** The score of the word on the line, with no points for the letters that need a blank. */
  function scoreOf(start: number, end: number, laid: number): number {
    // No branches here: tiles already down are told apart by their factors alone.
    let points = 0;
    let factor = 1;
    let crossPoints = 0;
    let blanks = 0;
    let blankLetters = 0;
    for (let spot = start; spot < end; spot++) {
      const letter = lettersAt[spot];
      const value = values[letter];
      blanks |= (letter >> 5) << (spot - start);
      blankLetters |= (letter >> 5) << letter;
      points = (points + imul(value, letterFactorAt[spot])) | 0;
      factor = imul(factor, wordFactorAt[spot]);
      crossPoints = (crossPoints + crossPointsAt[spot] + imul(value, crossFactorAt[spot])) | 0;
    }
    word.factor = factor;
    word.blanks = blanks;
    word.blankLetters = blankLetters;
    return (imul(points, factor) + crossPoints + bonusBySize[laid]) | 0;
  }

  /** One tile that makes a word both ways is listed as the across play. */
  function isListedAcross(laid: number): boolean {
    return laid === 1 && inHand.anchor >= FIRST_DOWN_SPOT && crossFactorAt[inHand.anchor] !== 0;
  }

  /** Costs are left out for a play that is below the floor without them. */
  function rankAfterCosts(score: number, kept: number, start: number, end: number): number {
    const { anchor, costOf } = inHand;
    let equity = score * POINT + leaveOf[kept];
    for (let spot = start; costOf && spot < end && rankOf(equity, anchor) >= floor.rank; spot++) {
      if (tileAt[spot] === 0 && crossFactorAt[spot] === 0)
        equity -= costOf(rowOf(spot), columnOf(spot), spot < FIRST_DOWN_SPOT, lettersAt[spot] & ~NEEDS_BLANK);
    }
    return rankOf(equity, anchor);
  }

  function addWord(start: number, end: number, kept: number): void {
    if (end - start < inHand.shortest) return;
    const { anchor } = inHand;
    const { list } = prefixes;
    for (let { prefix } = inHand, spot = anchor; prefix !== 0; prefix = list[prefix + PARENT]) {
      lettersAt[spot--] = list[prefix + LAST];
    }
    inHand.prefix = 0;

    const { whole } = subracks;
    const laid = sizeOf(whole ^ kept);
    if (isListedAcross(laid)) return;
    const score = scoreOf(start, end, laid);
    if ((kept & tilesOfKind[BLANK]) !== 0) listBlankPlaces(whole, start, end, score, ANY_LETTER);
    else if ((word.blankLetters & subracks.letters) !== 0) listBlankPlaces(whole, start, end, score, word.blankLetters);
    else {
      const rank = rankAfterCosts(score, kept, start, end);
      if (rank >= floor.rank) found.addPlay(found.addWord(lettersAt, start, end), word.blanks, kept, score, rank);
    }
  }

  function addWordFrom(subrack: number, start: number, end: number): void {
    if (isListedAcross(sizeOf(subrack))) return;
    const score = scoreOf(start, end, sizeOf(subrack));
    if (rankOf(score * POINT + leaveOf[subracks.whole ^ subrack], inHand.anchor) >= floor.rank)
      listBlankPlaces(subrack, start, end, score, ANY_LETTER);
  }

  /** `held` are the tiles that may be laid, and `letters` those that a blank may stand for. */
  function listBlankPlaces(held: number, start: number, end: number, score: number, letters: number): void {
    word.spare = subracks.whole ^ held;
    let count = 0;
    for (let spot = start; spot < end; spot++) {
      if (tileAt[spot] !== 0) continue;
      const letter = lettersAt[spot] & ~NEEDS_BLANK;
      if (letters & (1 << letter)) {
        const cost = imul(values[letter], imul(letterFactorAt[spot], word.factor) + crossFactorAt[spot]);
        if (letter !== lettersAt[spot]) score += cost;
        choiceSpots[count] = spot;
        choiceCosts[count++] = cost;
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
    const kept = held | word.spare;
    const rank = rankAfterCosts(score, kept, word.start, word.end);
    if (rank < floor.rank) return;
    if (word.stored === -1) word.stored = found.addWord(lettersAt, word.start, word.end);
    found.addPlay(word.stored, blanks, kept, score, rank);
  }

  return { inHand, addWord, addWordFrom };
}
