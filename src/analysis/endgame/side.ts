import { wholeOf } from '../../solver/subracks';
import type { Rack } from '../../tiles/rack';

/** A player's rack in an endgame. Of identical tiles a subrack always has the first, so the same tiles have one mask. */
export class Side {
  /** The subrack that has not been played. */
  held: number;
  /** For each mask of the rack: its points, and the subrack with the same tiles. */
  readonly pointsOf = [0];
  readonly canonical = [0];

  constructor(
    readonly rack: Rack,
    values: ArrayLike<number>,
  ) {
    this.held = wholeOf(rack);
    rack.forEach((tile, place) => {
      for (let rest = 0; rest < 1 << place; rest++) {
        const free = ~this.canonical[rest] & (-1 << rack.indexOf(tile));
        this.pointsOf.push(this.pointsOf[rest] + values[tile]);
        this.canonical.push(this.canonical[rest] | (free & -free));
      }
    });
  }

  get points(): number {
    return this.pointsOf[this.held];
  }
}
