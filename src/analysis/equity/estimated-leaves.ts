// Leave values for an edition that has no trained ones, from what its tile set shows. The figures are in points, and
// are rounded from what training finds in the other editions.
import { BLANK } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import { POINT } from '../../solver/rank';
import { tilesIn, wholeOf } from '../../solver/subracks';
import type { Rack } from '../../tiles/rack';
import { isVowel, type LeaveValuer } from './leaves';

/** A blank is worth this, and this share of the bonus that it helps to earn. */
const BLANK_WORTH = { points: 7, ofBonus: 0.36 };
/** A letter that the set has many of is an easy one to play. This is for each doubling of its count. */
const WORTH_OF_PLENTY = 1.1;
const COST_OF_REPEAT = 4;
/** For the square of how many vowels a leave has too many or too few. */
const COST_OF_IMBALANCE = 1.7;

export function estimatingValuer({ alphabet, tiles, bingoBonus }: Edition): LeaveValuer {
  const counts = alphabet.letters.map((name) => tiles[name].count);
  const vowels = alphabet.letters.map(isVowel);
  const total = counts.reduce((sum, count) => sum + count);
  const vowelShare = counts.reduce((sum, count, tile) => sum + (vowels[tile] ? count : 0), 0) / (total || 1);
  const plenty = counts.map((count) => Math.log2(count || 1));
  const usualPlenty = counts.reduce((sum, count, tile) => sum + count * plenty[tile], 0) / (total || 1);

  function valueOf(leave: Rack): number {
    let points = 0;
    let spareVowels = 0;
    leave.forEach((tile, place) => {
      if (tile === BLANK) points += BLANK_WORTH.points + BLANK_WORTH.ofBonus * bingoBonus;
      else {
        points += WORTH_OF_PLENTY * (plenty[tile] - usualPlenty);
        spareVowels += Number(vowels[tile]) - vowelShare;
      }
      points -= COST_OF_REPEAT * (place - leave.indexOf(tile));
    });
    return Math.round((points - COST_OF_IMBALANCE * spareVowels ** 2) * POINT);
  }

  return (rack) => Array.from({ length: wholeOf(rack) + 1 }, (_, subrack) => valueOf(tilesIn(rack, subrack)));
}
