// What the move finder needs to know about a set of words. It is made on first use and kept with them.
import { MOST_LETTERS } from '../editions/alphabet';
import { cachedBy } from '../support/cache';
import { countBits, eachEdge, ENDS_WORD, type Graph } from '../words/graph';
import type { WordSet } from '../words/word-set';
import { buildAnagramFilter, type AnagramFilter } from './anagram-filter';

export interface Tables {
  readonly graph: Graph;
  /** To be asked for once in each search for the best few plays. */
  filter(): AnagramFilter;
  /** For each letter, a bit for each letter that makes a two-letter word before it. Most cross-words are that short. */
  readonly hooksBefore: Int32Array;
  readonly hooksAfter: Int32Array;
}

/** The filter only saves time, and takes as long to build as many searches. The first few do without. */
const SEARCHES_WITHOUT_FILTER = 3;
const ALWAYS_YES: AnagramFilter = Int32Array.of(-1);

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
  let searches = 0;
  let built: AnagramFilter | undefined;
  const filter = (): AnagramFilter =>
    built ?? (++searches > SEARCHES_WITHOUT_FILTER ? (built = buildAnagramFilter(graph)) : ALWAYS_YES);
  return { graph: inBreadthOrder(graph), filter, hooksBefore, hooksAfter };
});
