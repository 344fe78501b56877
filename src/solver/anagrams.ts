// The words by their letters, in any order. A set of letters is hashed by adding up a random number for each, so the
// hash of rack tiles and board tiles together is the sum of their two hashes.
import { MOST_LETTERS } from '../editions/alphabet';
import { LARGEST_BOARD } from '../editions/edition';
import { createRandom } from '../support/random';
import { ANY_LETTER, ENDS_WORD, follow, imul, lowestBit, type Graph } from '../words/graph';

/** The words of one length. The short ones are asked for most, and apart from the rest they stay in the CPU's cache. */
export interface Shelf {
  /** A Bloom filter of the letters that turn a set into a word. */
  readonly completions: Int32Array;
  /** The words' letters, in buckets by hash. */
  readonly letters: Uint8Array;
  /** Bucket `n` lies from `starts[n]` up to `starts[n + 1]`. */
  readonly starts: Int32Array;
}

export interface Anagrams {
  /** By length. The longer words of a large list have none. */
  readonly shelves: readonly Shelf[];
  /** The letters that can stand around a word in a longer one. Words may share a slot, which then has too many. */
  readonly surroundings: Int32Array;
}

/** Its filter rules nothing out. */
export const NO_SHELF: Shelf = {
  completions: Int32Array.of(ANY_LETTER),
  letters: new Uint8Array(0),
  starts: new Int32Array(2),
};
export const NO_ANAGRAMS: Anagrams = { shelves: [], surroundings: new Int32Array(1) };

/** A step takes about a millisecond at most. */
const WORDS_IN_STEP = { counted: 15_000, shelved: 1000 };
/** More would take seconds to shelve, and long words are seldom played. */
const MOST_WORDS = 700_000;
const FILTER_SLOTS_PER_WORD = 3;
const SURROUNDINGS_PER_WORD = 2;
// Beyond these a search seldom asks, and is told that any letter will do. That shortens the building.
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

/** A bit for each letter that makes a word of a set. None is missed, but a few are wrong. */
export function completing(completions: Int32Array, hash: number): number {
  const bits = completions[slotOf(hash, completions.length)];
  // Each letter is stored at two rotations, which the hash picks, so that common letters do not crowd the same bits.
  const first = hash >>> 27;
  const second = hash >>> 22;
  return ((bits >>> first) | (bits << -first)) & ((bits >>> second) | (bits << -second));
}

function addCompletion(completions: Int32Array, hash: number, letter: number): void {
  completions[slotOf(hash, completions.length)] |= (1 << (letter + (hash >>> 27))) | (1 << (letter + (hash >>> 22)));
}

/** One word's slots are close together, so that they are fetched together. */
function slotAround(surroundings: Int32Array, hash: number, before: number, after: number): number {
  return (slotOf(hash, surroundings.length) + imul(before, 7) + after) & (surroundings.length - 1);
}

/** A bit for each letter that may stand around the word with this hash, when that many come before and after it. */
export function surrounding(surroundings: Int32Array, hash: number, before: number, after: number): number {
  return before + after > MOST_AROUND ? ANY_LETTER : surroundings[slotAround(surroundings, hash, before, after)];
}

function addSurroundings(surroundings: Int32Array, graph: Graph, letters: Uint8Array, length: number): void {
  for (let start = 0, before = 0; start < length - 1 && start <= MOST_AROUND; before |= 1 << letters[start++]) {
    for (let end = start, link = graph[0], hash = 0; end < length && link !== 0;) {
      link = follow(graph, link, letters[end]);
      hash = (hash + LETTER_HASHES[letters[end++]]) | 0;
      if ((link & ENDS_WORD) === 0 || start + length - end > MOST_AROUND) continue;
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

function emptyShelf(count: number, length: number): Shelf {
  return {
    completions:
      length > LONGEST_FILTERED ? NO_SHELF.completions : new Int32Array(slotsFor(count * FILTER_SLOTS_PER_WORD)),
    letters: new Uint8Array(count * length),
    starts: new Int32Array(slotsFor(count) + 1),
  };
}

/** It pauses after each small step. */
export function* buildAnagrams(graph: Graph): Generator<undefined, Anagrams> {
  const counts = new Array<number>(LARGEST_BOARD + 1).fill(0);
  yield* eachWord(graph, LARGEST_BOARD, WORDS_IN_STEP.counted, (_, length) => counts[length]++);
  let total = counts.reduce((sum, count) => sum + count);
  while (total > MOST_WORDS) total -= counts.pop() ?? 0;
  const shelves = counts.map(emptyShelf);
  const surroundings = new Int32Array(slotsFor(total * SURROUNDINGS_PER_WORD));

  yield* eachWord(graph, shelves.length - 1, WORDS_IN_STEP.shelved, (word, length, hash) => {
    const { starts, completions } = shelves[length];
    starts[bucketOf(starts, hash)] += length;
    for (let at = 0; at < length && length <= LONGEST_FILTERED; at++)
      addCompletion(completions, (hash - LETTER_HASHES[word[at]]) | 0, word[at]);
  });
  // Each bucket is filled from its end, which leaves its start behind.
  for (const { starts } of shelves)
    for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
  yield* eachWord(graph, shelves.length - 1, WORDS_IN_STEP.shelved, (word, length, hash) => {
    const { starts, letters } = shelves[length];
    const start = (starts[bucketOf(starts, hash)] -= length);
    for (let at = 0; at < length; at++) letters[start + at] = word[at];
    addSurroundings(surroundings, graph, word, length);
  });
  return { shelves, surroundings };
}
