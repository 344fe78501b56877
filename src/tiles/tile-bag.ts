import type { Tile } from '../editions/alphabet';
import { editionOf, type Edition, type EditionOptions } from '../editions/edition';
import { TILES } from '../messages/tiles';
import { requireInteger, requireOptions, type Tiles } from '../support/arguments';
import { quote, ScrabbleError } from '../support/errors';
import { inspect, shownAs } from '../support/inspect';
import { subtractTiles } from './rack';
import { mixedIn, shuffled, shufflerFor, type Random } from '../support/random';

/** Options of a {@link TileBag}. */
export interface TileBagOptions extends EditionOptions {
  /** Any whole number. Bags with the same seed give the same tiles in the same order. With none, the order is unpredictable. */
  seed?: number;
  /** How many blanks to add to the 98 letters: 0 (the default), 1 or 2. Other editions bring their own. */
  blanks?: number;
}

/** A shuffled bag of letter tiles. */
export class TileBag {
  readonly #edition: Edition;
  readonly #blanks: number;
  readonly #random: Random;
  #tiles: Tile[];

  /**
   * Makes a full bag.
   *
   * @throws `BAD_INPUT` for a bad seed, edition or number of blanks.
   */
  constructor(options: TileBagOptions = {}) {
    this.#edition = editionOf(requireOptions(options).edition);
    const { seed, blanks = this.#edition.homeBlanks } = options;
    this.#blanks = requireInteger(blanks, 'The number of blanks', 0, this.#edition.blanks);
    this.#random = shufflerFor(seed);
    this.#tiles = shuffled(this.#edition.allTiles(blanks), this.#random);
  }

  /**
   * Takes tiles out of the bag: `count` of them, or all that are left if there are fewer.
   *
   * @throws `BAD_INPUT` unless `count` is a whole number of 0 or more.
   */
  drawTiles(count: number): string[] {
    const drawn = this.#tiles.splice(0, requireInteger(count, 'The number of tiles to draw', 0));
    return this.#edition.alphabet.namesOf(drawn);
  }

  /** How many tiles are in the bag. */
  tilesRemaining(): number {
    return this.#tiles.length;
  }

  /** How many of each tile are in the bag, with 0 for those that have run out. */
  counts(): Record<string, number> {
    return this.#edition.countTiles(this.#tiles, this.#blanks > 0);
  }

  /**
   * Draws as many tiles as it is given, and then puts the given ones back.
   *
   * @throws `BAD_INPUT` for tiles that were not drawn from this bag, or `BAG_TOO_SMALL` if too few are left.
   */
  exchange(tiles: Tiles): string[] {
    const { alphabet } = this.#edition;
    const returned = alphabet.require(tiles, TILES.toExchange);
    if (returned.length > this.#tiles.length) {
      throw new ScrabbleError('BAG_TOO_SMALL', TILES.bagTooSmall({ count: returned.length, left: this.#tiles.length }));
    }
    const { missing } = subtractTiles(this.#edition.allTiles(this.#blanks), [...this.#tiles, ...returned]);
    if (missing.length > 0) {
      throw new ScrabbleError('BAD_INPUT', `${quote(alphabet.write(missing))} was not drawn from this bag.`);
    }

    const drawn = this.drawTiles(returned.length);
    this.#tiles = mixedIn(this.#tiles, returned, this.#random);
    return drawn;
  }

  /** @internal */
  [inspect](): object {
    return shownAs('TileBag', { edition: this.#edition.name, tilesRemaining: this.tilesRemaining() });
  }
}
