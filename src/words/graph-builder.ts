import { ALPHABET_SIZE, countBits, END, imul, LONGEST_WORD, lowestBit, TURN, type Graph } from './graph';

/** A copy of `array` with twice the room. */
function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

/** Strings to be stored in a graph. Each is a cursor that yields one symbol at a time. */
export interface Strings {
  /** A cursor at the start of each string. Building reorders and moves them. */
  cursors: Int32Array;
  /** The letter at each cursor position, or `STOP` where the string is over. */
  symbols: Uint8Array;
  /** Where a cursor goes next; by default one step up. */
  next?: Int32Array;
  /** If given, a string that started at cursor `c` ends with a TURN edge to node `turns[c]`, and with END if that has it. */
  turns?: Int32Array;
}

export const STOP = ALPHABET_SIZE;
const SYMBOLS = STOP + 1;

/**
 * Builds a minimal graph in one pass. It sorts the strings by their next letter, builds a node for each group, and
 * looks every finished node up in a hash table so that equal nodes are stored once. The strings need no order and
 * may repeat.
 */
export class GraphBuilder {
  #graph: Int32Array;
  #length: number;
  /** Open addressing, in pairs: a node's hash, then the node. */
  #table: Int32Array = new Int32Array(1 << 10);
  #nodes = 0;
  /** The children found so far of every node still being built. */
  readonly #pending = new Int32Array((LONGEST_WORD + 2) * SYMBOLS);

  /** `base` is a graph whose nodes keep their places, so that TURN edges can lead into it. */
  constructor(base: Graph = new Int32Array(1)) {
    this.#graph = doubled(base);
    this.#length = base.length;
  }

  build({ cursors, symbols, next, turns }: Strings): Graph {
    const pending = this.#pending;
    const boundsByDepth = Array.from({ length: LONGEST_WORD + 2 }, () => new Int32Array(SYMBOLS));
    // Sorting goes back and forth between two copies, by depth.
    const cursorCopies = [cursors, new Int32Array(cursors.length)];
    const turnCopies = turns && [cursors.map((cursor) => turns[cursor]), new Int32Array(cursors.length)];

    const ending = (turn: number): number => (turns ? (1 << TURN) | (this.#graph[turn] & END) : END);

    const buildChain = (cursor: number, turn: number, top: number): number => {
      const symbol = symbols[cursor];
      if (symbol === STOP) {
        pending[top] = turn;
        return this.#store(ending(turn), top, turns ? 1 : 0);
      }
      pending[top] = buildChain(next ? next[cursor] : cursor + 1, turn, top);
      return this.#store(1 << symbol, top, 1);
    };

    const buildNode = (from: number, to: number, depth: number, top: number): number => {
      const source = cursorCopies[depth & 1];
      const sourceTurns = turnCopies?.[depth & 1];
      if (to - from === 1) return buildChain(source[from], sourceTurns ? sourceTurns[from] : 0, top);

      const bounds = boundsByDepth[depth];
      let edges = 0;
      for (let i = from; i < to; i++) {
        const symbol = symbols[source[i]];
        bounds[symbol] = edges & (1 << symbol) ? bounds[symbol] + 1 : 1;
        edges |= 1 << symbol;
      }
      for (let rest = edges, start = from; rest !== 0; rest &= rest - 1) {
        const count = bounds[lowestBit(rest)];
        bounds[lowestBit(rest)] = start;
        start += count;
      }
      const target = cursorCopies[~depth & 1];
      const targetTurns = turnCopies?.[~depth & 1];
      for (let i = from; i < to; i++) {
        const cursor = source[i];
        const place = bounds[symbols[cursor]]++;
        target[place] = next ? next[cursor] : cursor + 1;
        if (targetTurns && sourceTurns) targetTurns[place] = sourceTurns[i];
      }

      let children = 0;
      for (let rest = edges & ~(1 << STOP), start = from; rest !== 0; rest &= rest - 1) {
        const end = bounds[lowestBit(rest)];
        const child = buildNode(start, end, depth + 1, top + children);
        pending[top + children++] = child;
        start = end;
      }
      if (edges & (1 << STOP)) {
        const turn = targetTurns ? targetTurns[to - 1] : 0;
        if (turns) pending[top + children++] = turn;
        edges = (edges ^ (1 << STOP)) | ending(turn);
      }
      return this.#store(edges, top, children);
    };

    const root = buildNode(0, cursors.length, 0, 0);
    this.#graph[0] = root;
    return this.#graph.slice(0, this.#length);
  }

  /** The node with these edges and the children at `pending[top…]`, added if it is new. */
  #store(edges: number, top: number, children: number): number {
    const pending = this.#pending;
    let hash = imul(edges, 0x9e3779b1);
    for (let i = 0; i < children; i++) hash = imul(hash ^ (hash >>> 15) ^ pending[top + i], 0x85ebca6b);
    hash ^= hash >>> 16;

    const table = this.#table;
    const mask = table.length - 2;
    let slot = hash & mask;
    for (; table[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (table[slot] === hash && this.#holds(table[slot + 1], edges, top)) return table[slot + 1];
    }

    const node = this.#length;
    this.#length += children + 1;
    while (this.#length > this.#graph.length) this.#graph = doubled(this.#graph);
    this.#graph[node] = edges;
    for (let i = 0; i < children; i++) this.#graph[node + 1 + i] = pending[top + i];
    table[slot] = hash;
    table[slot + 1] = node;
    if (++this.#nodes * 3 > table.length) this.#growTable();
    return node;
  }

  #holds(node: number, edges: number, top: number): boolean {
    if (this.#graph[node] !== edges) return false;
    for (let i = countBits(edges & ~END) - 1; i >= 0; i--) {
      if (this.#graph[node + 1 + i] !== this.#pending[top + i]) return false;
    }
    return true;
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

/** The graph (a DAWG) of some words, each of 2 to 15 letters from A to Z in either case. */
export function buildWordGraph(words: Iterable<string>): Graph {
  let symbols = new Uint8Array(1 << 10);
  let cursors: Int32Array = new Int32Array(1 << 6);
  let length = 0;
  let count = 0;
  for (const word of words) {
    if (length + word.length >= symbols.length) {
      const larger = new Uint8Array(symbols.length * 2);
      larger.set(symbols);
      symbols = larger;
    }
    if (count === cursors.length) cursors = doubled(cursors);
    cursors[count++] = length;
    for (let i = 0; i < word.length; i++) symbols[length++] = (word.charCodeAt(i) & 31) - 1;
    symbols[length++] = STOP;
  }
  return new GraphBuilder().build({ cursors: cursors.subarray(0, count), symbols });
}
