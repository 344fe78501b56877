// The ways to draw some tiles from a full bag, which is how players rank the words worth learning.
import { BLANK, type Tile } from './alphabet';

function choose(from: number, count: number): number {
  let ways = count > from ? 0 : 1;
  for (let taken = 1; taken <= count && ways > 0; taken++) ways = (ways * (from - count + taken)) / taken;
  return ways;
}

/** `sorted` tiles, with up to `mostBlanks` of their letters drawn as blanks. `inSet` has the count of each tile. */
export function combinationsOf(sorted: readonly Tile[], inSet: readonly number[], mostBlanks: number): number {
  /** For each number of blanks so far, the ways to draw the letters that they do not stand for. */
  const ways = new Array<number>(mostBlanks + 1).fill(0);
  ways[0] = 1;
  let start = 0;
  for (let end = 0; start < sorted.length && sorted[start] !== BLANK; start = end) {
    while (sorted[end] === sorted[start]) end++;
    for (let blanks = mostBlanks; blanks >= 0; blanks--) {
      let sum = 0;
      for (let here = 0; here <= Math.min(blanks, end - start); here++)
        sum += ways[blanks - here] * choose(inSet[sorted[start]], end - start - here);
      ways[blanks] = sum;
    }
  }
  return ways.reduce((sum, some, blanks) => sum + some * choose(inSet[BLANK], blanks + sorted.length - start), 0);
}
