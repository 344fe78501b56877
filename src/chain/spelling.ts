// How a chain reads its words. A word's key is what is matched: lower case, without spaces or punctuation.
import { ENGLISH, type Edition } from '../editions/edition';
import { lettersAndDigits } from '../support/accents';
import { cachedBy } from '../support/cache';

export interface Spelling {
  /** The edition whose letters are used, if one was chosen. */
  readonly edition: Edition | null;
  keyOf(text: string): string;
  /** Digits neither link nor score, so "Apollo 13" ends in O. */
  lettersOf(key: string): string[];
  firstLetter(key: string): string;
  lastLetter(key: string): string;
  /** The points on a key's tiles. */
  pointsOf(key: string): number;
}

const withoutDigits = (key: string): string => key.replace(/\p{Nd}/gu, '');
const isPlain = (character: string): boolean => character >= 'a' && character <= 'z';
const pointsIn = ({ tiles }: Edition, letters: readonly string[]): number =>
  letters.reduce((sum, letter) => sum + (tiles[letter.toUpperCase()]?.value ?? 0), 0);

/** Every accent is dropped. */
export const PLAIN_SPELLING: Spelling = {
  edition: null,
  keyOf: lettersAndDigits,
  lettersOf: (key) => [...withoutDigits(key)],
  firstLetter: (key) => (isPlain(key[0]) ? key[0] : ([...withoutDigits(key)][0] ?? '')),
  lastLetter: (key) => (isPlain(key[key.length - 1]) ? key[key.length - 1] : ([...withoutDigits(key)].at(-1) ?? '')),
  pointsOf: (key) => pointsIn(ENGLISH, [...key]),
};

/** Each tile is a letter, so Ł is not L, and CH is one. */
export const spellingIn = cachedBy((edition: Edition): Spelling => {
  const { alphabet } = edition;
  function lettersOf(key: string): string[] {
    const tiles = alphabet.hasLongTiles ? alphabet.spell(withoutDigits(key)) : null;
    return tiles ? alphabet.namesOf(tiles).map((name) => name.toLowerCase()) : [...withoutDigits(key)];
  }
  return {
    edition,
    keyOf: (text) => alphabet.fold(text.toLowerCase()).replace(/[^\p{L}\p{Nd}·]/gu, ''),
    lettersOf,
    firstLetter: alphabet.hasLongTiles ? (key) => lettersOf(key)[0] ?? '' : PLAIN_SPELLING.firstLetter,
    lastLetter: alphabet.hasLongTiles ? (key) => lettersOf(key).at(-1) ?? '' : PLAIN_SPELLING.lastLetter,
    pointsOf: (key) => pointsIn(edition, lettersOf(key)),
  };
});
