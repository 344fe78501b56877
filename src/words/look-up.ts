// Questions about a word list that a player asks: what hooks a word, and what some tiles or a pattern can make.
import { BLANK, isVowel, type Tile } from '../editions/alphabet';
import { LARGEST_BOARD, type Edition } from '../editions/edition';
import { NAMED_EDITIONS } from '../editions/named';
import { SEARCH } from '../messages/search';
import { TILES } from '../messages/tiles';
import { foldAccents } from '../support/accents';
import { requireBoolean, requireOneOf, type Tiles } from '../support/arguments';
import { quote, ScrabbleError } from '../support/errors';
import { alphagramKey, rankedAnagrams, requireRanks, type RankedAnagrams, type RankRange } from './alphagrams';
import { countTest, type Count } from './counts';
import { hasWord } from './graph';
import { readPattern } from './pattern';
import { wordsFromTiles, wordsMatching } from './search';
import type { WordSet } from './word-set';

/** Options of {@link Dictionary.wordsFrom}. */
export interface WordsFromOptions {
  /** Find only anagrams, which use every tile. */
  exact?: boolean;
}

/** The letters that make another word when put before or after one. */
export interface Hooks {
  readonly front: string[];
  readonly back: string[];
}

/** What {@link Dictionary.search} looks for. A word must meet all that is given. */
export interface WordQuery extends RankRange {
  /** The tiles to make it from. `?` is a blank. */
  tiles?: Tiles;
  /** Whether it must use all of `tiles`. */
  exact?: boolean;
  /** As for {@link Dictionary.match}. */
  pattern?: string;
  /** How many tiles it has. */
  length?: number;
  /** Letters that it must have, as often as they are given. */
  includes?: Tiles;
  /** How many of its tiles are A, E, I, O or U, with or without accents, or Y in a language that counts it. */
  vowels?: Count;
  /** How many words its tiles make, itself among them. */
  anagrams?: Count;
  /** Puts the likeliest first among those of each length. `from` and `to` keep only some ranks of that order. */
  order?: 'probability';
}

/** A word that {@link Dictionary.search} found. */
export interface FoundWord {
  readonly word: string;
  /** The places in it, counted in tiles from 0, that need a blank. */
  readonly blanks: number[];
  /** The points on its tiles, with none for a blank and no bonus. */
  readonly score: number;
  /** In probability order: the rank of its alphagram among those of its length. */
  readonly rank?: number;
}

function heldTiles({ alphabet }: WordSet, tiles: Tiles): Tile[] {
  return alphabet.require(typeof tiles === 'string' ? alphabet.fold(tiles) : tiles, TILES.theTiles);
}

function madeFrom({ graph }: WordSet, held: readonly Tile[], exact = false): Tile[][] {
  const shortest = requireBoolean(exact, 'exact') ? held.length : 0;
  return wordsFromTiles(graph(), held, shortest).sort((a, b) => b.length - a.length);
}

function fitting({ alphabet, graph }: WordSet, pattern: string): Tile[][] {
  return wordsMatching(graph(), readPattern(alphabet, pattern));
}

export function wordsMadeFrom(words: WordSet, tiles: Tiles, { exact }: WordsFromOptions): string[] {
  return madeFrom(words, heldTiles(words, tiles), exact).map((word) => words.alphabet.write(word));
}

export function wordsFitting(words: WordSet, pattern: string): string[] {
  return fitting(words, pattern).map((word) => words.alphabet.write(word));
}

/** Which tiles are vowels to a player. An edition with letters of its own goes by its base. */
function vowelsOf(edition: Edition): boolean[] {
  const { isYVowel = false } = NAMED_EDITIONS[edition.language ?? edition.toJSON().base];
  return edition.alphabet.letters.map((name) => isVowel(name) || (isYVowel && foldAccents(name) === 'y'));
}

/** A test of the letters that a query asks for. */
function letterTest(
  edition: Edition,
  words: WordSet,
  { includes, vowels }: WordQuery,
): (word: readonly Tile[]) => boolean {
  const wanted = includes === undefined ? [] : heldTiles(words, includes);
  if (wanted.includes(BLANK)) throw new ScrabbleError('BAD_INPUT', SEARCH.blankIncluded({ value: quote(includes) }));
  const hasVowels = vowels === undefined ? null : countTest(vowels, 'The number of vowels');
  const areVowels = vowelsOf(edition);
  const countIn = (tiles: readonly Tile[], letter: Tile): number => tiles.filter((tile) => tile === letter).length;
  const needs = [...new Set(wanted)].map((letter) => ({ letter, count: countIn(wanted, letter) }));
  return (word) =>
    needs.every(({ letter, count }) => countIn(word, letter) >= count) &&
    (!hasVowels || hasVowels(word.filter((tile) => areVowels[tile]).length));
}

