// Finds the plays of one span without the graph. Each subrack that might bring enough equity is added to the span's
// board tiles, and if the filter says that the set may be a word, its anagrams are tried.
import { BLANK } from '../editions/alphabet';
import { ANY_LETTER, ENDS_WORD, imul, lowestBit, type Graph } from '../words/graph';
import { completing, LETTER_HASHES, NO_ANAGRAMS, surrounding, type Anagrams } from './anagrams';
import { createFitter } from './fitter';
import type { Cutoff } from './cutoff';
import type { Lines } from './lines';
import { KINDS, NO_TILES, SEVERAL_TILES, type Offers } from './offers';
import type { PlayLister } from './play-lister';
import type { RackTables } from './rack-tables';
import { POINT } from './rank';
import { sizeOf } from './subracks';
import type { Walk } from './walk';

export interface SpanFiller {
  /** Starts a search with these words, and how many letters their alphabet has. */
  use(graph: Graph, anagrams: Anagrams, letterCount: number): void;
  /** Lists the plays above the floor that lay `size` tiles from `start` up to `end`. */
  fill(anchor: number, start: number, end: number, size: number): void;
}

export function createSpanFiller(
  lines: Lines,
  subracks: RackTables,
  offers: Offers,
  lister: PlayLister,
  walk: Walk,
  floor: Cutoff,
): SpanFiller {
  const { tileAt, cellValues, lettersAt, letterFactorAt, wordFactorAt, linkAt } = lines;
  const { crossCheckAt, crossFactorAt, crossPointsAt } = lines;
  const { playableBy, tilesOfKind } = subracks;
  const { pointsOf, topValueOf, topValueAmong, hashOf, equityOf, throughOf, lists, firstOffer, mostPoints } = offers;
  const { target, fit, fitWithBlanks } = createFitter(lines, lister);
  const words = { graph: new Int32Array(0) as Graph, anagrams: NO_ANAGRAMS, alphabet: 0 };
  const walked: number[] = [];
  const span = {
    factor: 1,
    /** What the board's tiles score. */
    boardPoints: 0,
    boardHash: 0,
    /** What premium letter squares and cross-words add to the new tiles: as a multiple of the best, and at the most. */
    extraTimes: 0,
    mostExtra: 0,
    /** The letters that the last square with a cross-word takes. */
    lastCheck: 0,
  };

  function use(graph: Graph, anagrams: Anagrams, letterCount: number): void {
    words.graph = graph;
    words.anagrams = anagrams;
    words.alphabet = (ANY_LETTER >>> -letterCount) | 0;
    lister.inHand.shortest = anagrams.shelves.length;
    walked.length = 0;
  }

  /** One walk finds all of an anchor's words that are too long to have a shelf. */
  function walkOnce(anchor: number): void {
    if (walked.includes(anchor)) return;
    walked.push(anchor);
    walk(words.graph, anchor);
  }

  /** The letters that can stand around the words that are already in a span. For most long words there are none. */
  function lettersAround(start: number, end: number): number {
    const { surroundings } = words.anagrams;
    let letters = words.alphabet;
    for (let spot = start; spot < end; spot++) {
      if (tileAt[spot] === 0) continue;
      const first = spot;
      let hash = 0;
      for (; tileAt[spot] !== 0; spot++) {
        if ((crossCheckAt[spot] & letters) === 0) return 0;
        hash = (hash + LETTER_HASHES[lettersAt[spot]]) | 0;
      }
      if (linkAt[first] & ENDS_WORD) letters &= surrounding(surroundings, hash, first - start, end - spot);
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

  /** Fills in `span` and `target`. The key spot is the last of the board's tiles, or else the anchor. */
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
    target.keySpot = anchor;
    for (let spot = start; spot < end; spot++) {
      if (tileAt[spot] !== 0) {
        boardPoints += cellValues[tileAt[spot]];
        span.boardHash = (span.boardHash + LETTER_HASHES[lettersAt[spot]]) | 0;
        target.keySpot = spot;
        continue;
      }
      const crossFactor = crossFactorAt[spot];
      const value = crossFactor === 0 ? topValue : topValueAmong(crossCheckAt[spot]);
      if (crossFactor !== 0) span.lastCheck = crossCheckAt[spot];
      factor = imul(factor, wordFactorAt[spot]);
      crossPoints += crossPointsAt[spot];
      letterTimes += letterFactorAt[spot] - 1;
      letterPoints += imul(letterFactorAt[spot] - 1, value);
      crossTimes += crossFactor;
      crossTilePoints += imul(crossFactor, value);
    }
    span.factor = factor;
    span.boardPoints = imul(boardPoints, factor) + crossPoints;
    span.extraTimes = imul(letterTimes, factor) + crossTimes;
    span.mostExtra = imul(letterPoints, factor) + crossTilePoints;
    target.start = start;
    target.end = end;
    target.shelf = words.anagrams.shelves[end - start];
  }

  /** Whether a subrack with no blank may make a word with the span's board tiles. */
  function mayMakeWord(subrack: number, kind: number): boolean {
    if (kind === NO_TILES) return true;
    if (kind !== SEVERAL_TILES) return ((throughOf[subrack] >> kind) & 1) !== 0;
    const letter = lettersAt[target.keySpot];
    const others = (hashOf[subrack] + span.boardHash - LETTER_HASHES[letter]) | 0;
    return ((completing(target.shelf.completions, others) >> letter) & 1) !== 0;
  }

  /** What a blank must be for a square to take one of a subrack's tiles. */
  function lettersForBlank(subrack: number, check: number): number {
    const others = subrack & ~(1 << lowestBit(subrack & tilesOfKind[BLANK]));
    return (playableBy[others] & check) === 0 ? check : ANY_LETTER;
  }

  function fill(anchor: number, start: number, end: number, size: number): void {
    if (end - start >= words.anagrams.shelves.length) return walkOnce(anchor);
    const boardTiles = end - start - size;
    const letters = boardTiles > 1 ? lettersAround(start, end) : words.alphabet;
    const usable = tilesAmong(letters);
    if (sizeOf(usable) < size) return;
    measure(anchor, start, end);
    lister.inHand.anchor = anchor;
    const { factor, boardPoints, extraTimes, mostExtra, lastCheck } = span;
    const kind = boardTiles === 0 ? NO_TILES : boardTiles === 1 ? lettersAt[target.keySpot] : SEVERAL_TILES;
    const firstCheck = crossCheckAt[anchor];
    const mostGain = (imul(factor - 1, mostPoints[size]) + mostExtra) * POINT;

    let needed = floor.equityFor(anchor) - boardPoints * POINT;
    for (let at = firstOffer[size * KINDS + kind]; equityOf[lists[at]] + mostGain >= needed && lists[at] !== 0; at++) {
      const subrack = lists[at];
      if ((subrack & ~usable) !== 0) continue;
      const gain = imul(factor - 1, pointsOf[subrack]) + Math.min(imul(extraTimes, topValueOf[subrack]), mostExtra);
      if (equityOf[subrack] + gain * POINT < needed) continue;
      if ((playableBy[subrack] & firstCheck) === 0 || (playableBy[subrack] & lastCheck) === 0) continue;

      const hash = (hashOf[subrack] + span.boardHash) | 0;
      const blanks = sizeOf(subrack & tilesOfKind[BLANK]);
      if (blanks > 0)
        fitWithBlanks(
          subrack,
          hash,
          blanks,
          letters & lettersForBlank(subrack, firstCheck) & lettersForBlank(subrack, lastCheck),
        );
      else if (mayMakeWord(subrack, kind)) fit(subrack, hash);
      needed = floor.equityFor(anchor) - boardPoints * POINT;
    }
  }

  return { use, fill };
}
