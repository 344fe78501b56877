// A subrack is a subset of a sorted rack, as a bit mask with one bit for each tile. Playing a tile clears a bit, so
// nothing needs undoing, and any fact about a subrack can be looked up in a small table.
import type { Tile } from '../editions/alphabet';
import { LARGEST_RACK } from '../editions/edition';
import type { Rack } from '../tiles/rack';
import { countBits, lowestBit } from '../words/graph';

export const MOST_SUBRACKS = 1 << LARGEST_RACK;

const SIZES = Uint8Array.from({ length: MOST_SUBRACKS }, (_, subrack) => countBits(subrack));

export function sizeOf(subrack: number): number {
  return SIZES[subrack];
}

export function wholeOf(rack: Rack): number {
  return (1 << rack.length) - 1;
}

export function tilesIn(rack: Rack, subrack: number): Tile[] {
  const tiles = [];
  for (let rest = subrack; rest !== 0; rest &= rest - 1) tiles.push(rack[lowestBit(rest)]);
  return tiles;
}

/** The subrack left after removing `tiles`. Of identical tiles, the first is removed first. */
export function subrackWithout(rack: Rack, tiles: readonly Tile[]): number {
  return tiles.reduce((kept, tile) => {
    const place = rack.findIndex((held, at) => held === tile && kept & (1 << at));
    return place === -1 ? kept : kept ^ (1 << place);
  }, wholeOf(rack));
}
