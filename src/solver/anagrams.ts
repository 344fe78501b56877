// An index of words by their letters, in any order. A set of letters is hashed by adding up a random number for each,
// so the hash of rack tiles and board tiles together is the sum of their two hashes.
import { MOST_LETTERS } from '../editions/alphabet';
import { LARGEST_BOARD } from '../editions/edition';
import { createRandom } from '../support/random';
import { ANY_LETTER, ENDS_WORD, follow, imul, lowestBit, type Graph } from '../words/graph';

/** A hash table of the words of one length. Keeping lengths apart lets the much-used short ones stay in cache. */
export interface AnagramTable {
  /** A Bloom filter of the words' sets of letters. It is far smaller than the words, and so more often in cache. */
  readonly sets: Int32Array;
  /** A Bloom filter: for a set that is one letter short, the letters that complete a word. */
  readonly completions: Int32Array;
  /** Each word's tag and then its letters, in buckets by hash. */
  readonly letters: Uint8Array;
  /** Bucket `n` lies from `starts[n]` up to `starts[n + 1]`. */
  readonly starts: Int32Array;
}

export interface AnagramIndex {
  /** Indexed by word length. A very large list has no tables for its longest words. */
  readonly byLength: readonly AnagramTable[];
  /** The letters that can surround a word inside a longer one. Collisions add false letters, but never lose one. */
  readonly surroundings: Int32Array;
  /** A Bloom filter of the letters that can come just before a word, and just after it, inside a longer one. */
  readonly neighbours: Int32Array;
}

/** Has no words, and a filter that lets every letter through. */
export const EMPTY_TABLE: AnagramTable = {
  sets: new Int32Array(1),
  completions: Int32Array.of(ANY_LETTER),
  letters: new Uint8Array(0),
  starts: new Int32Array(2),
};
export const NO_ANAGRAMS: AnagramIndex = {
  byLength: [],
  surroundings: new Int32Array(1),
  neighbours: EMPTY_TABLE.completions,
};

/** How many words the build handles between pauses, which comes to about a millisecond at most. */
const WORDS_IN_STEP = { counted: 15_000, indexed: 1000 };
/** More would take seconds to index, and long words are seldom played. */
const MOST_WORDS = 700_000;
const WORDS_PER_SET_SLOT = 2.5;
const WORDS_PER_BUCKET = 3;
const FILTER_SLOTS_PER_WORD = 3;
const SURROUNDINGS_PER_WORD = 2;
// Longer words are seldom searched for, so their filters allow every letter. That shortens the build.
const LONGEST_FILTERED = 10;
const MOST_AROUND = 8;

const random = createRandom(0);
export const LETTER_HASHES = Int32Array.from({ length: MOST_LETTERS }, () => random(2 ** 32));

function slotOf(hash: number, slots: number): number {
  return (imul(hash, 0x9e3779b1) >>> 8) & (slots - 1);
}

export function bucketOf(starts: Int32Array, hash: number): number {
  return slotOf(hash, starts.length - 1);
}

/** A byte of the hash, which tells a word from most others in its bucket. */
export function tagOf(hash: number): number {
  return hash & 0xff;
}

function bitsOfSet(hash: number): number {
  return (1 << (hash >>> 27)) | (1 << (hash >>> 22)) | (1 << (hash >>> 17));
}

/** Whether the hashed set may be a word's. One or two in a hundred of the other sets get through. */
export function mayHaveWord(sets: Int32Array, hash: number): boolean {
  return (bitsOfSet(hash) & ~sets[slotOf(hash, sets.length)]) === 0;
}

/** A mask of the letters that complete a word with the hashed set. It may have false positives, but misses none. */
export function completingLetters(completions: Int32Array, hash: number): number {
  const bits = completions[slotOf(hash, completions.length)];
  // Each letter is stored at two rotations, which the hash picks, so that common letters do not crowd the same bits.
  const first = hash >>> 27;
  const second = hash >>> 22;
  return ((bits >>> first) | (bits << -first)) & ((bits >>> second) | (bits << -second));
}

function addCompletion(completions: Int32Array, hash: number, letter: number): void {
  completions[slotOf(hash, completions.length)] |= (1 << (letter + (hash >>> 27))) | (1 << (letter + (hash >>> 22)));
}

/** One word's slots are close together, so that they share cache lines. */
function slotAround(surroundings: Int32Array, hash: number, before: number, after: number): number {
  return (slotOf(hash, surroundings.length) + imul(before, 7) + after) & (surroundings.length - 1);
}

/** A mask of the letters that may surround the hashed word, when that many come before and after it. */
export function surroundingLetters(surroundings: Int32Array, hash: number, before: number, after: number): number {
  return before + after > MOST_AROUND ? ANY_LETTER : surroundings[slotAround(surroundings, hash, before, after)];
}

