// Upper bounds on what an anchor's plays can be worth, so that a search for the best few can skip nearly all of them.
//
// A span is the run of squares that a play would fill. Its rough bound supposes that the rack's best tiles land on
// its best squares. Where that beats the plays found so far, each subrack gets its own bound, and the anagram filter
// says whether it makes any word with the span's board tiles. Only spans that survive both are walked.
import { CELL_VALUES } from '../board/cells';
import { BINGO_BONUS, RACK_SIZE } from '../tiles/tile-set';
import { ALL_LETTERS, countBits, lowestBit } from '../words/graph';
import { completingLetters, LETTER_HASHES, mayBeWord, type AnagramFilter } from './anagram-filter';
import { equityToOutrank, found, leaveOf, NO_RANK, POINT, rankOf } from './found';
import {
  crossCheckAt,
  crossFactorAt,
  crossPointsAt,
  LETTER_FACTOR_AT,
  lettersAt,
  roomBefore,
  SPOTS,
  tileAt,
  WORD_FACTOR_AT,
} from './lines';
import {
  BLANK_TILE,
  hashOf,
  listSubracks,
  playableBy,
  pointsOf,
  subrackCounts,
  SUBRACKS,
  subracksBySize,
  TILE_VALUES,
  tilesOfKind,
  topValueOf,
} from './subracks';
import { reach } from './walk';

const IMPOSSIBLE = NO_RANK / SPOTS;
/** Subracks with a blank and fewer tiles than this nearly always make a word, so asking would be wasted. */
const SHORTEST_WORTH_ASKING = 6;

// The premiums on the squares before each spot, by how many of them are filled: the word factor, and how many extra
// times the letters count.
const FACTOR_BEFORE = new Uint8Array(SPOTS * RACK_SIZE).fill(1);
const TIMES_BEFORE = new Uint8Array(SPOTS * RACK_SIZE);
for (let spot = RACK_SIZE; spot < SPOTS; spot++) {
  for (let before = 1, at = spot * RACK_SIZE + 1; before < RACK_SIZE; before++, at++) {
    FACTOR_BEFORE[at] = FACTOR_BEFORE[at - 1] * WORD_FACTOR_AT[spot - before];
    TIMES_BEFORE[at] = TIMES_BEFORE[at - 1] + LETTER_FACTOR_AT[spot - before] - 1;
  }
}

const rack = { filter: new Int32Array(1) as AnagramFilter, whole: 0, size: 0, letters: 0 };

// The best subrack of each size, by points and by equity. Add THROUGH to the size for a span with board tiles in it;
// without them, only subracks that are words count.
const THROUGH = RACK_SIZE + 1;
const mostPoints = new Int32Array(2 * THROUGH);
const mostEquity = new Int32Array(2 * THROUGH);
/** `lettersToLay` for each subrack alone. */
const lettersAlone = new Int32Array(SUBRACKS);

/** The letters that a subrack may lay in a word with the board tiles whose hash is given; 0 if it makes none. */
function lettersToLay(subrack: number, size: number, boardHash: number): number {
  const blanks = subrack & tilesOfKind[BLANK_TILE];
  const hash = (hashOf[subrack] + boardHash) | 0;
  if (blanks === 0) return mayBeWord(rack.filter, hash) ? playableBy[subrack] : 0;
  if (size < SHORTEST_WORTH_ASKING || (blanks & (blanks - 1)) !== 0) return ALL_LETTERS;
  const completing = completingLetters(rack.filter, hash);
  return completing === 0 ? 0 : completing | playableBy[subrack ^ blanks];
}

export function prepareBounds(filter: AnagramFilter, whole: number): void {
  rack.filter = filter;
  rack.whole = whole;
  rack.size = countBits(whole);
  rack.letters = playableBy[whole & ~tilesOfKind[BLANK_TILE]];
  listSubracks(whole);
  mostPoints.fill(0);
  mostEquity.fill(IMPOSSIBLE);
  for (let size = 1; size <= rack.size; size++) {
    for (let index = 0; index < subrackCounts[size]; index++) {
      const subrack = subracksBySize[size * SUBRACKS + index];
      const equity = (pointsOf[subrack] + (size === RACK_SIZE ? BINGO_BONUS : 0)) * POINT + leaveOf[whole ^ subrack];
      lettersAlone[subrack] = lettersToLay(subrack, size, 0);
      for (let kind = lettersAlone[subrack] === 0 ? size + THROUGH : size; kind <= size + THROUGH; kind += THROUGH) {
        if (pointsOf[subrack] > mostPoints[kind]) mostPoints[kind] = pointsOf[subrack];
        if (equity > mostEquity[kind]) mostEquity[kind] = equity;
      }
    }
  }
}

