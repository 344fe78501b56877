// Turns a word that the walk has found into plays. The walk uses a blank only for a letter that has run out; the
// other ways to place blanks in the same word need no graph, so they are listed here.
import { BINGO_BONUS, RACK_SIZE } from '../tiles/tile-set';
import { ALL_LETTERS, imul } from '../words/graph';
import { found, leaveOf, POINT, rankOf } from './found';
import {
  crossFactorAt,
  crossPointsAt,
  FIRST_DOWN_SPOT,
  letterFactorAt,
  lettersAt,
  tileAt,
  wordFactorAt,
} from './lines';
import { LAST, NEEDS_BLANK, PARENT, prefixes } from './prefixes';
import { BLANK_TILE, SUBRACK_SIZES, TILE_VALUES, tilesOfKind, withoutTile } from './subracks';

/** The word being walked: the whole rack, its anchor, and the prefix on it until that is copied into `lettersAt`. */
export const inHand = { rack: 0, anchor: 0, prefix: 0 };

/** Letter values with or without NEEDS_BLANK. */
const LETTER_VALUES = Int32Array.from({ length: 2 * NEEDS_BLANK }, (_, letter) => TILE_VALUES[letter % NEEDS_BLANK]);

/** Scores the word from `start` up to `end` as if it had no blanks, and adds its plays. */
export function record(start: number, end: number, kept: number): void {
  const { anchor } = inHand;
  const { list } = prefixes;
  for (let prefix = inHand.prefix, spot = anchor; prefix !== 0; prefix = list[prefix + PARENT]) {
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
    const value = LETTER_VALUES[letter];
    missingLetters |= (letter >> 5) << letter;
    points += value * letterFactorAt[spot];
    wordFactor = imul(wordFactor, wordFactorAt[spot]);
    crossPoints += crossPointsAt[spot] + value * crossFactorAt[spot];
  }
  const laid = SUBRACK_SIZES[inHand.rack ^ kept];
  // One tile that makes a word both ways is listed as the across play.
  if (laid === 1 && anchor >= FIRST_DOWN_SPOT && crossFactorAt[anchor] !== 0) return;
  const score = points * wordFactor + crossPoints + (laid === RACK_SIZE ? BINGO_BONUS : 0);

  const hasSpareBlank = (kept & tilesOfKind[BLANK_TILE]) !== 0;
  if (hasSpareBlank || missingLetters !== 0) {
    listBlankPlaces(start, end, score, wordFactor, hasSpareBlank ? ALL_LETTERS : missingLetters);
    return;
  }
  const rank = rankOf(score * POINT + leaveOf[kept], anchor);
  if (rank > found.floor) found.addPlay(found.addWord(lettersAt, start, end), 0, kept, score, rank);
}

/** The new tiles of the word in hand that might be blanks: their spots, and what a blank on each would cost. */
const choices = {
  spots: new Int32Array(RACK_SIZE),
  costs: new Int32Array(RACK_SIZE),
  count: 0,
  start: 0,
  end: 0,
  word: -1,
};

function listBlankPlaces(start: number, end: number, score: number, wordFactor: number, letters: number): void {
  let held = inHand.rack;
  let count = 0;
  for (let spot = start; spot < end; spot++) {
    if (tileAt[spot] !== 0) continue;
    const letter = lettersAt[spot] & 31;
    if (letters & (1 << letter)) {
      choices.spots[count] = spot;
      choices.costs[count++] = LETTER_VALUES[letter] * (letterFactorAt[spot] * wordFactor + crossFactorAt[spot]);
    } else held = withoutTile(held, letter);
  }
  choices.count = count;
  choices.start = start;
  choices.end = end;
  choices.word = -1;
  placeBlanks(0, held, score, 0);
}

/** Adds a play for each way to fill the choices from `first` on with the tiles `held`. */
function placeBlanks(first: number, held: number, score: number, blanks: number): void {
  for (let choice = first; choice < choices.count; choice++) {
    const spot = choices.spots[choice];
    const afterBlank = withoutTile(held, BLANK_TILE);
    if (afterBlank !== held) {
      placeBlanks(choice + 1, afterBlank, score - choices.costs[choice], blanks | (1 << (spot - choices.start)));
    }
    const afterLetter = withoutTile(held, lettersAt[spot] & 31);
    if (afterLetter === held) return;
    held = afterLetter;
  }
  const rank = rankOf(score * POINT + leaveOf[held], inHand.anchor);
  if (rank <= found.floor) return;
  if (choices.word === -1) choices.word = found.addWord(lettersAt, choices.start, choices.end);
  found.addPlay(choices.word, blanks, held, score, rank);
}
