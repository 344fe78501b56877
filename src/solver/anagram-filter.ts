// A Bloom filter that answers "could these letters be a word, in any order?" with one read of memory. It never says
// no to a real word, and says yes wrongly well under once in a hundred. A set of letters is hashed by adding up a
// random number for each, so the hash of rack tiles plus board tiles is the sum of their two hashes.
import { createRandom } from '../support/random';
import { ALL_LETTERS, ALPHABET_SIZE, countWords, END, imul, lowestBit, type Graph } from '../words/graph';

export type AnagramFilter = Int32Array;

const random = createRandom(0);
export const LETTER_HASHES = Int32Array.from({ length: ALPHABET_SIZE }, () => random(2 ** 32));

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

/** A bit for each letter that might turn these letters into a word. */
export function completingLetters(filter: AnagramFilter, hash: number): number {
  let letters = 0;
  for (let letter = 0; letter < ALPHABET_SIZE; letter++) {
    if (mayBeWord(filter, (hash + LETTER_HASHES[letter]) | 0)) letters |= 1 << letter;
  }
  return letters;
}

export function buildAnagramFilter(words: Graph): AnagramFilter {
  // About one slot for each word.
  const filter = new Int32Array(2 ** Math.round(Math.log2(countWords(words) + 1)));
  const add = (node: number, hash: number): void => {
    if (words[node] & END) filter[slotOf(filter, hash)] |= bitsOf(hash);
    for (let edges = words[node] & ALL_LETTERS, slot = node + 1; edges !== 0; edges &= edges - 1) {
      add(words[slot++], (hash + LETTER_HASHES[lowestBit(edges)]) | 0);
    }
  };
  add(words[0], 0);
  return filter;
}