export function searchWords(edition: Edition, words: WordSet, query: WordQuery): FoundWord[] {
  const { tiles, exact, pattern, length, anagrams, order } = query;
  if (length !== undefined && !(Number.isInteger(length) && length >= 1 && length <= LARGEST_BOARD))
    throw new ScrabbleError('BAD_INPUT', SEARCH.badLength({ most: LARGEST_BOARD, value: quote(length) }));
  if (order !== undefined) requireOneOf(order, 'The order', ['probability']);
  const { from, to } = requireRanks(query);
  const hasAnagrams = countTest(anagrams === undefined ? {} : anagrams, 'The number of anagrams');
  const hasLetters = letterTest(edition, words, query);
  const held = tiles === undefined ? undefined : heldTiles(words, tiles);
  const fits = held && pattern !== undefined && new Set(fitting(words, pattern).map(String));
  const anyOfLength = length === undefined ? '*' : '?'.repeat(length);
  const found = (
    held ? madeFrom(words, held, exact) : fitting(words, pattern === undefined ? anyOfLength : pattern)
  ).filter((word) => word.length === (length ?? word.length) && (!fits || fits.has(String(word))) && hasLetters(word));
  if ([order, anagrams, query.from, query.to].every((field) => field === undefined))
    return found.map((word) => asFound(edition, word, held));

  // One length at a time, since the ranking of a large list's words takes much memory.
  const ranks = new Map<Tile[], number>();
  for (const each of new Set(found.map((word) => word.length))) {
    const ranked = rankedAnagrams(edition, words, each);
    for (const word of found.filter((other) => other.length === each)) {
      const { rank, words: all } = ranked.get(alphagramKey(word)) as RankedAnagrams;
      if (rank >= from && rank <= to && hasAnagrams(all.length)) ranks.set(word, rank);
    }
  }
  if (!order) return found.filter((word) => ranks.has(word)).map((word) => asFound(edition, word, held));
  return [...ranks]
    .sort(([a, aRank], [b, bRank]) => b.length - a.length || aRank - bRank)
    .map(([word, rank]) => ({ ...asFound(edition, word, held), rank }));
}

export function hooksOf({ alphabet, graph }: WordSet, word: string): Hooks {
  const tiles = typeof word === 'string' ? alphabet.spell(word) : null;
  if (!tiles?.length) throw alphabet.badWord(word);
  return {
    front: alphabet.letters.filter((_, letter) => hasWord(graph(), [letter, ...tiles])),
    back: alphabet.letters.filter((_, letter) => hasWord(graph(), [...tiles, letter])),
  };
}

/** A word with its score, and the places where the tiles `held`, if given, need a blank. */
export function asFound(edition: Edition, word: readonly Tile[], held?: readonly Tile[]): FoundWord {
  if (!held) return { word: edition.alphabet.write(word), blanks: [], score: edition.pointsOn(word) };
  const left = [...held];
  const blanks: number[] = [];
  for (const [place, tile] of word.entries()) {
    if (left.includes(tile)) left.splice(left.indexOf(tile), 1);
    else blanks.push(place);
  }
  const score = edition.pointsOn(word.filter((_, place) => !blanks.includes(place)));
  return { word: edition.alphabet.write(word), blanks, score };
}

/** A dot between two Ls stays, since that is how Catalan's L·L is typed. */
const TYPED_WORD = /[^\s,;:.!…/|+&"“”«»，；、]+(?:(?<=l)\.(?=l)[^\s,;:.!…/|+&"“”«»，；、]+)?/giu;

/** The words that someone typed, one by one, without the spaces and punctuation between and around them. */
export function* eachWordIn(text: string): Generator<string, void> {
  for (const [typed] of text.matchAll(TYPED_WORD)) {
    // Round brackets mark the tiles that were already down, as in (CAT)S.
    const word = typed.replace(/[()\p{Cf}]|^['‘’–—-]{1,3}|['‘’–—-]{1,3}$/gu, '');
    if (word) yield word;
  }
}

export const wordsIn = (text: string): string[] => [...eachWordIn(text)];

/** Tiles as someone typed them on the page, with any usual mark for a blank. */
export function typedTiles(text: string): string {
  return text.replace(/[\s,]/g, '').replace(/[.*_]/g, '?');
}
