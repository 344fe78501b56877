import { cellOf, type Cells } from '../board/cells';
import { MOST_LETTERS, type Tile } from '../editions/alphabet';
import { imul, lowestBit } from '../words/graph';

/** Five bits for a letter, and one to mark a blank. */
const TILE_BITS = 6;
/** Room for five tiles, which is all that V8's small integers hold. */
const FIELD_BITS = 30;

/** A play packed into a few integers, for the endgame search, which makes millions of them. */
export class BarePlay {
  /** A bit for each place of the word that gets a new tile. */
  laid = 0;
  // The endgame search fills in the next three.
  /** A hash of its tiles and their squares. */
  id = 0;
  /** A bit for each place along its line that the word covers. */
  places = 0;
  /** The next best play that lays the same subrack along the same line. */
  alike: BarePlay | null = null;
  #firstTiles = 0;
  #laterTiles = 0;

  /** The word's letters are `stride` squares apart, starting on `square`. `used` is the subrack that it lays. */
  constructor(
    readonly square: number,
    readonly stride: number,
    readonly length: number,
    readonly score: number,
    readonly used: number,
  ) {}

  /** Prepends a tile, so add them from the last to the first. `blank` is 1 or 0. */
  addFirst(place: number, letter: Tile, blank: number): void {
    this.laid |= 1 << place;
    this.#laterTiles = (this.#laterTiles << TILE_BITS) | (this.#firstTiles >> (FIELD_BITS - TILE_BITS));
    this.#firstTiles = ((this.#firstTiles << TILE_BITS) | letter | (blank * MOST_LETTERS)) & ((1 << FIELD_BITS) - 1);
  }

  get hash(): number {
    const place = imul((this.square << 1) | (this.stride === 1 ? 0 : 1), 0x9e3779b1) ^ imul(this.laid, 0x85ebca6b);
    return imul(place ^ (place >>> 15) ^ this.#firstTiles, 0x2c1b3c6d) + imul(this.#laterTiles, 0x297a2d39);
  }

  layOn(cells: Cells): void {
    for (let rest = this.laid, shift = 0; rest !== 0; rest &= rest - 1, shift += TILE_BITS) {
      const tile = shift < FIELD_BITS ? this.#firstTiles >> shift : this.#laterTiles >> (shift - FIELD_BITS);
      cells[this.square + lowestBit(rest) * this.stride] = cellOf(
        tile & (MOST_LETTERS - 1),
        (tile & MOST_LETTERS) !== 0,
      );
    }
  }

  liftFrom(cells: Cells): void {
    for (let rest = this.laid; rest !== 0; rest &= rest - 1) cells[this.square + lowestBit(rest) * this.stride] = 0;
  }
}
