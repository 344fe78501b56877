// The move finder's lookup tables for one word list, built on first use and cached with the list.
import { MOST_LETTERS } from '../editions/alphabet';
import { cachedBy } from '../support/cache';
import { eachEdge, ENDS_WORD, type Graph } from '../words/graph';
import type { WordSet } from '../words/word-set';
import { buildAnagrams, type AnagramIndex } from './anagrams';

export interface WordTables {
  readonly graph: Graph;
  /**
   * Null until the index is ready. Building it takes as long as thousands of searches, so each call builds a little
   * more than the last: no search waits long, and a program that makes few searches never pays for it.
   */
  anagrams(): AnagramIndex | null;
  /** Puts the building off, for a caller who has less time than it takes. Only the first call counts. */
  postponeAnagrams(): void;
  /** For each letter, a mask of the letters that make a two-letter word with it. Most cross-words are that short. */
  readonly hooksBefore: Int32Array;
  readonly hooksAfter: Int32Array;
}

const SEARCHES_FOR_STEP = 16;
const MOST_STEPS = 8;
/** About a second's worth of searches without the index. */
const SEARCHES_POSTPONED = 3000;

export const wordTablesOf = cachedBy((words: WordSet): WordTables => {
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
  let built: AnagramIndex | null = null;
  const anagrams = (): AnagramIndex | null => {
    for (let steps = built ? 0 : Math.min(MOST_STEPS, searches++ / SEARCHES_FOR_STEP); steps > 0 && !built; steps--)
      built = building.next().value ?? null;
    return built;
  };
  let wasPostponed = false;
  const postponeAnagrams = (): void => {
    if (!wasPostponed) searches = -SEARCHES_POSTPONED;
    wasPostponed = true;
  };
  return { graph: words.searchGraph(), anagrams, postponeAnagrams, hooksBefore, hooksAfter };
});
