// A subrack is a number with a bit for each tile of a sorted rack, so playing a tile clears a bit,
// nothing needs undoing, and every fact about a subrack is one read of a small table.
import { type Tile } from '../editions/alphabet';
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

/** The subrack that is left when some of a rack's tiles go. Of equal tiles the first goes first. */
export function subrackWithout(rack: Rack, tiles: readonly Tile[]): number {
  return tiles.reduce((kept, tile) => {
    const place = rack.findIndex((held, at) => held === tile && kept & (1 << at));
    return place === -1 ? kept : kept ^ (1 << place);
  }, wholeOf(rack));
}
