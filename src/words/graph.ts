// Word graphs. A graph is one Int32Array of nodes, and a node takes a run of it:
//
//   first        a bit for each letter that has an edge from the node
//   after that   a link for each of those edges, in the order of the bits
//
// A link is twice its node's index, plus ENDS_WORD if the letters that lead there are a word. So all 32 bits are free
// for letters. Nodes with the same suffixes are stored once, which shrinks 270,000 words to a megabyte. Slot 0 holds the
// link to the root, so that 0 can also mean "no such word".
import type { Tile } from '../editions/alphabet';

export type Graph = Int32Array;

export const ENDS_WORD = 1;
export const ANY_LETTER = -1;
export const SHORTEST_WORD = 2;

// Held locally because some hosts, Jest among them, make every look-up of a global slow.
export const { clz32, imul } = Math;

export function countBits(bits: number): number {
  bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(bits: number): number {
  return 31 - clz32(bits & -bits);
}

/** The link after `letter`, or 0 if there is no such edge. */
export function follow(graph: Graph, link: number, letter: Tile): number {
  const edges = graph[link >> 1];
  const bit = 1 << letter;
  return edges & bit ? graph[(link >> 1) + 1 + countBits(edges & (bit - 1))] : 0;
}

/** Calls `visit` for each edge that leaves a link's node. */
export function eachEdge(graph: Graph, link: number, visit: (letter: Tile, next: number) => void): void {
  for (let edges = graph[link >> 1], slot = (link >> 1) + 1; edges !== 0; edges &= edges - 1) {
    visit(lowestBit(edges), graph[slot++]);
  }
}

export function hasWord(graph: Graph, word: readonly Tile[]): boolean {
  let link = graph[0];
  for (let i = 0; i < word.length && link !== 0; i++) link = follow(graph, link, word[i]);
  return (link & ENDS_WORD) !== 0;
}

/** Copies the graph in breadth-first order, which keeps the most visited nodes together in the CPU's cache. */
export function inBreadthOrder(source: Graph): Graph {
  const graph = new Int32Array(source.length);
  const copies = new Int32Array(source.length);
  let length = 1;
  const copy = (link: number): number => {
    const node = link >> 1;
    if (copies[node] === 0) {
      copies[node] = length;
      for (let slot = node, last = node + countBits(source[node]); slot <= last; slot++) graph[length++] = source[slot];
    }
    return (copies[node] << 1) | (link & ENDS_WORD);
  };
  graph[0] = copy(source[0]);
  for (let slot = 1; slot < length;) {
    const last = slot + countBits(graph[slot]);
    for (slot++; slot <= last; slot++) graph[slot] = copy(graph[slot]);
  }
  return graph;
}

/** Folds the graph from its leaves up. A link's value starts as `begin(link)`, and `add` combines each child's into it. */
function foldGraph(
  graph: Graph,
  begin: (link: number) => number,
  add: (value: number, next: number) => number,
): number {
  const values = new Int32Array(2 * graph.length);
  const valueOf = (link: number): number => {
    if (values[link] !== 0) return values[link];
    let value = begin(link);
    for (let slot = (link >> 1) + 1, left = countBits(graph[link >> 1]); left > 0; left--)
      value = add(value, valueOf(graph[slot++]));
    return (values[link] = value | 0);
  };
  return valueOf(graph[0]);
}

export function countWords(graph: Graph): number {
  return foldGraph(
    graph,
    (link) => link & ENDS_WORD,
    (sum, count) => sum + count,
  );
}

/** Eight hex digits that depend only on the words. Saved games hold them, so the formula must never change. */
export function fingerprint(graph: Graph): string {
  const mix = (hash: number, value: number): number => imul(hash ^ (hash >>> 15) ^ value, 0x2c1b3c6d) + 1;
  const hash = foldGraph(graph, (link) => mix(link & ENDS_WORD ? 1 : 2, graph[link >> 1]), mix);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
