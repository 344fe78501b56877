// Plays games, and on each board tries several racks to see what equity they make.
import { bestByEquity, equityOf, type Evaluator } from '../../src/analysis/equity/equity';
import { situationAt, type SimState } from '../../src/analysis/simulation/sim-state';
import type { Tile } from '../../src/editions/alphabet';
import { subrackWithout } from '../../src/solver/subracks';
import type { Random } from '../../src/support/random';
import { inOrder, subtractTiles } from '../../src/tiles/rack';
import { selfPlayed } from '../self-play';

export const RACKS_PER_BOARD = 12;
/** One rack in this many starts from rare tiles. The rest start from leaves that a player chose. */
const RARE_EVERY = 4;
const MOST_RARE_TILES = 4;
const RECENT_LEAVES = 500;

/** Millions of racks, in typed arrays. Each run of RACKS_PER_BOARD was tried on one board. */
export class RackSamples {
  length = 0;
  readonly equities: Float32Array;
  /** The subrack that the best move kept. */
  readonly kept: Uint16Array;
  readonly #tiles: Uint8Array;

  constructor(
    readonly rackSize: number,
    readonly capacity: number,
  ) {
    this.equities = new Float32Array(capacity);
    this.kept = new Uint16Array(capacity);
    this.#tiles = new Uint8Array(capacity * rackSize);
  }

  add(rack: readonly Tile[], equity: number, kept: number): void {
    this.#tiles.set(rack, this.length * this.rackSize);
    this.equities[this.length] = equity;
    this.kept[this.length++] = kept;
  }

  rackAt(sample: number): Tile[] {
    const rack = [];
    for (let place = 0; place < this.rackSize; place++) rack.push(this.#tiles[sample * this.rackSize + place]);
    return rack;
  }
}

/** Moves `count` tiles at random from the pool to the rack. */
function draw(pool: Tile[], rack: Tile[], count: number, random: Random): Tile[] {
  for (; count > 0 && pool.length > 0; count--) {
    const at = random(pool.length);
    rack.push(pool[at]);
    pool[at] = pool[pool.length - 1];
    pool.pop();
  }
  return rack;
}

export function sampleRacks(evaluator: Evaluator, boards: number, random: Random): RackSamples {
  const { rackSize } = evaluator.edition;
  const samples = new RackSamples(rackSize, boards * RACKS_PER_BOARD);
  const recent: (readonly Tile[])[] = [[]];

  function tryRacks(state: SimState): void {
    const situation = situationAt(state);
    const unplayed = [...state.bag, ...state.racks.flat()];
    const kinds = [...new Set(unplayed)];
    for (let trial = 0; trial < RACKS_PER_BOARD; trial++) {
      // Giving each kind of tile the same chance makes the rare ones as well known as the rest.
      const start =
        trial % RARE_EVERY === 0
          ? Array.from({ length: 1 + random(MOST_RARE_TILES) }, () => kinds[random(kinds.length)])
          : recent[random(recent.length)];
      const { left: unseen, missing } = subtractTiles(unplayed, start);
      const held = subtractTiles(start, missing).left;
      const rack = inOrder(draw(unseen, held, rackSize - held.length, random));
      const best = bestByEquity(evaluator, { ...situation, rack, unseen });
      samples.add(rack, equityOf(best), subrackWithout(rack, subtractTiles(rack, best.kept).left));
      recent[samples.length % RECENT_LEAVES] = best.kept;
    }
  }

  while (samples.length < samples.capacity) {
    // The last turns are left out: the weights in draws.ts correct for them.
    for (const { state } of selfPlayed(evaluator, random).turns.slice(1))
      if (state.bag.length >= rackSize && samples.length < samples.capacity) tryRacks(state);
  }
  return samples;
}
