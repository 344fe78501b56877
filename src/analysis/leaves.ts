// What the tiles kept after a move (the leave) are worth, in points of future score.
//
// There are nearly a million leaves, far too many to measure one by one. So a leave is valued as a sum of learned
// weights: one for each tile, pair and triple in it, one for each tile given the leave's size, and one for its
// balance of vowels and consonants. A rare leave then borrows what its parts have learned from common ones.
// tools/train-leaves.ts fits the weights by self-play.
import { readPack } from '#platform';
import { lazy } from '../platform/load';
import { leaveOf } from '../solver/found';
import { BLANK_TILE, rackTiles, SUBRACK_SIZES, SUBRACKS, tileNumber } from '../solver/subracks';
import { RACK_SIZE } from '../tiles/tile-set';
import { lowestBit } from '../words/graph';

const KINDS = BLANK_TILE + 1;
const SIZES = RACK_SIZE + 1;
const PAIRS = KINDS;
const TRIPLES = PAIRS + KINDS ** 2;
const SIZED_TILES = TRIPLES + KINDS ** 3;
const BALANCES = SIZED_TILES + SIZES * KINDS;
export const WEIGHT_COUNT = BALANCES + SIZES ** 3;

/** Weights are whole numbers, in parts of the search's unit of equity. */
export const WEIGHT_SHIFT = 3;
export type Weights = Int16Array;

// Tiles come in order, so each pair and triple has one place.
const pairAt = (a: number, b: number): number => PAIRS + a * KINDS + b;
const tripleAt = (a: number, b: number, c: number): number => TRIPLES + (a * KINDS + b) * KINDS + c;
const sizedTileAt = (size: number, tile: number): number => SIZED_TILES + size * KINDS + tile;

/** Added up over a leave, this numbers its mix of consonants, vowels and blanks. */
const BALANCE_STEPS = new Int32Array(KINDS).fill(1);
for (const vowel of 'AEIOU') BALANCE_STEPS[tileNumber(vowel)] = SIZES;
BALANCE_STEPS[BLANK_TILE] = SIZES ** 2;

/** The weights that make up a leave's value. Its tiles must be in order. */
export function featuresOf(leave: readonly number[]): number[] {
  const features = [leave.reduce((place, tile) => place + BALANCE_STEPS[tile], BALANCES)];
  leave.forEach((c, third) => {
    features.push(c, sizedTileAt(leave.length, c));
    for (let second = 0; second < third; second++) {
      features.push(pairAt(leave[second], c));
      for (let first = 0; first < second; first++) features.push(tripleAt(leave[first], leave[second], c));
    }
  });
  return features;
}

export const trainedWeights = lazy((): Weights => new Int16Array(new Uint8Array(readPack('leaves')).buffer));

const sums = new Int32Array(SUBRACKS);
const balances = new Int32Array(SUBRACKS);

/** Sets `leaveOf` for every subrack of the search's rack at once, since they share nearly all their weights. */
export function valueSubracks(weights: Weights, whole: number): void {
  sums.fill(0);
  for (let third = 0; 1 << third <= whole; third++) {
    const c = rackTiles[third];
    sums[1 << third] = weights[c];
    for (let second = 0; second < third; second++) {
      const pair = (1 << third) | (1 << second);
      sums[pair] = weights[pairAt(rackTiles[second], c)];
      for (let first = 0; first < second; first++) {
        sums[pair | (1 << first)] = weights[tripleAt(rackTiles[first], rackTiles[second], c)];
      }
    }
  }
  // Each subrack gathers the weights of all the smaller ones inside it.
  for (let bit = 1; bit <= whole; bit <<= 1) {
    for (let subrack = bit; subrack <= whole; subrack = (subrack + 1) | bit) sums[subrack] += sums[subrack ^ bit];
  }
  leaveOf[0] = 0;
  for (let subrack = 1; subrack <= whole; subrack++) {
    balances[subrack] = balances[subrack & (subrack - 1)] + BALANCE_STEPS[rackTiles[lowestBit(subrack)]];
    let sum = sums[subrack] + weights[BALANCES + balances[subrack]];
    for (let rest = subrack; rest !== 0; rest &= rest - 1) {
      sum += weights[sizedTileAt(SUBRACK_SIZES[subrack], rackTiles[lowestBit(rest)])];
    }
    leaveOf[subrack] = sum >> WEIGHT_SHIFT;
  }
}
