import { cellOf, type Cells } from '../board/cells';
import { MOST_LETTERS, type Tile } from '../editions/alphabet';
import { lowestBit } from '../words/graph';

/** A letter and whether it is a blank. */
const TILE_BITS = 6;
/** Five tiles, which is as many as a small integer holds. */
const FIELD_BITS = 30;

/** A play in a few integers, for a search that makes millions of them. */
export class BarePlay {
  /** A bit for each place of the word that gets a new tile. */
  laid = 0;
  #firstTiles = 0;
  #laterTiles = 0;

  /** The word begins on `square`, and goes on in steps of `step`. `used` is the subrack that it lays. */
  constructor(
    readonly square: number,
    readonly step: number,
    readonly length: number,
    readonly score: number,
    readonly used: number,
  ) {}

  /** The tiles are given from the last to the first. `blank` is 1 or 0. */
  addFirst(place: number, letter: Tile, blank: number): void {
    this.laid |= 1 << place;
    this.#laterTiles = (this.#laterTiles << TILE_BITS) | (this.#firstTiles >> (FIELD_BITS - TILE_BITS));
    this.#firstTiles = ((this.#firstTiles << TILE_BITS) | letter | (blank * MOST_LETTERS)) & ((1 << FIELD_BITS) - 1);
  }

  layOn(cells: Cells): void {
    for (let rest = this.laid, shift = 0; rest !== 0; rest &= rest - 1, shift += TILE_BITS) {
      const tile = shift < FIELD_BITS ? this.#firstTiles >> shift : this.#laterTiles >> (shift - FIELD_BITS);
      cells[this.square + lowestBit(rest) * this.step] = cellOf(tile & (MOST_LETTERS - 1), (tile & MOST_LETTERS) !== 0);
    }
  }

  liftFrom(cells: Cells): void {
    for (let rest = this.laid; rest !== 0; rest &= rest - 1) cells[this.square + lowestBit(rest) * this.step] = 0;
  }
}
