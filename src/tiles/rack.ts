import { BLANK, type Tile } from '../editions/alphabet';
import type { Edition } from '../editions/edition';
import { listText } from '../messages/formats';
import { TILES } from '../messages/tiles';
import type { Tiles } from '../support/arguments';
import { ScrabbleError } from '../support/errors';

/** The tiles that one player holds. */
export type Rack = readonly Tile[];

/** `tiles` less one of each of `taken`, and those of `taken` that were not there. */
export function subtractTiles<Item>(tiles: Iterable<Item>, taken: Iterable<Item>): { left: Item[]; missing: Item[] } {
  const left = [...tiles];
  const missing: Item[] = [];
  for (const tile of taken) {
    const index = left.indexOf(tile);
    if (index === -1) missing.push(tile);
    else {
      // Quicker than `splice`, which makes an array of what it removes.
      for (let at = index + 1; at < left.length; at++) left[at - 1] = left[at];
      left.pop();
    }
  }
  return { left, missing };
}

const counts = new Int32Array(BLANK + 1);

/** A sorted copy. There are few kinds of tile, so counting them is several times quicker than comparing. */
export function inOrder(tiles: readonly Tile[]): Tile[] {
  counts.fill(0);
  for (let at = 0; at < tiles.length; at++) counts[tiles[at]]++;
  for (let tile = 1; tile <= BLANK; tile++) counts[tile] += counts[tile - 1];
  const sorted = tiles.slice();
  for (let at = 0; at < tiles.length; at++) sorted[--counts[tiles[at]]] = tiles[at];
  return sorted;
}

/** Reads a caller's tiles as a rack. Throws if they are not tiles, or are too many. */
export function requireRack({ alphabet, rackSize }: Edition, tiles: Tiles): Rack {
  const rack = alphabet.require(tiles, TILES.aRack);
  if (rack.length > rackSize)
    throw new ScrabbleError('BAD_INPUT', TILES.rackTooLarge({ most: rackSize, count: rack.length }));
  return rack;
}

/** What is left of a rack. It throws unless the rack has all of `tiles`. */
export function takeFromRack({ alphabet, rackSize }: Edition, rack: Rack, tiles: readonly Tile[]): Rack {
  const { left, missing } = subtractTiles(rack, tiles);
  if (missing.length === 0) return left;
  const lacking = [...new Set(missing)].slice(0, rackSize).map((tile) => {
    if (tile === BLANK) return rack.includes(tile) ? TILES.noOtherBlank : TILES.noBlank;
    return (rack.includes(tile) ? TILES.noOtherTile : TILES.noTile)({ tile: alphabet.nameOf(tile) });
  });
  throw new ScrabbleError('NOT_IN_RACK', TILES.rackLacks({ lacking: listText(lacking) }));
}