/** The value of the rack's best tile that a spot's cross-check allows. */
function topValueAt(spot: number): number {
  if (crossFactorAt[spot] === 0) return topValueOf[rack.whole];
  let top = 0;
  for (let rest = crossCheckAt[spot] & rack.letters; rest !== 0; rest &= rest - 1) {
    if (TILE_VALUES[lowestBit(rest)] > top) top = TILE_VALUES[lowestBit(rest)];
  }
  return top;
}

/**
 * Goes through an anchor's spans and returns the highest rough bound as a rank. With `narrowReach` it also sets
 * `reach` to the spans that might outrank the plays found so far.
 */
export function boundAnchor(anchor: number, narrowReach: boolean): number {
  const topValue = topValueOf[rack.whole];
  const needed = narrowReach ? equityToOutrank(found.floor, anchor) : 0;
  if (narrowReach) {
    reach.before = reach.letters = 0;
    reach.lengths.fill(0);
  }

  let boardPoints = 0;
  let boardHash = 0;
  let through = 0;
  for (let spot = anchor - 1; tileAt[spot] !== 0; spot--) {
    boardPoints += CELL_VALUES[tileAt[spot]];
    boardHash = (boardHash + LETTER_HASHES[lettersAt[spot]]) | 0;
    through = THROUGH;
  }

  let best = IMPOSSIBLE;
  let wordFactor = 1;
  let crossPoints = 0;
  // What premium letter squares and cross-words add: in points for the best tiles, and as a multiple of a tile.
  let letterPoints = 0;
  let letterTimes = 0;
  let crossTilePoints = 0;
  let crossTimes = 0;
  for (let spot = anchor, after = 1; after <= rack.size && crossCheckAt[spot] !== 0; after++) {
    const value = topValueAt(spot);
    wordFactor *= WORD_FACTOR_AT[spot];
    letterTimes += LETTER_FACTOR_AT[spot] - 1;
    letterPoints += (LETTER_FACTOR_AT[spot] - 1) * value;
    crossTimes += crossFactorAt[spot];
    crossTilePoints += crossFactorAt[spot] * value;
    crossPoints += crossPointsAt[spot];
    for (spot++; tileAt[spot] !== 0; spot++) {
      boardPoints += CELL_VALUES[tileAt[spot]];
      boardHash = (boardHash + LETTER_HASHES[lettersAt[spot]]) | 0;
      through = THROUGH;
    }

    const mostBefore = roomBefore[anchor] < rack.size - after ? roomBefore[anchor] : rack.size - after;
    for (let before = 0; before <= mostBefore; before++) {
      const factor = wordFactor * FACTOR_BEFORE[anchor * RACK_SIZE + before];
      const timesBefore = TIMES_BEFORE[anchor * RACK_SIZE + before];
      const size = before + after;
      const fixed = boardPoints * factor + crossPoints;
      const extra = (letterPoints + timesBefore * topValue) * factor + crossTilePoints;
      const bound = (fixed + extra + (factor - 1) * mostPoints[size + through]) * POINT + mostEquity[size + through];

      if (!narrowReach) {
        // The bonus would lift every anchor with room for a bingo, so those are checked at once.
        if (bound > best && (size < RACK_SIZE || through === 0 || lettersToLay(rack.whole, size, boardHash) !== 0))
          best = bound;
      } else if (bound >= needed) {
        const times = (letterTimes + timesBefore) * factor + crossTimes;
        const letters = lettersOfSpan(anchor, size, factor, extra, times, needed - fixed * POINT, through, boardHash);
        if (letters === 0) continue;
        reach.letters |= letters;
        reach.lengths[before] |= 1 << (after - 1);
        if (before > reach.before) reach.before = before;
      }
    }
  }
  return rankOf(best, anchor);
}

/** The letters of the subracks that might bring `needed` equity to a span. */
function lettersOfSpan(
  anchor: number,
  size: number,
  wordFactor: number,
  extraPoints: number,
  extraTimes: number,
  needed: number,
  through: number,
  boardHash: number,
): number {
  const bonus = size === RACK_SIZE ? BINGO_BONUS : 0;
  let letters = 0;
  for (let index = 0; index < subrackCounts[size]; index++) {
    const subrack = subracksBySize[size * SUBRACKS + index];
    const extra = extraTimes * topValueOf[subrack];
    const points = pointsOf[subrack] * wordFactor + (extra < extraPoints ? extra : extraPoints) + bonus;
    if (points * POINT + leaveOf[rack.whole ^ subrack] < needed || (playableBy[subrack] & ~letters) === 0) continue;
    const toLay = through === 0 ? lettersAlone[subrack] : lettersToLay(subrack, size, boardHash);
    if (toLay & crossCheckAt[anchor]) letters |= toLay;
  }
  return letters;
}
