// Numbers every sorted rack of an edition, full or not, so that a fact about racks can be kept in a typed array.
import { BLANK, type Tile } from '../../src/editions/alphabet';
import type { Edition } from '../../src/editions/edition';

export class RackIndex {
  readonly count: number;
  /** The letters, and then the blank. */
  readonly kinds: number;
  /** What a tile of each kind adds to the number at each place: the combinatorial number system. */
  readonly #steps: Int32Array;

  constructor({ alphabet, rackSize }: Edition) {
    const kinds = alphabet.letters.length + 1;
    const choose = (from: number, count: number): number =>
      count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count;
    this.kinds = kinds;
    this.count = choose(kinds + rackSize, rackSize);
    this.#steps = Int32Array.from({ length: rackSize * kinds }, (_, at) => {
      const [place, kind] = [Math.floor(at / kinds), at % kinds];
      // The second term starts each size of rack after all the smaller ones.
      return choose(kind + place, place + 1) + choose(kinds + place - 1, place);
    });
  }

  kindOf(tile: Tile): number {
    return tile === BLANK ? this.kinds - 1 : tile;
  }

  of(rack: readonly Tile[]): number {
    let index = 0;
    for (let place = 0; place < rack.length; place++)
      index += this.#steps[place * this.kinds + this.kindOf(rack[place])];
    return index;
  }

  /** The number of a rack with one more tile. */
  with(rack: readonly Tile[], tile: Tile): number {
    let index = 0;
    let place = rack.length;
    for (; place > 0 && rack[place - 1] > tile; place--)
      index += this.#steps[place * this.kinds + this.kindOf(rack[place - 1])];
    index += this.#steps[place * this.kinds + this.kindOf(tile)];
    while (place-- > 0) index += this.#steps[place * this.kinds + this.kindOf(rack[place])];
    return index;
  }
}
