import english from '../editions/data/english.json';
import { badArgument } from '../support/arguments';

/** How many there are of each tile, and its points. */
const TILES: Record<string, number[]> = english.tiles;

/**
 * The points on one tile, in either case. The blank, `'?'`, is worth 0.
 *
 * @throws `BAD_INPUT` for anything but one letter from A to Z or a blank.
 */
export function tileValue(tile: string): number {
  if (typeof tile !== 'string' || !/^[A-Za-z?]$/.test(tile)) {
    throw badArgument('A tile', 'one letter from A to Z, or ? for a blank', tile);
  }
  const [, points] = TILES[tile.toUpperCase()];
  return points;
}
