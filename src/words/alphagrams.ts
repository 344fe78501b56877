// An alphagram is a word's tiles in order, so anagrams share one. Those of one length are ranked by their ways to be drawn.
import { BLANK, type Tile } from '../editions/alphabet';
import { LARGEST_BOARD, type Edition } from '../editions/edition';
import { requireInteger } from '../support/arguments';
import { wordsMatching } from './search';
import type { WordSet } from './word-set';

/** A stretch of the probability order, counted from 1 and including both ends. By default it is the whole. */
export interface RankRange {
  from?: number;
  to?: number;
}

/** Options of {@link Dictionary.alphagrams}. */
export interface AlphagramQuery extends RankRange {
  /** How many tiles each has. */
  length: number;
}

/** Some tiles, and the words that use them all. */
export interface Alphagram {
  /** The tiles in alphabetical order. */
  readonly alphagram: string;
  readonly words: string[];
  /** Its place among the alphagrams of its length, from 1 for the likeliest. */
  readonly rank: number;
  /** The ways to draw it, with blanks standing for any of its letters. */
  readonly combinations: number;
}

export interface RankedAnagrams {
  readonly words: Tile[][];
  readonly combinations: number;
  rank: number;
}

/** Keys sort as their alphagrams do. */
export const alphagramKey = (word: readonly Tile[]): string => String.fromCharCode(...Uint8Array.from(word).sort());
const tilesOfKey = (key: string): Tile[] => key.split('').map((character) => character.charCodeAt(0));

/** Every alphagram of a length by its key, the likeliest first. */
export function rankedAnagrams(edition: Edition, { graph }: WordSet, length: number): Map<string, RankedAnagrams> {
  const byKey = new Map<string, RankedAnagrams>();
  for (const word of wordsMatching(graph(), new Array<Tile>(length).fill(BLANK))) {
    const key = alphagramKey(word);
    const known = byKey.get(key);
    if (known) known.words.push(word);
    else byKey.set(key, { words: [word], combinations: edition.waysToDraw(tilesOfKey(key)), rank: 0 });
  }
  const ranked = [...byKey].sort(([aKey, a], [bKey, b]) => b.combinations - a.combinations || (aKey < bKey ? -1 : 1));
  ranked.forEach(([, anagrams], place) => (anagrams.rank = place + 1));
  return new Map(ranked);
}

export function requireRanks({ from = 1, to }: RankRange): Required<RankRange> {
  requireInteger(from, 'from', 1);
  return { from, to: to === undefined ? Infinity : requireInteger(to, 'to', from) };
}

export function alphagramsIn(edition: Edition, words: WordSet, query: AlphagramQuery): Alphagram[] {
  const length = requireInteger(query.length, 'The length', 1, LARGEST_BOARD);
  const { from, to } = requireRanks(query);
  const write = (tiles: readonly Tile[]): string => edition.alphabet.write(tiles);
  return [...rankedAnagrams(edition, words, length)]
    .slice(from - 1, to)
    .map(([key, { words: anagrams, rank, combinations }]) => ({
      alphagram: write(tilesOfKey(key)),
      words: anagrams.map(write),
      rank,
      combinations,
    }));
}
