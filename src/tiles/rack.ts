import { requireTiles, type Tiles } from '../support/arguments';
import { ScrabbleError } from '../support/errors';
import { BLANK, RACK_SIZE, sumOfTiles } from './tile-set';

/** `tiles` less one of each of `taken`, and those of `taken` that were not there. */
export function subtractTiles<Tile>(tiles: Iterable<Tile>, taken: Iterable<Tile>): { left: Tile[]; missing: Tile[] } {
  const left = [...tiles];
  const missing: Tile[] = [];
  for (const tile of taken) {
    const index = left.indexOf(tile);
    if (index === -1) missing.push(tile);
    else left.splice(index, 1);
  }
  return { left, missing };
}

/** The tiles that one player holds. It never changes: each method returns a new rack. */
export class Rack {
  constructor(readonly tiles: readonly string[] = []) {}

  /** The rack that a caller describes. */
  static from(tiles: Tiles): Rack {
    const checked = requireTiles(tiles, 'A rack');
    if (checked.length > RACK_SIZE) {
      throw new ScrabbleError('BAD_INPUT', `A rack holds at most ${RACK_SIZE} tiles, not ${checked.length}.`);
    }
    return new Rack(checked);
  }

  /** How many tiles it takes to fill the rack. */
  get space(): number {
    return RACK_SIZE - this.tiles.length;
  }

  get value(): number {
    return sumOfTiles(this.tiles);
  }

  with(tiles: readonly string[]): Rack {
    return new Rack([...this.tiles, ...tiles]);
  }

  without(tiles: readonly string[]): Rack {
    const { left, missing } = subtractTiles(this.tiles, tiles);
    if (missing.length === 0) return new Rack(left);
    const lacking = [...new Set(missing)].slice(0, RACK_SIZE).map((tile) => {
      const name = tile === BLANK ? 'blank' : tile;
      return this.tiles.includes(tile) ? `no other ${name}` : `no ${name}`;
    });
    throw new ScrabbleError('NOT_IN_RACK', `The rack has ${lacking.join(' and ')}.`);
  }
}
