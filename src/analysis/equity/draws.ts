// Adjusts leave values for the bag. Trained values assume an endless bag with the set's usual mix. But a player who
// tracks tiles knows what is left to draw, and near the end it matters how many tiles a play leaves in the bag.
import { BLANK, type Tile } from '../../editions/alphabet';
import { LARGEST_RACK, type Edition } from '../../editions/edition';
import { POINT } from '../../solver/rank';
import { MOST_SUBRACKS, sizeOf, wholeOf } from '../../solver/subracks';
import { cachedBy } from '../../support/cache';
import type { Rack } from '../../tiles/rack';
import type { LeaveValuer } from './leaves';

// Indices of the weights for: the tiles drawn, their synergy with those kept, and the leave if the bag is emptied.
const [DRAWN, PAIRED, EMPTYING, TIMING] = [0, 1, 2, 3];
/** From TIMING on, a weight for each bag size after the play, up to this. A negative size is a short draw. */
const MOST_TIMED = 8;
export const DRAW_WEIGHT_COUNT = TIMING + LARGEST_RACK + MOST_TIMED + 1;

const TILE_KINDS = BLANK + 1;

interface TileValues {
  readonly counts: Int32Array;
  readonly total: number;
  readonly alone: Float64Array;
  /** The synergy of each pair: its value beyond the sum of its two tiles' values. */
  readonly together: Float64Array;
}

const tileValuesIn = cachedBy((edition: Edition) =>
  cachedBy((valueLeaves: LeaveValuer): TileValues => {
    const tiles = edition.allTiles(edition.blanks);
    const counts = new Int32Array(TILE_KINDS);
    const alone = new Float64Array(TILE_KINDS);
    const together = new Float64Array(TILE_KINDS ** 2);
    for (const tile of tiles) counts[tile]++;
    for (const a of new Set(tiles)) {
      for (const b of new Set(tiles.filter((tile) => tile >= a))) {
        const [, first, second, both] = valueLeaves([a, b]);
        alone[a] = first;
        together[a * TILE_KINDS + b] = together[b * TILE_KINDS + a] = both - first - second;
      }
    }
    return { counts, alone, together, total: tiles.length };
  }),
);

export interface DrawState {
  readonly rack: Rack;
  readonly bagSize: number;
  readonly unseen: readonly Tile[];
}

/** How much likelier each tile is to be drawn than it would be with this rack at the start of a game. */
const excess = new Float64Array(TILE_KINDS);
/** By subrack: what one draw gains from that, if the subrack is kept. */
const gainOfDraw = new Int32Array(MOST_SUBRACKS);

function gainIn(values: Float64Array, first: number): number {
  let gain = 0;
  for (let tile = 0; tile < TILE_KINDS; tile++) gain += excess[tile] * values[first + tile];
  return gain;
}

/** The value of keeping each subrack, in the units of POINT, when the rest is replaced from the unseen tiles. */
export function leavesWithDraws(
  edition: Edition,
  valueLeaves: LeaveValuer,
  { rack, bagSize, unseen }: DrawState,
  weights: readonly number[],
): number[] {
  const { counts, total, alone, together } = tileValuesIn(edition)(valueLeaves);
  const usualShare = 1 / (total - rack.length);
  const share = 1 / unseen.length;
  for (let tile = 0; tile < TILE_KINDS; tile++) excess[tile] = -counts[tile] * usualShare;
  for (const tile of rack) excess[tile] += usualShare;
  for (const tile of unseen) excess[tile] += share;

  const leaves = valueLeaves(rack);
  gainOfDraw[0] = Math.round(weights[DRAWN] * gainIn(alone, 0));
  for (let place = 0, bit = 1; place < rack.length; place++, bit <<= 1) {
    const gain = Math.round(weights[PAIRED] * gainIn(together, rack[place] * TILE_KINDS));
    for (let rest = 0; rest < bit; rest++) gainOfDraw[bit | rest] = gainOfDraw[rest] + gain;
  }
  for (let kept = 0; kept < leaves.length; kept++)
    leaves[kept] += Math.min(bagSize, rack.length - sizeOf(kept)) * gainOfDraw[kept];
  return leaves;
}

/** Adjusts leave values for how many tiles a play leaves in the bag. It applies only to two-player games. */
export function leavesWithTiming(
  edition: Edition,
  { rack, bagSize, unseen }: DrawState,
  leaves: readonly number[],
  weights: readonly number[],
): readonly number[] {
  if (bagSize - rack.length > MOST_TIMED || unseen.length > bagSize + edition.rackSize) return leaves;
  return leaves.map((value, kept) => {
    const left = bagSize - sizeOf(wholeOf(rack) ^ kept);
    if (left > MOST_TIMED) return value;
    const emptying = left > 0 ? 0 : weights[EMPTYING] * value;
    return value + Math.round(POINT * weights[TIMING + LARGEST_RACK + left] + emptying);
  });
}
