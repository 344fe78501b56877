// What a rack can offer to a span: its subracks by size, the most equity first, and what words each can be part of.
import { BLANK, MOST_LETTERS } from '../editions/alphabet';
import { LARGEST_RACK } from '../editions/edition';
import type { Rack } from '../tiles/rack';
import { ANY_LETTER, clz32, lowestBit } from '../words/graph';
import { completing, LETTER_HASHES, NO_SHELF, type Shelf } from './anagrams';
import type { RackTables } from './rack-tables';
import { NO_EQUITY, POINT } from './rank';
import { MOST_SUBRACKS, sizeOf } from './subracks';

// A span has no board tiles in it, or one, which is named by its letter, or several.
export const NO_TILES = MOST_LETTERS;
export const SEVERAL_TILES = MOST_LETTERS + 1;
/** Tables by size and by those kinds of span have this many numbers for each size. */
export const KINDS = MOST_LETTERS + 2;
/** No size has this many subracks, so each list ends in a 0. */
const LIST_SIZE = 128;

export interface Offers {
  readonly pointsOf: Int32Array;
  readonly topValueOf: Int32Array;
  /** The hash of a subrack's letters, without its blanks. */
  readonly hashOf: Int32Array;
  /** The equity of laying a subrack on plain squares. That of no tiles is NO_EQUITY. */
  readonly equityOf: Int32Array;
  /** A bit for each board letter with which a subrack may make a word. */
  readonly throughOf: Int32Array;
  /** Lists of the different subracks of each size: all of them, and those that may be words alone. */
  readonly lists: Int16Array;
  /** By size and kind of span: where the first subrack that may fill it is in `lists`, and its equity. */
  readonly firstOffer: Int16Array;
  readonly mostEquity: Int32Array;
  /** By size. */
  readonly mostPoints: Int32Array;
  /** The points of the rack's best tile among some letters. */
  topValueAmong(letters: number): number;
  /** Fills in all of these, for the rack that was read last. */
  list(rack: Rack, shelves: readonly Shelf[]): void;
}

export function createOffers(subracks: RackTables): Offers {
  const { values, bonusBySize, leaveOf, tilesOfKind } = subracks;
  const pointsOf = new Int32Array(MOST_SUBRACKS);
  const topValueOf = new Int32Array(MOST_SUBRACKS);
  const hashOf = new Int32Array(MOST_SUBRACKS);
  const equityOf = new Int32Array(MOST_SUBRACKS).fill(NO_EQUITY);
  const throughOf = new Int32Array(MOST_SUBRACKS);
  const lists = new Int16Array(2 * (LARGEST_RACK + 1) * LIST_SIZE);
  const firstOffer = new Int16Array((LARGEST_RACK + 1) * KINDS);
  const mostEquity = new Int32Array((LARGEST_RACK + 1) * KINDS);
  const mostPoints = new Int32Array(LARGEST_RACK + 1);
  const counts = new Int32Array(LARGEST_RACK + 1);

  function measure(rack: Rack, shelves: readonly Shelf[]): void {
    const { whole } = subracks;
    const blanks = tilesOfKind[BLANK];
    for (let place = 0, bit = 1; place < rack.length; place++, bit <<= 1) {
      const value = values[rack[place]];
      const hash = rack[place] === BLANK ? 0 : LETTER_HASHES[rack[place]];
      for (let rest = 0; rest < bit; rest++) {
        pointsOf[bit | rest] = pointsOf[rest] + value;
        topValueOf[bit | rest] = value > topValueOf[rest] ? value : topValueOf[rest];
        hashOf[bit | rest] = hashOf[rest] + hash;
      }
    }
    // With no branch to wait for, these reads of distant memory overlap.
    for (let subrack = 0; subrack <= (whole & ~blanks); subrack++)
      throughOf[subrack] = completing((shelves[sizeOf(subrack) + 1] ?? NO_SHELF).completions, hashOf[subrack]);
    for (let subrack = (whole & ~blanks) + 1; subrack <= whole; subrack++) throughOf[subrack] = ANY_LETTER;
  }

  function sortBySize(rack: Rack): void {
    const { whole } = subracks;
    // Of equal tiles the first is always played first, so a subrack with only the second is a repeat.
    let repeats = 0;
    for (let place = 1; place < rack.length; place++) if (rack[place] === rack[place - 1]) repeats |= 1 << place;
    for (let size = 1; size <= rack.length; size++) counts[size] = mostPoints[size] = 0;
    for (let subrack = 1; subrack <= whole; subrack++) {
      if ((subrack & repeats & ~(subrack << 1)) !== 0) continue;
      const size = sizeOf(subrack);
      const equity = (equityOf[subrack] = (pointsOf[subrack] + bonusBySize[size]) * POINT + leaveOf[whole ^ subrack]);
      if (pointsOf[subrack] > mostPoints[size]) mostPoints[size] = pointsOf[subrack];
      const first = 2 * size * LIST_SIZE;
      let at = first + counts[size]++;
      for (; at > first && equityOf[lists[at - 1]] < equity; at--) lists[at] = lists[at - 1];
      lists[at] = subrack;
    }
  }

  function topValueAmong(letters: number): number {
    let top = 0;
    for (let rest = letters & subracks.letters; rest !== 0; rest &= rest - 1)
      top = Math.max(top, values[lowestBit(rest)]);
    return top;
  }

  function offer(size: number, kind: number, at: number): void {
    firstOffer[size * KINDS + kind] = at;
    mostEquity[size * KINDS + kind] = equityOf[lists[at]];
  }

  /** A rack is sorted, so a subrack's last tile is a blank if it has any. */
  function mayBeWord(rack: Rack, subrack: number): boolean {
    const last = 31 - clz32(subrack);
    return (throughOf[subrack ^ (1 << last)] & (rack[last] === BLANK ? ANY_LETTER : 1 << rack[last])) !== 0;
  }

  function list(rack: Rack, shelves: readonly Shelf[]): void {
    measure(rack, shelves);
    sortBySize(rack);
    mostEquity.fill(NO_EQUITY);
    for (let size = 1; size <= rack.length; size++) {
      const first = 2 * size * LIST_SIZE;
      const end = first + counts[size];
      let alone = first + LIST_SIZE;
      for (let at = first, offered = 0; at < end; at++) {
        const subrack = lists[at];
        for (let rest = throughOf[subrack] & ~offered; rest !== 0; rest &= rest - 1) offer(size, lowestBit(rest), at);
        offered |= throughOf[subrack];
        if (mayBeWord(rack, subrack)) lists[alone++] = subrack;
      }
      lists[end] = lists[alone] = 0;
      offer(size, SEVERAL_TILES, first);
      offer(size, NO_TILES, first + LIST_SIZE);
    }
  }

  return {
    pointsOf,
    topValueOf,
    hashOf,
    equityOf,
    throughOf,
    lists,
    firstOffer,
    mostEquity,
    mostPoints,
    topValueAmong,
    list,
  };
}
