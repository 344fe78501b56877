// The words that the computer knows, and those that it would rather not say.
import { withoutBrackets } from '../editions/alphabet';
import { ENGLISH, type Edition } from '../editions/edition';
import { cachedBy } from '../support/cache';
import { vocabularyOf, type WordLevel } from '../words/vocabulary';
import { isBuiltIn } from './built-in-ranges';
import type { Lexicon } from './lexicon';

const WORD_LEVELS = [10, 20, 35, 50] as const;
export const UNCOMMON = WORD_LEVELS.length;
const WIDEST_LEVEL = WORD_LEVELS[UNCOMMON - 1];

/** What an easy level knows: a language's words up to a `rarity`, and at least so many for each letter. */
export const STOCKS = {
  easy: { rarity: 0, perLetter: { language: 6, other: 12 } },
  medium: { rarity: 1, perLetter: { language: 15, other: 80 } },
} as const;
type Stock = (typeof STOCKS)[keyof typeof STOCKS];

const editionFor = (lexicon: Lexicon): Edition => lexicon.spelling.edition ?? ENGLISH;

/** A vocabulary's words as keys. Only long tiles are written otherwise, and copying a level takes as long as a move. */
const withoutLongTiles = cachedBy((words: ReadonlySet<string>) => new Set([...words].map(withoutBrackets)));

function commonKeys(lexicon: Lexicon, level: WordLevel): ReadonlySet<string> {
  const edition = editionFor(lexicon);
  const words = vocabularyOf(edition).commonWords(level);
  return edition.alphabet.hasLongTiles ? withoutLongTiles(words) : words;
}

const placesIn = cachedBy(({ words }: Lexicon) => new Map(words.map((key, place) => [key, place])));

/** Lower for a better-known word: its level in a language, up to `UNCOMMON`, or its place in any other list. */
export function rarityOf(lexicon: Lexicon, key: string): number {
  if (!lexicon.isLanguage) return placesIn(lexicon).get(key) ?? Infinity;
  const level = WORD_LEVELS.findIndex((each) => commonKeys(lexicon, each).has(key));
  return level === -1 ? UNCOMMON : level;
}

export function isDecent(lexicon: Lexicon, key: string): boolean {
  const edition = editionFor(lexicon);
  const { alphabet } = edition;
  const parts = alphabet.fold(lexicon.spellingOf(key) ?? key).split(/\P{L}+/u);
  return ![key, ...parts].some((part) => vocabularyOf(edition).isOffensive(alphabet.write(alphabet.spell(part) ?? [])));
}

/** Whether a spelling is the standard one. A list's other variants would look like the computer's mistakes. */
export function isSurelySpelled(lexicon: Lexicon, key: string): boolean {
  // Rare words also have the least reliable pronunciations.
  if (lexicon.isLanguage)
    return lexicon.spellingOf(key) === key && (!lexicon.linksByRhyme || commonKeys(lexicon, WIDEST_LEVEL).has(key));
  return lexicon.entryOf(key) === key || lexicon.ranges.some((range) => range.canonical && !isBuiltIn(range));
}

function listStock(lexicon: Lexicon, { rarity, perLetter }: Stock): string[] {
  const least = lexicon.isLanguage ? perLetter.language : perLetter.other;
  const common = lexicon.isLanguage ? commonKeys(lexicon, WORD_LEVELS[rarity]) : new Set<string>();
  return [...lexicon.byLetters.values()].flatMap((byLast) => {
    const words = [...byLast.values()].flat();
    const known = words.filter((key) => common.has(key));
    if (known.length >= least) return known;
    return words
      .map((key) => ({ key, isSure: isSurelySpelled(lexicon, key), rarity: rarityOf(lexicon, key) }))
      .sort((a, b) => Number(b.isSure) - Number(a.isSure) || a.rarity - b.rarity || a.key.length - b.key.length)
      .slice(0, least)
      .map(({ key }) => key);
  });
}

const stocksIn = cachedBy((lexicon: Lexicon) => cachedBy((stock: Stock) => new Set(listStock(lexicon, stock))));

export const stockOf = (lexicon: Lexicon, stock: Stock): ReadonlySet<string> => stocksIn(lexicon)(stock);
