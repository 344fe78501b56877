// What the move finder needs to know about a set of words. It is made on first use and kept with them.
import { MOST_LETTERS } from '../editions/alphabet';
import { cachedBy } from '../support/cache';
import { countBits, eachEdge, ENDS_WORD, type Graph } from '../words/graph';
import type { WordSet } from '../words/word-set';
import { buildAnagrams, type Anagrams } from './anagrams';

export interface Tables {
  readonly graph: Graph;
  /**
   * Null until they are built, which takes as long as thousands of searches. Each search for the best few plays builds
   * a little more than the last did. So no search waits long, and a program that makes few never pays for them.
   */
  anagrams(): Anagrams | null;
  /** For each letter, a bit for each letter that makes a two-letter word before it. Most cross-words are that short. */
  readonly hooksBefore: Int32Array;
  readonly hooksAfter: Int32Array;
}

const SEARCHES_FOR_STEP = 16;
const MOST_STEPS = 8;

/** A copy with the nodes nearest the root first and siblings side by side, which keeps searches in the CPU's cache. */
function inBreadthOrder(source: Graph): Graph {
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

export const tablesOf = cachedBy((words: WordSet): Tables => {
  const graph = words.graph();
  const hooksBefore = new Int32Array(MOST_LETTERS);
  const hooksAfter = new Int32Array(MOST_LETTERS);
  eachEdge(graph, graph[0], (first, link) =>
    eachEdge(graph, link, (second, end) => {
      if (!(end & ENDS_WORD)) return;
      hooksBefore[second] |= 1 << first;
      hooksAfter[first] |= 1 << second;
    }),
  );
  const building = buildAnagrams(graph);
  let searches = 0;
  let built: Anagrams | null = null;
  const anagrams = (): Anagrams | null => {
    for (let steps = built ? 0 : Math.min(MOST_STEPS, searches++ / SEARCHES_FOR_STEP); steps > 0 && !built; steps--)
      built = building.next().value ?? null;
    return built;
  };
  return { graph: inBreadthOrder(graph), anagrams, hooksBefore, hooksAfter };
});
