// Every way that the rack can begin a word, listed once for the whole board.
//
// The squares before an anchor have no cross-checks, so what can be laid on them is the same for every anchor. A
// textbook generator finds those beginnings again for each one. Here an anchor only scans this list, which needs
// no recursion and does not touch the graph.
import { RACK_SIZE } from '../tiles/tile-set';
import { clz32, countBits, END, type Graph } from '../words/graph';
import { doubled } from '../words/graph-builder';
import { BLANK_TILE, playableBy, tilesOfKind } from './subracks';

// Each prefix takes PREFIX_SIZE numbers.
/** Its last letter, plus NEEDS_BLANK if the rack had run out of that letter. */
export const LAST = 0;
/** Its node's bits in the graph. */
export const EDGES = 1;
/** Those bits without the letters that the rest of the rack cannot play. */
export const PLAYABLE_EDGES = 2;
export const NODE = 3;
/** The subrack that it leaves. */
export const KEPT = 4;
/** The prefix that is one letter shorter. */
export const PARENT = 5;
/** A bit for each of its letters. */
export const LETTERS = 6;
export const PREFIX_SIZE = 7;

export const NEEDS_BLANK = 32;

export const prefixes = {
  list: new Int32Array(PREFIX_SIZE << 13),
  /** Those of `n` letters lie from `starts[n]` up to `starts[n + 1]`. */
  starts: new Int32Array(RACK_SIZE + 2),
  longestListed: 0,
};

/** Starts again from the empty prefix. */
export function resetPrefixes(graph: Graph, rack: number): void {
  const { list, starts } = prefixes;
  list[NODE] = graph[0];
  list[EDGES] = graph[graph[0]];
  list[PLAYABLE_EDGES] = list[EDGES] & playableBy[rack];
  list[KEPT] = rack;
  starts[1] = PREFIX_SIZE;
  prefixes.longestListed = 0;
}

/** Lists the prefixes of up to `length` letters, unless that is done already. */
export function listPrefixes(graph: Graph, length: number): void {
  while (prefixes.longestListed < length) listNextLength(graph, ++prefixes.longestListed);
}

function listNextLength(graph: Graph, length: number): void {
  const { starts } = prefixes;
  let { list } = prefixes;
  const end = starts[length];
  let next = end;
  for (let parent = starts[length - 1]; parent < end; parent += PREFIX_SIZE) {
    if (next + BLANK_TILE * PREFIX_SIZE > list.length) list = prefixes.list = doubled(list);
    const held = list[parent + KEPT];
    for (let rest = list[parent + PLAYABLE_EDGES] & ~END; rest !== 0; rest &= rest - 1, next += PREFIX_SIZE) {
      const bit = rest & -rest;
      const letter = 31 - clz32(bit);
      const node = graph[list[parent + NODE] + 1 + countBits(list[parent + EDGES] & (bit - 1))];
      const realTiles = held & tilesOfKind[letter];
      const tiles = realTiles === 0 ? held & tilesOfKind[BLANK_TILE] : realTiles;
      const kept = held ^ (tiles & -tiles);
      list[next + LAST] = realTiles === 0 ? letter | NEEDS_BLANK : letter;
      list[next + EDGES] = graph[node];
      list[next + PLAYABLE_EDGES] = graph[node] & (playableBy[kept] | END);
      list[next + NODE] = node;
      list[next + KEPT] = kept;
      list[next + PARENT] = parent;
      list[next + LETTERS] = list[parent + LETTERS] | bit;
    }
  }
  starts[length + 1] = next;
}
