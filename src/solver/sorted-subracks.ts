// The rack's distinct subracks, listed by size with the most equity first, so that the search of a span (see spans.ts)
// can stop at the first one that is too weak. Each is marked with the board letters that it may make a word with.
import { BLANK, MOST_LETTERS } from '../editions/alphabet';
import { LARGEST_RACK } from '../editions/edition';
import type { Rack } from '../tiles/rack';
import { ANY_LETTER, clz32, lowestBit } from '../words/graph';
import { completingLetters, LETTER_HASHES, EMPTY_TABLE, type AnagramTable } from './anagrams';
import type { RackTables } from './rack-tables';
import { NO_EQUITY, POINT } from './rank';
import { MOST_SUBRACKS, sizeOf } from './subracks';

// A span's kind says which board tiles it holds: the letter itself if there is just one, otherwise one of these two.
export const NO_TILES = MOST_LETTERS;
export const SEVERAL_TILES = MOST_LETTERS + 1;
/** The row length of the tables that are indexed by subrack size and span kind. */
export const SPAN_KINDS = MOST_LETTERS + 2;
/** More than the number of subracks of any one size, so each list ends in a 0. */
const LIST_SIZE = 128;

export interface SortedSubracks {
  readonly pointsOf: Int32Array;
  readonly topValueOf: Int32Array;
  /** The hash of a subrack's letters, without its blanks. */
  readonly hashOf: Int32Array;
  /** The equity of laying a subrack on plain squares. That of no tiles is NO_EQUITY. */
  readonly equityOf: Int32Array;
  /** A bit for each board letter with which a subrack may make a word. */
  readonly throughOf: Int32Array;
  /** Two lists for each size: every distinct subrack, and those that may be words on their own. */
  readonly lists: Int16Array;
  /** By size and span kind: the index in `lists` of the best subrack that may fill the span, and its equity. */
  readonly firstUsable: Int16Array;
  readonly mostEquity: Int32Array;
  /** By size: the most face value that a subrack has. */
  readonly mostPoints: Int32Array;
  /** The points of the rack's best tile among some letters. */
  topValueAmong(letters: number): number;
  /** Rebuilds all of the above. `RackTables` must have read the same rack first. */
  list(rack: Rack, byLength: readonly AnagramTable[]): void;
}

export function createSortedSubracks(subracks: RackTables): SortedSubracks {
  const { values, bonusBySize, leaveValueOf, tilesOfKind } = subracks;
  const pointsOf = new Int32Array(MOST_SUBRACKS);
  const topValueOf = new Int32Array(MOST_SUBRACKS);
  const hashOf = new Int32Array(MOST_SUBRACKS);
  const equityOf = new Int32Array(MOST_SUBRACKS).fill(NO_EQUITY);
  const throughOf = new Int32Array(MOST_SUBRACKS);
  const lists = new Int16Array(2 * (LARGEST_RACK + 1) * LIST_SIZE);
  const firstUsable = new Int16Array((LARGEST_RACK + 1) * SPAN_KINDS);
  const mostEquity = new Int32Array((LARGEST_RACK + 1) * SPAN_KINDS);
  const mostPoints = new Int32Array(LARGEST_RACK + 1);
  const counts = new Int32Array(LARGEST_RACK + 1);

  function measure(rack: Rack, byLength: readonly AnagramTable[]): void {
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
    // A loop of its own, with no branches, lets the CPU overlap these cache misses.
    for (let subrack = 0; subrack <= (whole & ~blanks); subrack++)
      throughOf[subrack] = completingLetters(
        (byLength[sizeOf(subrack) + 1] ?? EMPTY_TABLE).completions,
        hashOf[subrack],
      );
    for (let subrack = (whole & ~blanks) + 1; subrack <= whole; subrack++) throughOf[subrack] = ANY_LETTER;
  }

  function sortBySize(rack: Rack): void {
    const { whole } = subracks;
    // Identical tiles are always played in rack order, so a subrack that skips the first of them is a duplicate.
    let repeats = 0;
    for (let place = 1; place < rack.length; place++) if (rack[place] === rack[place - 1]) repeats |= 1 << place;
    for (let size = 1; size <= rack.length; size++) counts[size] = mostPoints[size] = 0;
    for (let subrack = 1; subrack <= whole; subrack++) {
      if ((subrack & repeats & ~(subrack << 1)) !== 0) continue;
      const size = sizeOf(subrack);
      const equity = (pointsOf[subrack] + bonusBySize[size]) * POINT + leaveValueOf[whole ^ subrack];
      equityOf[subrack] = equity;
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

  function setFirstUsable(size: number, kind: number, at: number): void {
    firstUsable[size * SPAN_KINDS + kind] = at;
    mostEquity[size * SPAN_KINDS + kind] = equityOf[lists[at]];
  }

  /** A rack is sorted, so a subrack's last tile is a blank if it has any. */
  function mayBeWord(rack: Rack, subrack: number): boolean {
    const last = 31 - clz32(subrack);
    return (throughOf[subrack ^ (1 << last)] & (rack[last] === BLANK ? ANY_LETTER : 1 << rack[last])) !== 0;
  }

  function list(rack: Rack, byLength: readonly AnagramTable[]): void {
    measure(rack, byLength);
    sortBySize(rack);
    mostEquity.fill(NO_EQUITY);
    for (let size = 1; size <= rack.length; size++) {
      const first = 2 * size * LIST_SIZE;
      const end = first + counts[size];
      let alone = first + LIST_SIZE;
      for (let at = first, offered = 0; at < end; at++) {
        const subrack = lists[at];
        for (let rest = throughOf[subrack] & ~offered; rest !== 0; rest &= rest - 1)
          setFirstUsable(size, lowestBit(rest), at);
        offered |= throughOf[subrack];
        if (mayBeWord(rack, subrack)) lists[alone++] = subrack;
      }
      lists[end] = lists[alone] = 0;
      setFirstUsable(size, SEVERAL_TILES, first);
      setFirstUsable(size, NO_TILES, first + LIST_SIZE);
    }
  }

  const bySubrack = { pointsOf, topValueOf, hashOf, equityOf, throughOf };
  return { ...bySubrack, lists, firstUsable, mostEquity, mostPoints, topValueAmong, list };
}
