// Lookup tables for the rack being searched. A subrack is a bit mask of its tiles (see subracks.ts).
import { BLANK } from '../editions/alphabet';
import { LARGEST_RACK, type Edition } from '../editions/edition';
import type { Rack } from '../tiles/rack';
import { ANY_LETTER } from '../words/graph';
import { MOST_SUBRACKS, wholeOf } from './subracks';

export class RackTables {
  /** The points of each letter. Entries from BLANK on are 0, so a letter marked NEEDS_BLANK scores nothing. */
  readonly values = new Int32Array(2 * BLANK);
  readonly bonusBySize = new Int32Array(LARGEST_RACK + 1);

  /** The subrack of every tile that may be played. */
  whole = 0;
  /** Bit masks of the letters on the rack, and of those that it can play, counting blanks. */
  letters = 0;
  playable = 0;
  /** For each kind of tile, the subrack of all the rack's tiles of that kind. */
  readonly tilesOfKind = new Int32Array(BLANK + 1);
  /** A bit for each letter that a subrack can play: all of them if it has a blank. */
  readonly playableBy = new Int32Array(MOST_SUBRACKS);
  /** The equity of keeping each subrack. */
  readonly leaveValueOf = new Int32Array(MOST_SUBRACKS);

  use({ values, rackSize, bingoBonus }: Edition): void {
    this.values.set(values);
    this.bonusBySize.fill(0)[rackSize] = bingoBonus;
  }

  /** Fills the tables for a sorted rack, or the part of it still `held`. Leave values default to 0. */
  read(rack: Rack, leaves?: readonly number[], held = wholeOf(rack)): void {
    const { tilesOfKind, playableBy } = this;
    this.whole = held;
    tilesOfKind.fill(0);
    for (let place = 0; place < rack.length; place++) {
      const bit = 1 << place;
      tilesOfKind[rack[place]] |= bit;
      const letters = rack[place] === BLANK ? ANY_LETTER : 1 << rack[place];
      for (let rest = 0; rest < bit; rest++) playableBy[bit | rest] = playableBy[rest] | letters;
    }
    this.letters = playableBy[held & ~tilesOfKind[BLANK]];
    this.playable = playableBy[held];
    if (leaves) for (let subrack = 0; subrack <= held; subrack++) this.leaveValueOf[subrack] = leaves[subrack];
    else this.leaveValueOf.fill(0, 0, held + 1);
  }
}
