// Finds the plays of one span (see spans.ts) without walking the graph. Each subrack that might make the cutoff is
// joined with the span's board tiles, and if the Bloom filter says that they may form a word, their anagrams are tried.
import { BLANK } from '../editions/alphabet';
import { ANY_LETTER, ENDS_WORD, imul, lowestBit, type Graph } from '../words/graph';
import { NO_ANAGRAMS, surroundingLetters, type AnagramIndex } from './anagrams';
import { createAnagramMatcher } from './anagram-matcher';
import type { Cutoff } from './cutoff';
import type { Lines } from './lines';
import {
  AFTER_LIST,
  equityIn,
  subrackIn,
  SPAN_KINDS,
  NO_TILES,
  SEVERAL_TILES,
  type SortedSubracks,
} from './sorted-subracks';
import type { PlayLister } from './play-lister';
import type { RackTables } from './rack-tables';
import { POINT } from './rank';
import { sizeOf } from './subracks';
import type { Tail } from './tail';
import type { Walk } from './walk';

export interface SpanFiller {
  /** Starts a search. `letterCount` is the size of the alphabet. */
  use(graph: Graph, anagrams: AnagramIndex, letterCount: number): void;
  /** Lists the plays that fill a tail and the `head` squares before it, and make the cutoff. */
  fill(tail: Tail, head: number): void;
}

export function createSpanFiller(
  lines: Lines,
  subracks: RackTables,
  sorted: SortedSubracks,
  lister: PlayLister,
  walk: Walk,
  cutoff: Cutoff,
): SpanFiller {
  const { target, match, matchWithBlanks } = createAnagramMatcher(lines, lister);
  const words = { graph: new Int32Array(0) as Graph, anagrams: NO_ANAGRAMS, alphabet: 0 };
  const walked: number[] = [];

  function use(graph: Graph, anagrams: AnagramIndex, letterCount: number): void {
    words.graph = graph;
    words.anagrams = anagrams;
    words.alphabet = (ANY_LETTER >>> -letterCount) | 0;
    lister.current.shortest = anagrams.byLength.length;
    walked.length = 0;
  }

  /** Words too long for the anagram index are found by the graph walk, which is needed only once for each anchor. */
  function walkOnce(anchor: number): void {
    if (walked.includes(anchor)) return;
    walked.push(anchor);
    walk(words.graph, anchor);
  }

  /** The letters that can extend the words already in a span to its full length. Most long words have none. */
  function lettersAround(start: number, end: number): number {
    const { tileAt, cellHashes, linkAt, crossCheckAt } = lines;
    const { surroundings } = words.anagrams;
    let letters = words.alphabet;
    for (let offset = start; offset < end; offset++) {
      if (tileAt[offset] === 0) continue;
      const first = offset;
      let hash = 0;
      for (; tileAt[offset] !== 0; offset++) {
        if ((crossCheckAt[offset] & letters) === 0) return 0;
        hash = (hash + cellHashes[tileAt[offset]]) | 0;
      }
      if (linkAt[first] & ENDS_WORD) letters &= surroundingLetters(surroundings, hash, first - start, end - offset);
    }
    return letters;
  }

  /** The subrack of the tiles that can be one of these letters. */
  function tilesAmong(letters: number): number {
    const { tilesOfKind } = subracks;
    if (letters === words.alphabet) return subracks.whole;
    let tiles = letters === 0 ? 0 : tilesOfKind[BLANK];
    for (let rest = letters & subracks.letters; rest !== 0; rest &= rest - 1) tiles |= tilesOfKind[lowestBit(rest)];
    return tiles;
  }

  /** The letters that a blank may stand for: only those of `check`, if no other tile of the subrack passes it. */
  function lettersForBlank(subrack: number, check: number): number {
    const { playableBy, tilesOfKind } = subracks;
    const others = subrack & ~(1 << lowestBit(subrack & tilesOfKind[BLANK]));
    return (playableBy[others] & check) === 0 ? check : ANY_LETTER;
  }

  function fill(tail: Tail, head: number): void {
    const { letterFactorAt, wordFactorAt, crossCheckAt, inLineCheckAt } = lines;
    const { playableBy, tilesOfKind } = subracks;
    const { pointsOf, topValueOf, hashOf, throughOf, lists, firstUsable, mostPoints } = sorted;
    const { anchor, end, kind, lastCheck } = tail;
    const start = tail.start - head;
    const size = tail.size + head;
    if (end - start >= words.anagrams.byLength.length) return walkOnce(anchor);
    const letters = kind === SEVERAL_TILES ? lettersAround(start, end) : words.alphabet;
    const usable = tilesAmong(letters);
    if (sizeOf(usable) < size) return;

    let { factor } = tail;
    let headTimes = 0;
    for (let offset = start; offset < tail.start; offset++) {
      factor = imul(factor, wordFactorAt[offset]);
      headTimes += letterFactorAt[offset] - 1;
    }
    const boardEquity = (imul(tail.boardPoints, factor) + tail.crossPoints) * POINT;
    // Two bounds on what letter premiums and cross-words add: a multiple of the best tile's value, and a total.
    const extraTimes = imul(tail.letterTimes + headTimes, factor) + tail.crossTimes;
    const mostExtra = imul(tail.letterExtra + imul(headTimes, topValueOf[subracks.whole]), factor) + tail.crossExtra;
    const mostGain = (imul(factor - 1, mostPoints[size]) + mostExtra) * POINT;
    const through = kind < NO_TILES ? 1 << kind : 0;
    const firstCheck = crossCheckAt[anchor] & inLineCheckAt[anchor];
    lister.current.anchor = anchor;
    target.start = start;
    target.end = end;
    target.table = words.anagrams.byLength[end - start];
    target.keyOffset = tail.keyOffset;

    let needed = cutoff.equityFor(anchor) - boardEquity;
    for (let at = firstUsable[size * SPAN_KINDS + kind]; ; at++) {
      const entry = lists[at];
      if (entry === AFTER_LIST || equityIn(entry) + mostGain < needed) return;
      const subrack = subrackIn(entry);
      if (((subrack & ~usable) | (through & ~throughOf[subrack])) !== 0) continue;
      const gain = imul(factor - 1, pointsOf[subrack]) + Math.min(imul(extraTimes, topValueOf[subrack]), mostExtra);
      if (equityIn(entry) + gain * POINT < needed) continue;
      if ((playableBy[subrack] & firstCheck) === 0 || (playableBy[subrack] & lastCheck) === 0) continue;

      const hash = (hashOf[subrack] + tail.hash) | 0;
      const blanks = sizeOf(subrack & tilesOfKind[BLANK]);
      if (blanks > 0) {
        const blankLetters = letters & lettersForBlank(subrack, firstCheck) & lettersForBlank(subrack, lastCheck);
        matchWithBlanks(subrack, hash, blanks, blankLetters);
      } else match(subrack, hash);
      needed = cutoff.equityFor(anchor) - boardEquity;
    }
  }

  return { use, fill };
}
