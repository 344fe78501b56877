// Estimates leave values from the tile distribution, for an edition that has no trained ones. The constants are in
// points, and are rounded from what training finds in the other editions.
import { isVowel } from '../../editions/alphabet';
import { BLANK } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import { POINT } from '../../solver/rank';
import { tilesIn, wholeOf } from '../../solver/subracks';
import type { Rack } from '../../tiles/rack';
import type { LeaveValuer } from './leaves';

/** A blank is worth some fixed points plus a share of the bingo bonus. */
const BLANK_VALUE = { points: 7, ofBonus: 0.36 };
/** Common letters are easier to play. This is added for each doubling of a letter's count in the set. */
const VALUE_OF_FREQUENCY = 1.1;
const COST_OF_REPEAT = 4;
/** Multiplied by the square of the leave's surplus or shortage of vowels. */
const COST_OF_IMBALANCE = 1.7;

export function estimatingValuer({ alphabet, tiles, bingoBonus }: Edition): LeaveValuer {
  const counts = alphabet.letters.map((name) => tiles[name].count);
  const vowels = alphabet.letters.map(isVowel);
  const total = counts.reduce((sum, count) => sum + count);
  const vowelShare = counts.reduce((sum, count, tile) => sum + (vowels[tile] ? count : 0), 0) / (total || 1);
  const logCounts = counts.map((count) => Math.log2(count || 1));
  const meanLogCount = counts.reduce((sum, count, tile) => sum + count * logCounts[tile], 0) / (total || 1);

  function valueOf(leave: Rack): number {
    let points = 0;
    let spareVowels = 0;
    leave.forEach((tile, place) => {
      if (tile === BLANK) points += BLANK_VALUE.points + BLANK_VALUE.ofBonus * bingoBonus;
      else {
        points += VALUE_OF_FREQUENCY * (logCounts[tile] - meanLogCount);
        spareVowels += Number(vowels[tile]) - vowelShare;
      }
      points -= COST_OF_REPEAT * (place - leave.indexOf(tile));
    });
    return Math.round((points - COST_OF_IMBALANCE * spareVowels ** 2) * POINT);
  }

  return (rack) => Array.from({ length: wholeOf(rack) + 1 }, (_, subrack) => valueOf(tilesIn(rack, subrack)));
}
