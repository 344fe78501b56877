// The cost of opening the board. A new tile that makes no cross-word can be played through, and the opponent gets the
// first chance. Its cost is a sum of fitted weights, for the free squares on each side and the premiums within reach.
import { isVowel } from '../../editions/alphabet';
import { letterOf, type Cells } from '../../board/cells';
import type { Tile } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import type { TileCost } from '../../solver/move-generator';
import { POINT } from '../../solver/rank';
import { cachedBy } from '../../support/cache';

/** Free squares are counted up to this many, which is enough for a bingo. */
const MOST_ROOM = 7;
/** The kinds of square: plain, double letter, larger letter premium, double word, larger word premium. */
const [PLAIN, DOUBLE_WORD, PREMIUMS] = [0, 3, 5];
/** The kinds of letter: common vowel, rare vowel, common consonant, high-scoring consonant, other consonant. */
const LETTER_KINDS = 5;
const COMMON_SHARE = { vowel: 0.055, consonant: 0.038 };
const HIGH_VALUE = 8;

// Where each table of weights begins.
const BY_ROOM = 0;
const BY_LETTER_AND_LANE = BY_ROOM + (MOST_ROOM + 1) ** 2;
const BY_LETTER_AND_NEIGHBOUR = BY_LETTER_AND_LANE + LETTER_KINDS * 3;
const BY_WORD_PREMIUM = BY_LETTER_AND_NEIGHBOUR + LETTER_KINDS * PREMIUMS;
const BY_TWO_WORD_PREMIUMS = BY_WORD_PREMIUM + 2 * 2 * MOST_ROOM;
export const OPENING_WEIGHT_COUNT = BY_TWO_WORD_PREMIUMS + 3;

const factsOf = cachedBy((edition: Edition) => {
  const { alphabet, tiles, letterFactors, wordFactors } = edition;
  const total = edition.allTiles(edition.blanks).length;
  return {
    premiums: Uint8Array.from(wordFactors, (factor, square) =>
      factor > 1 ? DOUBLE_WORD + Math.min(1, factor - 2) : Math.min(2, letterFactors[square] - 1),
    ),
    letterKinds: Uint8Array.from(alphabet.letters, (name) => {
      const { count, value } = tiles[name];
      if (isVowel(name)) return count / total > COMMON_SHARE.vowel ? 0 : 1;
      return count / total > COMMON_SHARE.consonant ? 2 : value >= HIGH_VALUE ? 3 : 4;
    }),
  };
});

/** Returns a function that sums `weigh(index)` over the weights that apply to a newly laid tile. */
export function openingWeigher(edition: Edition, cells: Cells, weigh: (index: number) => number): TileCost {
  const { size } = edition;
  const { premiums, letterKinds } = factsOf(edition);
  return (row: number, column: number, isAcross: boolean, letter: Tile): number => {
    const square = row * size + column;
    const line = isAcross ? row : column;
    const place = isAcross ? column : row;
    const outwards = isAcross ? size : 1;
    const along = isAcross ? 1 : size;
    const kind = letterKinds[letter];
    let sum = 0;
    let rooms = 0;
    let lane = 0;
    let wordPremiums = 0;
    let triples = 0;
    for (let side = 0; side < 2; side++) {
      const step = side === 0 ? -outwards : outwards;
      const toEdge = side === 0 ? line : size - 1 - line;
      if (toEdge > 0 && premiums[square + step] !== PLAIN)
        sum += weigh(BY_LETTER_AND_NEIGHBOUR + kind * PREMIUMS + premiums[square + step]);
      let room = 0;
      for (let at = square + step; room < MOST_ROOM && room < toEdge; at += step, room++) {
        const touches =
          (room + 1 < toEdge && cells[at + step]) ||
          (place > 0 && cells[at - along]) ||
          (place < size - 1 && cells[at + along]);
        if (touches) break;
        if (premiums[at] < DOUBLE_WORD) continue;
        sum += weigh(BY_WORD_PREMIUM + ((premiums[at] - DOUBLE_WORD) * 2 + side) * MOST_ROOM + room);
        wordPremiums++;
        triples += premiums[at] - DOUBLE_WORD;
      }
      rooms = rooms * (MOST_ROOM + 1) + room;
      lane += room;
    }
    if (wordPremiums > 1) sum += weigh(BY_TWO_WORD_PREMIUMS + Math.min(2, triples));
    const laneKind = lane >= MOST_ROOM ? 2 : lane >= 3 ? 1 : 0;
    return sum + weigh(BY_ROOM + rooms) + weigh(BY_LETTER_AND_LANE + kind * 3 + laneKind);
  };
}

/** The cost is clamped at 0, so that the move finder's upper bounds still hold. */
export function openingCost(edition: Edition, cells: Cells, weights: readonly number[]): TileCost {
  const valueOf = openingWeigher(edition, cells, (index) => weights[index]);
  return (row, column, isAcross, letter) => Math.max(0, Math.round(-POINT * valueOf(row, column, isAcross, letter)));
}

/** The cost of all the tiles that a play lays, as the move finder counts it. */
export function costOfPlay(
  { size }: Edition,
  before: Cells,
  after: Cells,
  isAcross: boolean,
  costOf: TileCost,
): number {
  let cost = 0;
  after.forEach((cell, square) => {
    const [row, column] = [Math.floor(square / size), square % size];
    const [line, step] = isAcross ? [row, size] : [column, 1];
    const crosses = (line > 0 && before[square - step]) || (line < size - 1 && before[square + step]);
    if (cell !== before[square] && !crosses) cost += costOf(row, column, isAcross, letterOf(cell));
  });
  return cost;
}
