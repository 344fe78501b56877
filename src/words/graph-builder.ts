// Builds a minimal word graph (a DAWG) in one pass. It sorts the words by their next letter, builds a node for each
// group, and looks every finished node up in a hash table so that equal nodes are stored once. The words need no
// order and may repeat.
import { MOST_LETTERS, type Tile } from '../editions/alphabet';
import { LARGEST_BOARD } from '../editions/edition';
import { ENDS_WORD, imul, lowestBit, type Graph } from './graph';

/** Follows each word's last letter. */
const STOP = MOST_LETTERS;
const SYMBOLS = STOP + 1;

/** A copy of `array` with twice the room. */
export function doubled<Numbers extends Int32Array | Uint16Array | Uint8Array>(array: Numbers): Numbers {
  const larger = new (array.constructor as new (length: number) => Numbers)(array.length * 2);
  larger.set(array);
  return larger;
}

/** The nodes of a graph under construction, each stored once. */
class NodeStore {
  #graph: Int32Array = new Int32Array(1 << 8);
  #length = 1;
  /** Open addressing, in pairs: a node's hash, then the node. */
  #table: Int32Array = new Int32Array(1 << 8);
  #count = 0;

  /** The node with these edges and the children from `children[first]` up to `children[end]`, added if it is new. */
  add(edges: number, children: Int32Array, first: number, end: number): number {
    let hash = imul(edges, 0x9e3779b1);
    for (let i = first; i < end; i++) hash = imul(hash ^ (hash >>> 15) ^ children[i], 0x85ebca6b);
    hash ^= hash >>> 16;

    const table = this.#table;
    const mask = table.length - 2;
    let slot = hash & mask;
    for (; table[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const known = table[slot + 1];
      if (table[slot] !== hash || this.#graph[known] !== edges) continue;
      let same = first;
      while (same < end && this.#graph[known + 1 + same - first] === children[same]) same++;
      if (same === end) return known;
    }

    const node = this.#length;
    if (node + SYMBOLS > this.#graph.length) this.#graph = doubled(this.#graph);
    this.#graph[this.#length++] = edges;
    for (let i = first; i < end; i++) this.#graph[this.#length++] = children[i];
    table[slot] = hash;
    table[slot + 1] = node;
    if (++this.#count * 3 > table.length) this.#growTable();
    return node;
  }

  toGraph(root: number): Graph {
    this.#graph[0] = root;
    return this.#graph.slice(0, this.#length);
  }

  #growTable(): void {
    const old = this.#table;
    const table = new Int32Array(old.length * 2);
    const mask = table.length - 2;
    for (let i = 0; i < old.length; i += 2) {
      if (old[i + 1] === 0) continue;
      let slot = old[i] & mask;
      while (table[slot + 1] !== 0) slot = (slot + 2) & mask;
      table[slot] = old[i];
      table[slot + 1] = old[i + 1];
    }
    this.#table = table;
  }
}

/** All the words end to end, and where each starts. */
function packWords(words: Iterable<readonly Tile[]>): { symbols: Uint8Array; starts: Int32Array } {
  let symbols = new Uint8Array(1 << 8);
  let starts = new Int32Array(1 << 6);
  let length = 0;
  let count = 0;
  for (const word of words) {
    if (length + word.length >= symbols.length) symbols = doubled(symbols);
    if (count === starts.length) starts = doubled(starts);
    starts[count++] = length;
    for (let i = 0; i < word.length; i++) symbols[length++] = word[i];
    symbols[length++] = STOP;
  }
  return { symbols, starts: starts.subarray(0, count) };
}

/** The graph of some words, none longer than the largest board. */
export function buildWordGraph(words: Iterable<readonly Tile[]>): Graph {
  const { symbols, starts } = packWords(words);
  const store = new NodeStore();
  // Sorting goes back and forth between two copies, by depth.
  const copies = [starts, new Int32Array(starts.length)];
  const boundsByDepth = Array.from({ length: LARGEST_BOARD + 1 }, () => new Int32Array(SYMBOLS));
  const children = new Int32Array((LARGEST_BOARD + 1) * SYMBOLS);

  /** Counts a run's words by their next symbol, and returns a bit for each letter among those. */
  const countNext = (from: number, to: number, depth: number): number => {
    const source = copies[depth & 1];
    const bounds = boundsByDepth[depth];
    let edges = 0;
    bounds[STOP] = 0;
    for (let i = from; i < to; i++) {
      const symbol = symbols[source[i] + depth];
      if (symbol !== STOP && (edges & (1 << symbol)) === 0) {
        bounds[symbol] = 0;
        edges |= 1 << symbol;
      }
      bounds[symbol]++;
    }
    return edges;
  };

  /** Sorts the counted run by its next letter, and leaves in `bounds` where each letter's words end. */
  const sortByNext = (from: number, to: number, depth: number, edges: number): void => {
    const source = copies[depth & 1];
    const target = copies[~depth & 1];
    const bounds = boundsByDepth[depth];
    for (let rest = edges, start = from; rest !== 0; rest &= rest - 1) {
      const count = bounds[lowestBit(rest)];
      bounds[lowestBit(rest)] = start;
      start += count;
    }
    for (let i = from; i < to; i++) {
      const symbol = symbols[source[i] + depth];
      if (symbol !== STOP) target[bounds[symbol]++] = source[i];
    }
  };

  /** The link for a run of words that share their first `depth` letters. */
  const buildNode = (from: number, to: number, depth: number): number => {
    const bounds = boundsByDepth[depth];
    const edges = countNext(from, to, depth);
    const endsWord = bounds[STOP] > 0 ? ENDS_WORD : 0;
    sortByNext(from, to, depth, edges);
    let next = depth * SYMBOLS;
    for (let rest = edges, start = from; rest !== 0; rest &= rest - 1) {
      const end = bounds[lowestBit(rest)];
      children[next++] = buildNode(start, end, depth + 1);
      start = end;
    }
    return (store.add(edges, children, depth * SYMBOLS, next) << 1) | endsWord;
  };

  return store.toGraph(buildNode(0, starts.length, 0));
}
