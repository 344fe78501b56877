import { requireOneOf, requireOptions, requireUnfinished } from '../support/arguments';
import { unwrap } from '../support/boundary';
import { createRandom, seedOrFresh, shuffled, type Random } from '../support/random';
import { withoutBrackets } from '../editions/alphabet';
import { ENGLISH } from '../editions/edition';
import { vocabularyOf } from '../words/vocabulary';
import { rankProspects } from './hard-player';
import type { Lexicon } from './lexicon';
import type { Links } from './links';
import { scoreWord, type ChainScoring } from './settings';
import { WordChain } from './word-chain';

/** How well the computer plays a word chain. */
export type ChainLevel = 'easy' | 'medium' | 'hard';

export const CHAIN_LEVELS: readonly ChainLevel[] = ['easy', 'medium', 'hard'];

/** Options of {@link chooseWord}. */
export interface ChooseWordOptions {
  /** The default is `'medium'`. */
  level?: ChainLevel;
  /** Any whole number. The same seed and chain give the same word. */
  seed?: number;
}

/** What each level knows, in a language and in other ranges, and how many of its words it compares for their score. */
const STOCKS = {
  easy: { language: 10, perLetter: 12, compared: 1 },
  medium: { language: 20, perLetter: 80, compared: 4 },
} as const;
const COMPARED_WHEN_HARD = 12;
/** With fewer common words than this in a language's range, it is treated like any other list. */
const FEWEST_COMMON_WORDS = 50;

type Stock = (typeof STOCKS)[keyof typeof STOCKS];

const stocks = new WeakMap<Lexicon, Map<Stock, ReadonlySet<string>>>();

function listStock(lexicon: Lexicon, { language, perLetter }: Stock): string[] {
  const { edition, firstLetter } = lexicon.spelling;
  const common = new Set(
    lexicon.isLanguage ? [...vocabularyOf(edition ?? ENGLISH).commonWords(language)].map(withoutBrackets) : [],
  );
  const known = lexicon.words.filter((key) => common.has(key));
  if (known.length >= FEWEST_COMMON_WORDS) return known;
  // A range lists its best-known entries first.
  const seen = new Map<string, number>();
  return lexicon.words.filter((key) => {
    const count = (seen.get(firstLetter(key)) ?? 0) + 1;
    seen.set(firstLetter(key), count);
    return count <= perLetter;
  });
}

function stockOf(lexicon: Lexicon, stock: Stock): ReadonlySet<string> {
  const byLevel = stocks.get(lexicon) ?? new Map<Stock, ReadonlySet<string>>();
  const words = byLevel.get(stock) ?? new Set(listStock(lexicon, stock));
  stocks.set(lexicon, byLevel.set(stock, words));
  return words;
}

function isDecent(lexicon: Lexicon, key: string): boolean {
  const edition = lexicon.spelling.edition ?? ENGLISH;
  const { alphabet } = edition;
  const parts = alphabet.fold(lexicon.spellingOf(key) ?? key).split(/\P{L}+/u);
  return ![key, ...parts].some((part) => vocabularyOf(edition).isOffensive(alphabet.write(alphabet.spell(part) ?? [])));
}

/** The top scorer among the first few playable words in a random order. */
function pick(
  words: readonly string[],
  compared: number,
  links: Links,
  scoring: ChainScoring,
  random: Random,
): string | undefined {
  const playable: string[] = [];
  for (const key of shuffled(words, random)) {
    if (links.allows(key) && isDecent(links.lexicon, key) && playable.push(key) === compared) break;
  }
  return playable.sort(
    (a, b) => scoreWord(links.lexicon.spelling, b, scoring) - scoreWord(links.lexicon.spelling, a, scoring),
  )[0];
}

function chooseKey(links: Links, level: ChainLevel, scoring: ChainScoring, random: Random): string | undefined {
  const { lexicon, last } = links;
  if (level !== 'hard') {
    const stock = stockOf(lexicon, STOCKS[level]);
    const known =
      last === undefined
        ? [...stock]
        : [...lexicon.candidatesAfter(last)].flatMap((group) => group.filter((key) => stock.has(key)));
    const key = pick(known, STOCKS[level].compared, links, scoring, random);
    // Nobody should win because the computer could not begin.
    if (key !== undefined || last !== undefined) return key;
  }
  for (const { words } of rankProspects(links, (key) => isDecent(lexicon, key), random)) {
    const key = pick(words, COMPARED_WHEN_HARD, links, scoring, random);
    if (key !== undefined) return key;
  }
  return undefined;
}

/**
 * A legal word for the player whose turn it is, or `null` if the computer knows none. It is never a slur or an
 * obscenity. The chain is not changed.
 *
 * @throws `BAD_INPUT` for a bad chain or option, `GAME_OVER`, or `BAD_FILE` if a range's own code fails.
 */
export function chooseWord(chain: WordChain, options: ChooseWordOptions = {}): string | null {
  const { links, settings } = WordChain[unwrap](chain);
  const { level = 'medium', seed } = requireOptions(options);
  requireOneOf(level, 'The level', CHAIN_LEVELS);
  const random = createRandom(seedOrFresh(seed), links.used.size);
  requireUnfinished(chain);
  const key = chooseKey(links, level, settings.scoring, random);
  return key === undefined ? null : (links.lexicon.spellingOf(key) ?? key);
}
