// How often each letter begins a word, lies inside one or ends one. Short words are sample enough, and quick to walk.
import { MOST_LETTERS, type Tile } from '../../../editions/alphabet';
import { cachedBy } from '../../../support/cache';
import { eachEdge, ENDS_WORD } from '../../../words/graph';
import type { WordSet } from '../../../words/word-set';

/** Where each third of the table begins. */
export const [FIRST, INNER, LAST] = [0, MOST_LETTERS, 2 * MOST_LETTERS];
const LONGEST_COUNTED = 4;

export const letterSharesOf = cachedBy((words: WordSet): Float64Array => {
  const graph = words.graph();
  const counts = new Float64Array(3 * MOST_LETTERS);
  const word: Tile[] = [];
  const visit = (letter: Tile, link: number): void => {
    word.push(letter);
    if (link & ENDS_WORD)
      word.forEach((each, at) => counts[each + (at === 0 ? FIRST : at < word.length - 1 ? INNER : LAST)]++);
    if (word.length < LONGEST_COUNTED) eachEdge(graph, link, visit);
    word.pop();
  };
  eachEdge(graph, graph[0], visit);
  for (const part of [FIRST, INNER, LAST].map((start) => counts.subarray(start, start + MOST_LETTERS))) {
    const total = part.reduce((sum, count) => sum + count) || 1;
    part.forEach((count, letter) => (part[letter] = count / total));
  }
  return counts;
});
