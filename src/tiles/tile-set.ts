// The English tile set: the one place that states letter values and counts.
import { badArgument } from '../support/arguments';

export const BLANK = '?';
export const RACK_SIZE = 7;
/** The extra points for playing all seven tiles, which is called a bingo. */
export const BINGO_BONUS = 50;
export const MOST_BLANKS = 2;

// prettier-ignore
export const LETTER_VALUES: Readonly<Record<string, number>> = {
  A: 1, B: 3, C: 3, D: 2, E: 1, F: 4, G: 2, H: 4, I: 1, J: 8, K: 5, L: 1, M: 3,
  N: 1, O: 1, P: 3, Q: 10, R: 1, S: 1, T: 1, U: 1, V: 4, W: 4, X: 8, Y: 4, Z: 10,
};

// prettier-ignore
const LETTER_COUNTS: Readonly<Record<string, number>> = {
  A: 9, B: 2, C: 2, D: 4, E: 12, F: 2, G: 3, H: 2, I: 9, J: 1, K: 1, L: 4, M: 2,
  N: 6, O: 8, P: 2, Q: 1, R: 6, S: 4, T: 6, U: 4, V: 2, W: 2, X: 1, Y: 2, Z: 1,
};

/**
 * The points on one tile, in either case. The blank, `'?'`, is worth 0.
 *
 * @throws `BAD_INPUT` for anything but one letter from A to Z or a blank.
 */
export function tileValue(tile: string): number {
  if (typeof tile !== 'string' || !/^[A-Za-z?]$/.test(tile)) {
    throw badArgument('A tile', 'one letter from A to Z, or ? for a blank', tile);
  }
  return tile === BLANK ? 0 : LETTER_VALUES[tile.toUpperCase()];
}

/** The points on some tiles, with no bonus. */
export function sumOfTiles(tiles: Iterable<string>): number {
  let sum = 0;
  for (const tile of tiles) sum += tileValue(tile);
  return sum;
}

/** Counts of tiles as the tiles themselves. */
export function listTiles(counts: Readonly<Record<string, number>>): string[] {
  return Object.entries(counts).flatMap(([tile, count]) => [...tile.repeat(count)]);
}

/** Every tile of a game, in alphabetical order with the blanks last. */
export function allTiles(blanks: number): string[] {
  return listTiles({ ...LETTER_COUNTS, [BLANK]: blanks });
}

/** How many there are of each tile, in alphabetical order. Every letter is listed, and the blank if asked. */
export function countTiles(tiles: Iterable<string>, listBlank: boolean): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const letter in LETTER_COUNTS) counts[letter] = 0;
  if (listBlank) counts[BLANK] = 0;
  for (const tile of tiles) counts[tile]++;
  return counts;
}
