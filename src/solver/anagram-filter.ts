// A Bloom filter that answers "could these letters be a word, in any order?" with one read of memory. It never says
// no to a real word, and says yes wrongly well under once in a hundred. A set of letters is hashed by adding up a
// random number for each, so the hash of rack tiles plus board tiles is the sum of their two hashes.
import { MOST_LETTERS } from '../editions/alphabet';
import { createRandom } from '../support/random';
import { countWords, ENDS_WORD, imul, lowestBit, type Graph } from '../words/graph';

export type AnagramFilter = Int32Array;

const random = createRandom(0);
const LETTER_HASHES = Int32Array.from({ length: MOST_LETTERS }, () => random(2 ** 32));

/** The hash of a set of letters with one more. That of no letters is 0. */
export function hashWith(hash: number, letter: number): number {
  return (hash + LETTER_HASHES[letter]) | 0;
}

function slotOf(filter: AnagramFilter, hash: number): number {
  return (imul(hash, 0x9e3779b1) >>> 8) & (filter.length - 1);
}

function bitsOf(hash: number): number {
  return (1 << (hash >>> 27)) | (1 << (hash >>> 22)) | (1 << (hash >>> 17));
}

export function mayBeWord(filter: AnagramFilter, hash: number): boolean {
  const bits = bitsOf(hash);
  return (filter[slotOf(filter, hash)] & bits) === bits;
}

/** A bit for each of the first `count` letters that might turn these letters into a word. */
export function completingLetters(filter: AnagramFilter, hash: number, count: number): number {
  let letters = 0;
  for (let letter = 0; letter < count; letter++) {
    if (mayBeWord(filter, hashWith(hash, letter))) letters |= 1 << letter;
  }
  return letters;
}

export function buildAnagramFilter(graph: Graph): AnagramFilter {
  // About one slot for each word.
  const filter = new Int32Array(2 ** Math.round(Math.log2(countWords(graph) + 1)));
  const add = (link: number, hash: number): void => {
    if (link & ENDS_WORD) filter[slotOf(filter, hash)] |= bitsOf(hash);
    for (let edges = graph[link >> 1], slot = (link >> 1) + 1; edges !== 0; edges &= edges - 1) {
      add(graph[slot++], hashWith(hash, lowestBit(edges)));
    }
  };
  add(graph[0], 0);
  return filter;
}
