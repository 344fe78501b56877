// The rack as the search sees it. A subrack is a number with a bit for each of the rack's tiles, so playing a tile
// clears a bit, nothing needs undoing, and every fact about a subrack is one read of a small table.
import { CELL_VALUES } from '../board/cells';
import { BLANK, RACK_SIZE } from '../tiles/tile-set';
import { ALL_LETTERS, ALPHABET_SIZE, CODE_OF_A, countBits, lowestBit } from '../words/graph';
import { LETTER_HASHES } from './anagram-filter';

/** A tile as a number: 0 for A, up to this for a blank. */
export const BLANK_TILE = ALPHABET_SIZE;
export const SUBRACKS = 1 << RACK_SIZE;
export const SUBRACK_SIZES = Uint8Array.from({ length: SUBRACKS }, (_, subrack) => countBits(subrack));
export const TILE_VALUES = Int32Array.from(CELL_VALUES.subarray(CODE_OF_A, CODE_OF_A + BLANK_TILE + 1));

export function tileNumber(tile: string): number {
  return tile === BLANK ? BLANK_TILE : tile.charCodeAt(0) - CODE_OF_A;
}

export function tileName(tile: number): string {
  return tile === BLANK_TILE ? BLANK : String.fromCharCode(CODE_OF_A + tile);
}

/** The rack's tiles in order; bit `i` of a subrack stands for `rackTiles[i]`. */
export const rackTiles = new Uint8Array(RACK_SIZE);
/** For each kind of tile, the subrack of all the rack's tiles of that kind. */
export const tilesOfKind = new Int32Array(BLANK_TILE + 1);
/** A bit for each letter that a subrack can play: all of them if it has a blank. */
export const playableBy = new Int32Array(SUBRACKS);

/** Takes a rack of tile numbers in any order, and returns the subrack that is all of it. */
export function readRack(tiles: ArrayLike<number>): number {
  for (let count = 0; count < tiles.length; count++) {
    let place = count;
    for (; place > 0 && rackTiles[place - 1] > tiles[count]; place--) rackTiles[place] = rackTiles[place - 1];
    rackTiles[place] = tiles[count];
  }
  tilesOfKind.fill(0);
  for (let place = 0; place < tiles.length; place++) {
    const tile = rackTiles[place];
    const bit = 1 << place;
    tilesOfKind[tile] |= bit;
    const letters = tile === BLANK_TILE ? ALL_LETTERS : 1 << tile;
    for (let rest = 0; rest < bit; rest++) playableBy[bit | rest] = playableBy[rest] | letters;
  }
  return (1 << tiles.length) - 1;
}

/** `held` less its first tile of a kind; unchanged if it has none. */
export function withoutTile(held: number, tile: number): number {
  const tiles = held & tilesOfKind[tile];
  return held ^ (tiles & -tiles);
}

// Only a search for the best few plays needs the rest.

export const pointsOf = new Int32Array(SUBRACKS);
export const topValueOf = new Int32Array(SUBRACKS);
export const hashOf = new Int32Array(SUBRACKS);
/** The different subracks that can be played, by size: those of `n` tiles start at `n * SUBRACKS`. */
export const subracksBySize = new Uint8Array((RACK_SIZE + 1) * SUBRACKS);
export const subrackCounts = new Uint8Array(RACK_SIZE + 1);

export function listSubracks(whole: number): void {
  // Of equal tiles the first is always played first, so a subrack with only the second is a repeat.
  let repeats = 0;
  for (let place = 1; 1 << place <= whole; place++) {
    if (rackTiles[place] === rackTiles[place - 1]) repeats |= 1 << place;
  }
  subrackCounts.fill(0);
  for (let subrack = 1; subrack <= whole; subrack++) {
    const tile = rackTiles[lowestBit(subrack)];
    const rest = subrack & (subrack - 1);
    const size = SUBRACK_SIZES[subrack];
    pointsOf[subrack] = pointsOf[rest] + TILE_VALUES[tile];
    topValueOf[subrack] = TILE_VALUES[tile] > topValueOf[rest] ? TILE_VALUES[tile] : topValueOf[rest];
    hashOf[subrack] = hashOf[rest] + (tile === BLANK_TILE ? 0 : LETTER_HASHES[tile]);
    if ((subrack & repeats & ~(subrack << 1)) === 0) subracksBySize[size * SUBRACKS + subrackCounts[size]++] = subrack;
  }
}

/** The tile numbers in a subrack of the latest rack. */
export function tilesIn(subrack: number): number[] {
  const tiles = [];
  for (let rest = subrack; rest !== 0; rest &= rest - 1) tiles.push(rackTiles[lowestBit(rest)]);
  return tiles;
}