/** A mask of the letters that may come next to the hashed word, on the side that `step` leads to: -1 or 1. */
export function neighbouringLetters(neighbours: Int32Array, hash: number, step: number): number {
  return completingLetters(neighbours, imul(hash, step));
}

/** Records what surrounds each shorter word inside this one. */
function addSurroundings(index: AnagramIndex, graph: Graph, letters: Uint8Array, length: number): void {
  const { surroundings, neighbours } = index;
  for (let start = 0, before = 0; start < length - 1; before |= 1 << letters[start++]) {
    for (let end = start, link = graph[0], hash = 0; end < length && link !== 0;) {
      link = follow(graph, link, letters[end]);
      hash = (hash + LETTER_HASHES[letters[end++]]) | 0;
      if ((link & ENDS_WORD) === 0) continue;
      if (start > 0) addCompletion(neighbours, -hash | 0, letters[start - 1]);
      if (end < length) addCompletion(neighbours, hash, letters[end]);
      if (start + length - end > MOST_AROUND) continue;
      let around = before;
      for (let at = end; at < length; at++) around |= 1 << letters[at];
      surroundings[slotAround(surroundings, hash, start, length - end)] |= around;
    }
  }
}

/** Visits the words of up to `longest` letters, and pauses after each `step` of them. */
function* eachWord(
  graph: Graph,
  longest: number,
  step: number,
  visit: (letters: Uint8Array, length: number, hash: number) => void,
): Generator<undefined> {
  const letters = new Uint8Array(longest);
  const [untried, slots, hashes] = [0, 1, 2].map(() => new Int32Array(longest + 1));
  untried[0] = graph[(slots[0] = graph[0] >> 1)];
  for (let length = 0, count = 0; length >= 0;) {
    if (untried[length] === 0 || length === longest) {
      length--;
      continue;
    }
    const letter = (letters[length] = lowestBit(untried[length]));
    const link = graph[++slots[length]];
    untried[length] &= untried[length] - 1;
    length++;
    hashes[length] = hashes[length - 1] + LETTER_HASHES[letter];
    untried[length] = graph[(slots[length] = link >> 1)];
    if ((link & ENDS_WORD) === 0) continue;
    visit(letters, length, hashes[length]);
    if (++count % step === 0) yield;
  }
}

const slotsFor = (count: number): number => 2 ** Math.round(Math.log2(count + 1));

function emptyTable(count: number, length: number): AnagramTable {
  return {
    sets: new Int32Array(slotsFor(count / WORDS_PER_SET_SLOT)),
    completions:
      length > LONGEST_FILTERED ? EMPTY_TABLE.completions : new Int32Array(slotsFor(count * FILTER_SLOTS_PER_WORD)),
    letters: new Uint8Array(count * (length + 1)),
    starts: new Int32Array(slotsFor(count / WORDS_PER_BUCKET) + 1),
  };
}

/** Builds the index, yielding after each small step so that the work can be spread over many searches. */
export function* buildAnagrams(graph: Graph): Generator<undefined, AnagramIndex> {
  const counts = new Array<number>(LARGEST_BOARD + 1).fill(0);
  yield* eachWord(graph, LARGEST_BOARD, WORDS_IN_STEP.counted, (_, length) => counts[length]++);
  let total = counts.reduce((sum, count) => sum + count);
  // A word that is left out could have any neighbours.
  const neighbours = total > MOST_WORDS ? NO_ANAGRAMS.neighbours : new Int32Array(slotsFor(total));
  while (total > MOST_WORDS) total -= counts.pop() ?? 0;
  const byLength = counts.map(emptyTable);
  const surroundings = new Int32Array(slotsFor(total * SURROUNDINGS_PER_WORD));
  const index = { byLength, surroundings, neighbours };

  yield* eachWord(graph, byLength.length - 1, WORDS_IN_STEP.indexed, (word, length, hash) => {
    const { starts, sets, completions } = byLength[length];
    starts[bucketOf(starts, hash)] += length + 1;
    sets[slotOf(hash, sets.length)] |= bitsOfSet(hash);
    for (let at = 0; at < length && length <= LONGEST_FILTERED; at++)
      addCompletion(completions, (hash - LETTER_HASHES[word[at]]) | 0, word[at]);
  });
  // `starts` now becomes each bucket's end. Filling the bucket backwards then moves it to the bucket's start.
  for (const { starts } of byLength)
    for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
  yield* eachWord(graph, byLength.length - 1, WORDS_IN_STEP.indexed, (word, length, hash) => {
    const { starts, letters } = byLength[length];
    const start = (starts[bucketOf(starts, hash)] -= length + 1);
    letters[start] = tagOf(hash);
    for (let at = 0; at < length; at++) letters[start + 1 + at] = word[at];
    addSurroundings(index, graph, word, length);
  });
  return index;
}
