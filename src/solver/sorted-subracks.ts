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
/** Room for the subracks of any one size, with an entry before them and one after. */
const LIST_SIZE = 128;

// A list's entry packs a subrack under the equity of laying it on plain squares, so entries compare as integers.
export const equityIn = (entry: number): number => entry >> LARGEST_RACK;
export const subrackIn = (entry: number): number => entry & (MOST_SUBRACKS - 1);
const BEFORE_LIST = 2 ** 31 - 1;
export const AFTER_LIST = NO_EQUITY << LARGEST_RACK;

export interface SortedSubracks {
  readonly pointsOf: Int32Array;
  readonly topValueOf: Int32Array;
  /** The hash of a subrack's letters, without its blanks. */
  readonly hashOf: Int32Array;
  /** A bit for each board letter with which a subrack may make a word. */
  readonly throughOf: Int32Array;
  /** Two lists for each size: every distinct subrack, and those that may be words on their own. */
  readonly lists: Int32Array;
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
  const tables = {
    pointsOf: new Int32Array(MOST_SUBRACKS),
    topValueOf: new Int32Array(MOST_SUBRACKS),
    hashOf: new Int32Array(MOST_SUBRACKS),
    throughOf: new Int32Array(MOST_SUBRACKS),
    lists: new Int32Array(2 * (LARGEST_RACK + 1) * LIST_SIZE).fill(BEFORE_LIST),
    firstUsable: new Int16Array((LARGEST_RACK + 1) * SPAN_KINDS),
    mostEquity: new Int32Array((LARGEST_RACK + 1) * SPAN_KINDS),
    mostPoints: new Int32Array(LARGEST_RACK + 1),
    counts: new Int32Array(LARGEST_RACK + 1),
    distinct: new Int16Array(MOST_SUBRACKS),
  };

  const listOf = (size: number): number => 2 * size * LIST_SIZE + 1;

  /** Fills `distinct`, which starts with the empty subrack, and returns its length. */
  function measure(rack: Rack): number {
    const { values } = subracks;
    const { pointsOf, topValueOf, hashOf, distinct } = tables;
    let count = 1;
    for (let place = 0, newest = 0; place < rack.length; place++) {
      const value = values[rack[place]];
      const hash = rack[place] === BLANK ? 0 : LETTER_HASHES[rack[place]];
      // Identical tiles are always played in rack order, so a repeat joins only the subracks that have the one before.
      let at = place > 0 && rack[place] === rack[place - 1] ? newest : 0;
      for (newest = count; at < newest; at++) {
        const rest = distinct[at];
        const subrack = (distinct[count++] = rest | (1 << place));
        pointsOf[subrack] = pointsOf[rest] + value;
        topValueOf[subrack] = value > topValueOf[rest] ? value : topValueOf[rest];
        hashOf[subrack] = hashOf[rest] + hash;
      }
    }
    return count;
  }

  function sortBySize(count: number): void {
    const { whole, bonusBySize, leaveValueOf } = subracks;
    const { pointsOf, lists, mostPoints, counts, distinct } = tables;
    for (let size = 1; size <= LARGEST_RACK; size++) counts[size] = mostPoints[size] = 0;
    for (let index = 1; index < count; index++) {
      const subrack = distinct[index];
      const size = sizeOf(subrack);
      const equity = (pointsOf[subrack] + bonusBySize[size]) * POINT + leaveValueOf[whole ^ subrack];
      const entry = (equity << LARGEST_RACK) | subrack;
      if (pointsOf[subrack] > mostPoints[size]) mostPoints[size] = pointsOf[subrack];
      let at = listOf(size) + counts[size]++;
      for (let above = lists[at - 1]; above < entry; above = lists[at - 1]) lists[at--] = above;
      lists[at] = entry;
    }
  }

  /** A short loop of its own lets the CPU overlap these cache misses. */
  function findThroughLetters(size: number, { completions }: AnagramTable): void {
    const { tilesOfKind } = subracks;
    const { hashOf, throughOf, lists, counts } = tables;
    const blanks = tilesOfKind[BLANK];
    for (let at = listOf(size), end = at + counts[size]; at < end; at++) {
      const subrack = subrackIn(lists[at]);
      throughOf[subrack] = subrack & blanks ? ANY_LETTER : completingLetters(completions, hashOf[subrack]);
    }
  }

  function topValueAmong(letters: number): number {
    const { values } = subracks;
    let top = 0;
    for (let rest = letters & subracks.letters; rest !== 0; rest &= rest - 1)
      top = Math.max(top, values[lowestBit(rest)]);
    return top;
  }

  function setFirstUsable(size: number, kind: number, at: number): void {
    const { lists, firstUsable, mostEquity } = tables;
    firstUsable[size * SPAN_KINDS + kind] = at;
    mostEquity[size * SPAN_KINDS + kind] = equityIn(lists[at]);
  }

  /** A rack is sorted, so a subrack's last tile is a blank if it has any. */
  function mayBeWord(rack: Rack, subrack: number): boolean {
    const { throughOf } = tables;
    const last = 31 - clz32(subrack);
    return (throughOf[subrack ^ (1 << last)] & (rack[last] === BLANK ? ANY_LETTER : 1 << rack[last])) !== 0;
  }

  function list(rack: Rack, byLength: readonly AnagramTable[]): void {
    const { throughOf, lists, mostEquity, counts } = tables;
    sortBySize(measure(rack));
    for (let size = 1; size <= rack.length; size++) findThroughLetters(size, byLength[size + 1] ?? EMPTY_TABLE);
    mostEquity.fill(NO_EQUITY);
    for (let size = 1; size <= rack.length; size++) {
      const first = listOf(size);
      const end = first + counts[size];
      let alone = first + LIST_SIZE;
      for (let at = first, offered = 0; at < end; at++) {
        const subrack = subrackIn(lists[at]);
        for (let rest = throughOf[subrack] & ~offered; rest !== 0; rest &= rest - 1)
          setFirstUsable(size, lowestBit(rest), at);
        offered |= throughOf[subrack];
        if (mayBeWord(rack, subrack)) lists[alone++] = lists[at];
      }
      lists[end] = lists[alone] = AFTER_LIST;
      setFirstUsable(size, SEVERAL_TILES, first);
      setFirstUsable(size, NO_TILES, first + LIST_SIZE);
    }
  }

  return { ...tables, topValueAmong, list };
}
