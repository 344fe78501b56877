// Finds the plays of one span without the graph: each subrack that might bring enough equity is added to the span's
// board tiles, and the anagrams of that set are tried on the squares.
import { BLANK } from '../editions/alphabet';
import { ENDS_WORD, imul, lowestBit } from '../words/graph';
import { bucketOf, completing, LETTER_HASHES, surroundingsSlot, type Anagrams, type Shelf } from './anagrams';
import type { Found } from './found';
import type { Lines } from './lines';
import { KINDS, NO_TILES, SEVERAL_TILES, type Offers } from './offers';
import type { PlayLister } from './play-lister';
import type { RackTables } from './rack-tables';
import { equityToRival, POINT } from './rank';
import { sizeOf } from './subracks';

export interface SpanFiller {
  /** Takes in the words, and a bit for each letter of their alphabet. */
  use(anagrams: Anagrams, alphabet: number): void;
  fill(anchor: number, start: number, end: number, size: number): void;
}

export function createSpanFiller(
  lines: Lines,
  subracks: RackTables,
  offers: Offers,
  { inHand, addWordFrom }: PlayLister,
  found: Found,
): SpanFiller {
  const { tileAt, cellValues, lettersAt, letterFactorAt, wordFactorAt } = lines;
  const { crossCheckAt, crossFactorAt, crossPointsAt, topValueAt, linkAt } = lines;
  const { playableBy, tilesOfKind } = subracks;
  const { pointsOf, topValueOf, hashOf, equityOf, throughOf, lists, firstOffer, mostPoints } = offers;
  const none: Shelf = { completions: new Int32Array(1), letters: new Uint8Array(0), starts: new Int32Array(2) };
  const inUse = {
    anagrams: { shelves: [none], surroundings: new Int32Array(1) } as Anagrams,
    shelf: none,
    alphabet: 0,
    letters: 0,
    start: 0,
    end: 0,
    keySpot: 0,
    subrack: 0,
  };

  function use(anagrams: Anagrams, alphabet: number): void {
    inUse.anagrams = anagrams;
    inUse.alphabet = alphabet;
  }

  /** Lists the words with this hash that fit the squares. */
  function tryAnagrams(hash: number): void {
    const { start, end, keySpot } = inUse;
    const keyCheck = crossCheckAt[keySpot];
    const keyPlace = keySpot - start;
    const { starts, letters: words } = inUse.shelf;
    const bucket = bucketOf(starts, hash);
    for (let word = starts[bucket], last = starts[bucket + 1]; word < last; word += end - start) {
      if (((keyCheck >> words[word + keyPlace]) & 1) === 0) continue;
      let fits = 1;
      for (let spot = start, at = word; spot < end; spot++, at++) fits &= crossCheckAt[spot] >> words[at];
      if (fits === 0) continue;
      let rest = hash;
      for (let spot = start, at = word; spot < end; spot++, at++)
        rest = (rest - LETTER_HASHES[(lettersAt[spot] = words[at])]) | 0;
      if (rest === 0) addWordFrom(inUse.subrack, start, end);
    }
  }

  /** Gives each blank a letter, none of them before the one before it. */
  function tryBlanks(hash: number, blanks: number, letters: number): void {
    const choices = blanks === 1 ? letters & completing(inUse.shelf.completions, hash) : letters;
    for (let rest = choices; rest !== 0; rest &= rest - 1) {
      const withLetter = (hash + LETTER_HASHES[lowestBit(rest)]) | 0;
      if (blanks === 1) tryAnagrams(withLetter);
      else tryBlanks(withLetter, blanks - 1, rest);
    }
  }

  /** The subrack of the tiles that may stand around the words already in a span; with `inUse.letters`, their letters. */
  function usableTiles(start: number, end: number): number {
    const { surroundings } = inUse.anagrams;
    let letters = inUse.alphabet;
    for (let spot = start; spot < end; spot++) {
      if (tileAt[spot] === 0) continue;
      const first = spot;
      let hash = 0;
      let own = 0;
      for (; tileAt[spot] !== 0; spot++) {
        hash = (hash + LETTER_HASHES[lettersAt[spot]]) | 0;
        own |= crossCheckAt[spot];
      }
      if ((own & ~letters) !== 0) return 0;
      if (linkAt[first] & ENDS_WORD)
        letters &= surroundings[surroundingsSlot(surroundings, hash, first - start, end - spot)];
    }
    inUse.letters = letters;
    let tiles = letters === 0 ? 0 : tilesOfKind[BLANK];
    for (let rest = letters & subracks.letters; rest !== 0; rest &= rest - 1) tiles |= tilesOfKind[lowestBit(rest)];
    return tiles;
  }

  function fill(anchor: number, start: number, end: number, size: number): void {
    const usable =
      end - start - size > 1 ? usableTiles(start, end) : ((inUse.letters = inUse.alphabet), subracks.whole);
    if (sizeOf(usable) < size) return;
    const { completions } = (inUse.shelf = inUse.anagrams.shelves[end - start]);
    const topValue = topValueOf[subracks.whole];
    let factor = 1;
    let boardHash = 0;
    let boardLetter = NO_TILES;
    let lastCheck = -1;
    let lastTile = anchor;
    let boardPoints = 0;
    let crossPoints = 0;
    let letterTimes = 0;
    let letterPoints = 0;
    let crossTimes = 0;
    let crossTilePoints = 0;
    for (let spot = start; spot < end; spot++) {
      if (tileAt[spot] !== 0) {
        boardPoints += cellValues[tileAt[(lastTile = spot)]];
        boardHash = (boardHash + LETTER_HASHES[(boardLetter = lettersAt[spot])]) | 0;
        continue;
      }
      const crossFactor = crossFactorAt[spot];
      const value = crossFactor === 0 ? topValue : topValueAt[spot];
      if (crossFactor !== 0) lastCheck = crossCheckAt[spot];
      factor = imul(factor, wordFactorAt[spot]);
      crossPoints += crossPointsAt[spot];
      letterTimes += letterFactorAt[spot] - 1;
      letterPoints += imul(letterFactorAt[spot] - 1, value);
      crossTimes += crossFactor;
      crossTilePoints += imul(crossFactor, value);
    }
    const kind = end - start - size > 1 ? SEVERAL_TILES : boardLetter;
    const othersHash = kind === SEVERAL_TILES ? (boardHash - LETTER_HASHES[boardLetter]) | 0 : 0;
    const fixed = imul(imul(boardPoints, factor) + crossPoints, POINT);
    // What premium letter squares and cross-words add to the new tiles: as a multiple of the best, and at the most.
    const extraTimes = imul(letterTimes, factor) + crossTimes;
    const mostExtra = imul(letterPoints, factor) + crossTilePoints;
    const mostGain = imul(imul(factor - 1, mostPoints[size]) + mostExtra, POINT);
    const firstCheck = crossCheckAt[anchor];
    const blanks = tilesOfKind[BLANK];
    inHand.anchor = anchor;
    inUse.start = start;
    inUse.end = end;
    inUse.keySpot = lastTile;

    let needed = equityToRival(found.floor, anchor) - fixed;
    for (let at = firstOffer[size * KINDS + kind]; lists[at] !== 0; at++) {
      const subrack = lists[at];
      if (equityOf[subrack] + mostGain < needed) return;
      if ((subrack & ~usable) !== 0) continue;
      const extra = imul(extraTimes, topValueOf[subrack]);
      const gain = imul(factor - 1, pointsOf[subrack]) + (extra < mostExtra ? extra : mostExtra);
      if (equityOf[subrack] + imul(gain, POINT) < needed) continue;
      if ((playableBy[subrack] & firstCheck) === 0 || (playableBy[subrack] & lastCheck) === 0) continue;
      if ((subrack & blanks) === 0 && kind !== NO_TILES) {
        const through =
          kind === SEVERAL_TILES ? completing(completions, (hashOf[subrack] + othersHash) | 0) : throughOf[subrack];
        if (((through >> boardLetter) & 1) === 0) continue;
      }
      inUse.subrack = subrack;
      const hash = (hashOf[subrack] + boardHash) | 0;
      if ((subrack & blanks) === 0) tryAnagrams(hash);
      else tryBlanks(hash, sizeOf(subrack & blanks), inUse.letters);
      needed = equityToRival(found.floor, anchor) - fixed;
    }
  }

  return { use, fill };
}
