// Finds the plays of one span (see spans.ts) without walking the graph. Each subrack that might make the cutoff is
// joined with the span's board tiles, and if the Bloom filter says that they may form a word, their anagrams are tried.
import { BLANK } from '../editions/alphabet';
import { ANY_LETTER, ENDS_WORD, imul, lowestBit, type Graph } from '../words/graph';
import { completingLetters, LETTER_HASHES, NO_ANAGRAMS, surroundingLetters, type AnagramIndex } from './anagrams';
import { createAnagramMatcher } from './anagram-matcher';
import type { Cutoff } from './cutoff';
import type { Lines } from './lines';
import { SPAN_KINDS, NO_TILES, SEVERAL_TILES, type SortedSubracks } from './sorted-subracks';
import type { PlayLister } from './play-lister';
import type { RackTables } from './rack-tables';
import { POINT } from './rank';
import { sizeOf } from './subracks';
import type { Walk } from './walk';

export interface SpanFiller {
  /** Starts a search. `letterCount` is the size of the alphabet. */
  use(graph: Graph, anagrams: AnagramIndex, letterCount: number): void;
  /** Lists the plays that lay `size` tiles from `start` up to `end` and make the cutoff. */
  fill(anchor: number, start: number, end: number, size: number): void;
}

export function createSpanFiller(
  lines: Lines,
  subracks: RackTables,
  sorted: SortedSubracks,
  lister: PlayLister,
  walk: Walk,
  cutoff: Cutoff,
): SpanFiller {
  const { tileAt, cellValues, lettersAt, letterFactorAt, wordFactorAt, linkAt } = lines;
  const { crossCheckAt, crossFactorAt, crossPointsAt } = lines;
  const { playableBy, tilesOfKind } = subracks;
  const { pointsOf, topValueOf, topValueAmong, hashOf, equityOf, throughOf, lists, firstUsable, mostPoints } = sorted;
  const { target, match, matchWithBlanks } = createAnagramMatcher(lines, lister);
  const words = { graph: new Int32Array(0) as Graph, anagrams: NO_ANAGRAMS, alphabet: 0 };
  const walked: number[] = [];
  const span = {
    factor: 1,
    /** What the board's tiles score. */
    boardPoints: 0,
    boardHash: 0,
    /** Two bounds on what letter premiums and cross-words add: a multiple of the best tile's value, and a total. */
    extraTimes: 0,
    mostExtra: 0,
    /** The cross-check of the last square that has a cross-word. */
    lastCheck: 0,
  };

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
    const { surroundings } = words.anagrams;
    let letters = words.alphabet;
    for (let offset = start; offset < end; offset++) {
      if (tileAt[offset] === 0) continue;
      const first = offset;
      let hash = 0;
      for (; tileAt[offset] !== 0; offset++) {
        if ((crossCheckAt[offset] & letters) === 0) return 0;
        hash = (hash + LETTER_HASHES[lettersAt[offset]]) | 0;
      }
      if (linkAt[first] & ENDS_WORD) letters &= surroundingLetters(surroundings, hash, first - start, end - offset);
    }
    return letters;
  }

  /** The subrack of the tiles that can be one of these letters. */
  function tilesAmong(letters: number): number {
    if (letters === words.alphabet) return subracks.whole;
    let tiles = letters === 0 ? 0 : tilesOfKind[BLANK];
    for (let rest = letters & subracks.letters; rest !== 0; rest &= rest - 1) tiles |= tilesOfKind[lowestBit(rest)];
    return tiles;
  }

  /** Fills in `span` and `target`. The key offset is that of the last board tile, or else the anchor. */
  function measure(anchor: number, start: number, end: number): void {
    const topValue = topValueOf[subracks.whole];
    let factor = 1;
    let boardPoints = 0;
    let crossPoints = 0;
    let letterTimes = 0;
    let letterPoints = 0;
    let crossTimes = 0;
    let crossTilePoints = 0;
    span.boardHash = 0;
    span.lastCheck = ANY_LETTER;
    target.keyOffset = anchor;
    for (let offset = start; offset < end; offset++) {
      if (tileAt[offset] !== 0) {
        boardPoints += cellValues[tileAt[offset]];
        span.boardHash = (span.boardHash + LETTER_HASHES[lettersAt[offset]]) | 0;
        target.keyOffset = offset;
        continue;
      }
      const crossFactor = crossFactorAt[offset];
      const value = crossFactor === 0 ? topValue : topValueAmong(crossCheckAt[offset]);
      if (crossFactor !== 0) span.lastCheck = crossCheckAt[offset];
      factor = imul(factor, wordFactorAt[offset]);
      crossPoints += crossPointsAt[offset];
      letterTimes += letterFactorAt[offset] - 1;
      letterPoints += imul(letterFactorAt[offset] - 1, value);
      crossTimes += crossFactor;
      crossTilePoints += imul(crossFactor, value);
    }
    span.factor = factor;
    span.boardPoints = imul(boardPoints, factor) + crossPoints;
    span.extraTimes = imul(letterTimes, factor) + crossTimes;
    span.mostExtra = imul(letterPoints, factor) + crossTilePoints;
    target.start = start;
    target.end = end;
    target.table = words.anagrams.byLength[end - start];
  }

  /** Whether a subrack with no blank may make a word with the span's board tiles. */
  function mayMakeWord(subrack: number, kind: number): boolean {
    if (kind === NO_TILES) return true;
    if (kind !== SEVERAL_TILES) return ((throughOf[subrack] >> kind) & 1) !== 0;
    const letter = lettersAt[target.keyOffset];
    const others = (hashOf[subrack] + span.boardHash - LETTER_HASHES[letter]) | 0;
    return ((completingLetters(target.table.completions, others) >> letter) & 1) !== 0;
  }

  /** The letters that a blank may stand for: only those of `check`, if no other tile of the subrack passes it. */
  function lettersForBlank(subrack: number, check: number): number {
    const others = subrack & ~(1 << lowestBit(subrack & tilesOfKind[BLANK]));
    return (playableBy[others] & check) === 0 ? check : ANY_LETTER;
  }

  function fill(anchor: number, start: number, end: number, size: number): void {
    if (end - start >= words.anagrams.byLength.length) return walkOnce(anchor);
    const boardTiles = end - start - size;
    const letters = boardTiles > 1 ? lettersAround(start, end) : words.alphabet;
    const usable = tilesAmong(letters);
    if (sizeOf(usable) < size) return;
    measure(anchor, start, end);
    lister.current.anchor = anchor;
    const { factor, boardPoints, extraTimes, mostExtra, lastCheck } = span;
    const kind = boardTiles === 0 ? NO_TILES : boardTiles === 1 ? lettersAt[target.keyOffset] : SEVERAL_TILES;
    const firstCheck = crossCheckAt[anchor];
    const mostGain = (imul(factor - 1, mostPoints[size]) + mostExtra) * POINT;

    let needed = cutoff.equityFor(anchor) - boardPoints * POINT;
    for (
      let at = firstUsable[size * SPAN_KINDS + kind];
      equityOf[lists[at]] + mostGain >= needed && lists[at] !== 0;
      at++
    ) {
      const subrack = lists[at];
      if ((subrack & ~usable) !== 0) continue;
      const gain = imul(factor - 1, pointsOf[subrack]) + Math.min(imul(extraTimes, topValueOf[subrack]), mostExtra);
      if (equityOf[subrack] + gain * POINT < needed) continue;
      if ((playableBy[subrack] & firstCheck) === 0 || (playableBy[subrack] & lastCheck) === 0) continue;

      const hash = (hashOf[subrack] + span.boardHash) | 0;
      const blanks = sizeOf(subrack & tilesOfKind[BLANK]);
      if (blanks > 0) {
        const blankLetters = letters & lettersForBlank(subrack, firstCheck) & lettersForBlank(subrack, lastCheck);
        matchWithBlanks(subrack, hash, blanks, blankLetters);
      } else if (mayMakeWord(subrack, kind)) match(subrack, hash);
      needed = cutoff.equityFor(anchor) - boardPoints * POINT;
    }
  }

  return { use, fill };
}
