// What the tiles kept after a move (the leave) are worth, in points of future score.
//
// There are nearly a million leaves, far too many to measure one by one. So a leave is valued as a sum of learned
// weights: one for each tile, pair and triple in it, one for each tile given the leave's size, and one for its
// balance of vowels and consonants. A rare leave then borrows what its parts have learned from common ones.
// tools/train-leaves.ts fits the weights by self-play.
import { readPack } from '#platform';
import { BLANK, isVowel, type Tile } from '../../editions/alphabet';
import { LARGEST_RACK, type Edition } from '../../editions/edition';
import { variantOf } from '../../editions/packs';
import { MOST_SUBRACKS, sizeOf, wholeOf } from '../../solver/subracks';
import type { Rack } from '../../tiles/rack';

/** Weights are integers, with this many more fractional bits than the search's equity (see POINT). */
export const WEIGHT_SHIFT = 3;
export type Weights = Int16Array;

/** The most tiles in half a rack. */
const HALF = Math.ceil(LARGEST_RACK / 2);
const scratch = {
  sums: new Int32Array(MOST_SUBRACKS),
  balances: new Int32Array(MOST_SUBRACKS),
  lowSums: new Int32Array((LARGEST_RACK + 1) << HALF),
  highSums: new Int32Array((LARGEST_RACK + 1) << HALF),
};

/** Maps each feature of a leave to its index in the weights. Tiles are sorted, so a pair or triple has one index. */
export class WeightLayout {
  readonly count: number;
  readonly #kinds: number;
  readonly #triples: number;
  readonly #sizedTiles: number;
  readonly #balances: number;
  /** Summed over a leave's tiles, these give the index of its mix of consonants, vowels and blanks. */
  readonly #balanceSteps: readonly number[];

  constructor({ alphabet, rackSize }: Edition) {
    const kinds = alphabet.letters.length + 1;
    const sizes = rackSize + 1;
    this.#kinds = kinds;
    this.#triples = kinds + kinds ** 2;
    this.#sizedTiles = this.#triples + kinds ** 3;
    this.#balances = this.#sizedTiles + sizes * kinds;
    this.count = this.#balances + sizes ** 3;
    this.#balanceSteps = [...alphabet.letters.map((name) => (isVowel(name) ? sizes : 1)), sizes ** 2];
  }

  /** The indices of the weights that add up to a leave's value. Its tiles must be sorted. */
  featuresOf(tiles: readonly Tile[]): number[] {
    const leave = this.#kindsOf(tiles);
    const features = [leave.reduce((place, kind) => place + this.#balanceSteps[kind], this.#balances)];
    leave.forEach((c, third) => {
      features.push(c, this.#sizedTileAt(leave.length, c));
      for (let second = 0; second < third; second++) {
        features.push(this.#pairAt(leave[second], c));
        for (let first = 0; first < second; first++) features.push(this.#tripleAt(leave[first], leave[second], c));
      }
    });
    return features;
  }

  /** The value of every subrack of a sorted rack at once, since they share nearly all their weights. */
  valueSubracks(weights: Weights, tiles: Rack): number[] {
    const rack = this.#kindsOf(tiles);
    const whole = wholeOf(rack);
    const { sums, balances, lowSums, highSums } = scratch;
    sums.fill(0, 0, whole + 1);
    for (let third = 0; third < rack.length; third++) {
      const c = rack[third];
      sums[1 << third] = weights[c];
      for (let second = 0; second < third; second++) {
        const pair = (1 << third) | (1 << second);
        sums[pair] = weights[this.#pairAt(rack[second], c)];
        for (let first = 0; first < second; first++)
          sums[pair | (1 << first)] = weights[this.#tripleAt(rack[first], rack[second], c)];
      }
    }
    // Sum over subsets: each subrack adds the weights of all the smaller ones inside it.
    for (let bit = 1; bit <= whole; bit <<= 1) {
      for (let subrack = bit; subrack <= whole; subrack = (subrack + 1) | bit) sums[subrack] += sums[subrack ^ bit];
    }
    // The weights by size are summed separately for each half of the rack, which takes far fewer additions.
    const low = rack.length >> 1;
    for (let size = 1; size <= rack.length; size++) {
      const sized = this.#sizedTileAt(size, 0);
      for (let place = 0; place < rack.length; place++) {
        const half = place < low ? lowSums : highSums;
        const bit = 1 << (place < low ? place : place - low);
        const weight = weights[sized + rack[place]];
        for (let at = size << HALF, end = at + bit; at < end; at++) half[at + bit] = half[at] + weight;
      }
    }
    const leaves = new Array<number>(whole + 1);
    leaves[0] = 0;
    balances[0] = this.#balances;
    for (let place = 0, bit = 1; place < rack.length; place++, bit <<= 1) {
      const step = this.#balanceSteps[rack[place]];
      for (let subrack = bit; subrack < 2 * bit; subrack++) {
        const size = sizeOf(subrack) << HALF;
        const sized = lowSums[size + (subrack & ((1 << low) - 1))] + highSums[size + (subrack >> low)];
        balances[subrack] = balances[subrack - bit] + step;
        leaves[subrack] = (sums[subrack] + sized + weights[balances[subrack]]) >> WEIGHT_SHIFT;
      }
    }
    return leaves;
  }

  /** Renumbers the blank to follow the last letter, so that the tables have no gap. */
  #kindsOf(tiles: readonly Tile[]): number[] {
    return tiles.map((tile) => (tile === BLANK ? this.#kinds - 1 : tile));
  }

  #pairAt(a: number, b: number): number {
    return this.#kinds + a * this.#kinds + b;
  }

  #tripleAt(a: number, b: number, c: number): number {
    return this.#triples + (a * this.#kinds + b) * this.#kinds + c;
  }

  #sizedTileAt(size: number, kind: number): number {
    return this.#sizedTiles + size * this.#kinds + kind;
  }
}

/** Gives the value of each subrack of a sorted rack, in the units of POINT. */
export type LeaveValuer = (rack: Rack) => number[];

export function valuerWith(edition: Edition, weights: Weights): LeaveValuer {
  const layout = new WeightLayout(edition);
  return (rack) => layout.valueSubracks(weights, rack);
}

/** Null for an edition that has no trained weights. */
export function weightsFor(edition: Edition): Weights | null {
  const trained = variantOf('leaves', edition);
  return trained === null ? null : new Int16Array(new Uint8Array(readPack('leaves', trained)).buffer);
}
