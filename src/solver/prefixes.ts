// Every way that the rack can begin a word, listed once for the whole board.
//
// The squares before an anchor have no cross-checks, so the same prefixes fit before every anchor. A textbook generator
// finds them again for each anchor. Here an anchor only scans this list, with no recursion and no graph lookups.
import { BLANK, MOST_LETTERS } from '../editions/alphabet';
import { LARGEST_RACK } from '../editions/edition';
import { clz32, countBits, type Graph } from '../words/graph';
import { doubled } from '../words/graph-builder';
import type { RackTables } from './rack-tables';

// A prefix is a record of PREFIX_SIZE numbers in `list`, with these fields.
/** Its last letter, plus NEEDS_BLANK if the rack had run out of that letter. */
export const LAST = 0;
/** A mask of the letters that can follow it in the graph. */
export const EDGES = 1;
/** Those edges without the letters that the rest of the rack cannot play. */
export const PLAYABLE_EDGES = 2;
export const LINK = 3;
/** The subrack that it leaves. */
export const KEPT = 4;
/** The prefix that is one letter shorter. */
export const PARENT = 5;
export const PREFIX_SIZE = 6;

export const NEEDS_BLANK = MOST_LETTERS;

const FIRST_CAPACITY = 1 << 13;

export interface Prefixes {
  list: Int32Array;
  /** Scratch space for the graph walk: pairs of a prefix that has passed its filters and its graph link. */
  survivors: Int32Array;
  /** Prefixes of `n` letters lie from `starts[n]` up to `starts[n + 1]`. */
  readonly starts: Int32Array;
  /** Starts again from the empty prefix. */
  reset(graph: Graph): void;
  /** Lists the prefixes of up to `length` letters, unless that is done already. */
  listUpTo(graph: Graph, length: number): void;
}

export function createPrefixes(subracks: RackTables): Prefixes {
  const { playableBy, tilesOfKind } = subracks;
  const starts = new Int32Array(LARGEST_RACK + 2);
  const prefixes: Prefixes = {
    list: new Int32Array(PREFIX_SIZE * FIRST_CAPACITY),
    survivors: new Int32Array(2 * FIRST_CAPACITY),
    starts,
    reset,
    listUpTo,
  };
  let longestListed = 0;

  function reset(graph: Graph): void {
    const { list } = prefixes;
    list[LINK] = graph[0];
    list[EDGES] = graph[graph[0] >> 1];
    list[PLAYABLE_EDGES] = list[EDGES] & playableBy[subracks.whole];
    list[KEPT] = subracks.whole;
    starts[1] = PREFIX_SIZE;
    longestListed = 0;
  }

  function listUpTo(graph: Graph, length: number): void {
    while (longestListed < length) listNextLength(graph, ++longestListed);
  }

  function listNextLength(graph: Graph, length: number): void {
    const blanks = tilesOfKind[BLANK];
    let { list } = prefixes;
    const end = starts[length];
    let next = end;
    for (let parent = starts[length - 1]; parent < end; parent += PREFIX_SIZE) {
      if (next + MOST_LETTERS * PREFIX_SIZE > list.length) {
        list = prefixes.list = doubled(list);
        prefixes.survivors = doubled(prefixes.survivors);
      }
      const held = list[parent + KEPT];
      const edges = list[parent + EDGES];
      const firstEdge = (list[parent + LINK] >> 1) + 1;
      for (let rest = list[parent + PLAYABLE_EDGES]; rest !== 0; rest &= rest - 1, next += PREFIX_SIZE) {
        const bit = rest & -rest;
        const letter = 31 - clz32(bit);
        const link = graph[firstEdge + countBits(edges & (bit - 1))];
        const nextEdges = graph[link >> 1];
        const realTiles = held & tilesOfKind[letter];
        const tiles = realTiles === 0 ? held & blanks : realTiles;
        const kept = held ^ (tiles & -tiles);
        list[next + LAST] = realTiles === 0 ? letter | NEEDS_BLANK : letter;
        list[next + EDGES] = nextEdges;
        list[next + PLAYABLE_EDGES] = nextEdges & playableBy[kept];
        list[next + LINK] = link;
        list[next + KEPT] = kept;
        list[next + PARENT] = parent;
      }
    }
    starts[length + 1] = next;
  }

  return prefixes;
}
