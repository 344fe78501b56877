// How the bag changes what a leave is worth. Leave values suppose an endless bag with the set's usual mix. But a player
// who counts tiles knows what is left to draw, and near the end it matters how many tiles a play leaves in the bag.
import { BLANK, type Tile } from '../../editions/alphabet';
import { LARGEST_RACK, type Edition } from '../../editions/edition';
import { POINT } from '../../solver/rank';
import { sizeOf, wholeOf } from '../../solver/subracks';
import { cachedBy } from '../../support/cache';
import type { Rack } from '../../tiles/rack';
import type { LeaveValuer } from './leaves';

// The weights: of the tiles to be drawn, of how they go with those kept, and of the leave itself if the bag is emptied.
const [DRAWN, PAIRED, EMPTYING, TIMING] = [0, 1, 2, 3];
/** Then there is one for each number of tiles left in the bag, up to this. Below 0, the rack falls short by that many. */
const MOST_TIMED = 8;
export const DRAW_WEIGHT_COUNT = TIMING + LARGEST_RACK + MOST_TIMED + 1;

const KINDS = BLANK + 1;

interface TileWorths {
  readonly counts: Int32Array;
  readonly total: number;
  readonly alone: Float64Array;
  /** What two tiles are worth together beyond their worths alone. */
  readonly together: Float64Array;
}

const tileWorthsIn = cachedBy((edition: Edition) =>
  cachedBy((valueLeaves: LeaveValuer): TileWorths => {
    const tiles = edition.allTiles(edition.blanks);
    const worths = {
      counts: new Int32Array(KINDS),
      alone: new Float64Array(KINDS),
      together: new Float64Array(KINDS ** 2),
    };
    for (const tile of tiles) worths.counts[tile]++;
    for (const a of new Set(tiles)) {
      for (const b of new Set(tiles.filter((tile) => tile >= a))) {
        const [, first, second, both] = valueLeaves([a, b]);
        worths.alone[a] = first;
        worths.together[a * KINDS + b] = worths.together[b * KINDS + a] = both - first - second;
      }
    }
    return { ...worths, total: tiles.length };
  }),
);

export interface Bag {
  readonly rack: Rack;
  readonly bagSize: number;
  readonly unseen: readonly Tile[];
}

/** The worth of keeping each subrack, in parts of a point, when the rest is replaced from these unseen tiles. */
export function leavesWithDraws(
  edition: Edition,
  valueLeaves: LeaveValuer,
  { rack, bagSize, unseen }: Bag,
  weights: readonly number[],
): number[] {
  const { counts, total, alone, together } = tileWorthsIn(edition)(valueLeaves);
  // How much likelier each tile is to be drawn than it would be with this rack at the start of a game.
  const excess = new Array<number>(KINDS);
  const [usualShare, share] = [1 / (total - rack.length), 1 / unseen.length];
  for (let tile = 0; tile < KINDS; tile++) excess[tile] = -counts[tile] * usualShare;
  for (const tile of rack) excess[tile] += usualShare;
  for (const tile of unseen) excess[tile] += share;
  const gainIn = (worths: Float64Array, first: number): number => {
    let gain = 0;
    for (let tile = 0; tile < KINDS; tile++) gain += excess[tile] * worths[first + tile];
    return gain;
  };

  const leaves = valueLeaves(rack);
  const gainOfDraw = new Array<number>(leaves.length);
  gainOfDraw[0] = Math.round(weights[DRAWN] * gainIn(alone, 0));
  for (let place = 0, bit = 1; place < rack.length; place++, bit <<= 1) {
    const gain = Math.round(weights[PAIRED] * gainIn(together, rack[place] * KINDS));
    for (let rest = 0; rest < bit; rest++) gainOfDraw[bit | rest] = gainOfDraw[rest] + gain;
  }
  for (let kept = 0; kept < leaves.length; kept++)
    leaves[kept] += Math.min(bagSize, rack.length - sizeOf(kept)) * gainOfDraw[kept];
  return leaves;
}

/** The same for a play, which brings the end nearer. The weights are for two players. */
export function leavesWithTiming(
  edition: Edition,
  { rack, bagSize, unseen }: Bag,
  leaves: readonly number[],
  weights: readonly number[],
): readonly number[] {
  if (bagSize - rack.length > MOST_TIMED || unseen.length > bagSize + edition.rackSize) return leaves;
  return leaves.map((leave, kept) => {
    const left = bagSize - sizeOf(wholeOf(rack) ^ kept);
    if (left > MOST_TIMED) return leave;
    return (
      leave + Math.round(POINT * weights[TIMING + LARGEST_RACK + left] + (left > 0 ? 0 : weights[EMPTYING] * leave))
    );
  });
}
