// The rack as the search sees it: a table for each fact about its subracks.
import { BLANK } from '../editions/alphabet';
import { LARGEST_RACK, type Edition } from '../editions/edition';
import type { Rack } from '../tiles/rack';
import { ANY_LETTER, lowestBit } from '../words/graph';
import { hashWith } from './anagram-filter';
import { MOST_SUBRACKS, sizeOf, wholeOf } from './subracks';

export class RackTables {
  /** The points on each tile, and the bonus for laying each number of them. */
  readonly values = new Int32Array(BLANK + 1);
  readonly bonusBySize = new Int32Array(LARGEST_RACK + 1);

  /** The subrack that is all of the rack. */
  whole = 0;
  /** For each kind of tile, the subrack of all the rack's tiles of that kind. */
  readonly tilesOfKind = new Int32Array(BLANK + 1);
  /** A bit for each letter that a subrack can play: all of them if it has a blank. */
  readonly playableBy = new Int32Array(MOST_SUBRACKS);
  /** The equity of keeping each subrack. */
  readonly leaveOf = new Int32Array(MOST_SUBRACKS);

  // Only a search for the best few plays needs the rest.
  readonly pointsOf = new Int32Array(MOST_SUBRACKS);
  readonly topValueOf = new Int32Array(MOST_SUBRACKS);
  readonly hashOf = new Int32Array(MOST_SUBRACKS);
  /** The different subracks that can be played, by size: those of `n` tiles start at `n * MOST_SUBRACKS`. */
  readonly bySize = new Uint16Array((LARGEST_RACK + 1) * MOST_SUBRACKS);
  readonly countsBySize = new Uint8Array(LARGEST_RACK + 1);

  /** Takes in an edition's points. */
  use({ values, rackSize, bingoBonus }: Edition): void {
    this.values.set(values);
    this.bonusBySize.fill(0)[rackSize] = bingoBonus;
  }

  /** Takes in a sorted rack. With no `leaves`, every one is worth nothing. */
  read(rack: Rack, leaves?: readonly number[]): void {
    const { tilesOfKind, playableBy } = this;
    this.whole = wholeOf(rack);
    tilesOfKind.fill(0);
    for (let place = 0; place < rack.length; place++) {
      const bit = 1 << place;
      tilesOfKind[rack[place]] |= bit;
      const letters = rack[place] === BLANK ? ANY_LETTER : 1 << rack[place];
      for (let rest = 0; rest < bit; rest++) playableBy[bit | rest] = playableBy[rest] | letters;
    }
    if (leaves) this.leaveOf.set(leaves);
    else this.leaveOf.fill(0, 0, this.whole + 1);
  }

  /** Fills in the tables that bounds need, for the rack that was read last. */
  list(rack: Rack): void {
    const { whole, values, pointsOf, topValueOf, hashOf, bySize, countsBySize } = this;
    // Of equal tiles the first is always played first, so a subrack with only the second is a repeat.
    let repeats = 0;
    for (let place = 1; place < rack.length; place++) if (rack[place] === rack[place - 1]) repeats |= 1 << place;
    countsBySize.fill(0);
    for (let subrack = 1; subrack <= whole; subrack++) {
      const tile = rack[lowestBit(subrack)];
      const value = values[tile];
      const rest = subrack & (subrack - 1);
      const size = sizeOf(subrack);
      pointsOf[subrack] = pointsOf[rest] + value;
      topValueOf[subrack] = value > topValueOf[rest] ? value : topValueOf[rest];
      hashOf[subrack] = tile === BLANK ? hashOf[rest] : hashWith(hashOf[rest], tile);
      if ((subrack & repeats & ~(subrack << 1)) === 0) bySize[size * MOST_SUBRACKS + countsBySize[size]++] = subrack;
    }
  }
}
