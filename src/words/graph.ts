// Word graphs. A graph is one Int32Array, and a node is an index into it:
//
//   graph[node]        a bit for each edge that leaves the node (A is bit 0), and END if a word ends here
//   graph[node + 1…]   the node that each edge leads to, in the order of the bits
//
// Nodes with the same future are stored once, which shrinks 270,000 words to a megabyte. Children come before their
// parents. Slot 0 holds the root, so that 0 can also mean "no such node".

export type Graph = Int32Array;

export const ALPHABET_SIZE = 26;
export const ALL_LETTERS = (1 << ALPHABET_SIZE) - 1;
export const END = 1 << ALPHABET_SIZE;
export const SHORTEST_WORD = 2;
export const LONGEST_WORD = 15;
/** The character code of A, which is letter 0. */
export const CODE_OF_A = 65;

// Held locally because some hosts, Jest among them, make every look-up of a global slow.
export const { clz32, imul } = Math;

export function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(bits: number): number {
  return 31 - clz32(bits & -bits);
}

/** The node after `letter`, or 0 if there is no such edge. */
export function follow(graph: Graph, node: number, letter: number): number {
  const edges = graph[node];
  const bit = 1 << letter;
  return edges & bit ? graph[node + 1 + countBits(edges & (bit - 1))] : 0;
}

/** Whether the graph holds a word, which must be letters A to Z in either case. */
export function hasWord(graph: Graph, word: string): boolean {
  let node = graph[0];
  for (let i = 0; i < word.length && node !== 0; i++) node = follow(graph, node, (word.charCodeAt(i) & 31) - 1);
  return node !== 0 && (graph[node] & END) !== 0;
}

/** A value for the root, worked out from the leaves up. `visit` gets a node's bits and its children's values. */
function foldGraph(graph: Graph, visit: (edges: number, children: number[]) => number): number {
  const values = new Int32Array(graph.length);
  for (let node = 1; node < graph.length;) {
    const children: number[] = [];
    for (let i = countBits(graph[node] & ALL_LETTERS); i > 0; i--)
      children.push(values[graph[node + children.length + 1]]);
    values[node] = visit(graph[node], children);
    node += children.length + 1;
  }
  return values[graph[0]];
}

export function countWords(graph: Graph): number {
  return foldGraph(graph, (edges, children) => children.reduce((sum, count) => sum + count, edges & END ? 1 : 0));
}

/** Eight hex digits that depend only on the words. Saved games hold them, so the formula must never change. */
export function fingerprint(graph: Graph): string {
  const mix = (hash: number, value: number): number => imul(hash ^ (hash >>> 15) ^ value, 0x2c1b3c6d) + 1;
  const hash = foldGraph(graph, (edges, children) =>
    children.reduce(mix, mix(edges & END ? 1 : 2, edges & ALL_LETTERS)),
  );
  return (hash >>> 0).toString(16).padStart(8, '0');
}
