import { requireOneOf, requireOptions, requireUnfinished } from '../support/arguments';
import { unwrap } from '../support/boundary';
import { createRandom, seedOrFresh, shuffled, type Random } from '../support/random';
import { rankReplies } from './hard-player';
import type { Links } from './links';
import { isDecent, isSurelySpelled, stockOf, STOCKS } from './repertoire';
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

/** How many of its words each level compares for their score. */
const COMPARED = { easy: 1, medium: 4, hard: 12 } as const;

/** The top scorer among the first few playable words in a random order. */
function pick(
  words: readonly string[],
  compared: number,
  isPlayable: (key: string) => boolean,
  scoreOf: (key: string) => number,
  random: Random,
): string | undefined {
  const playable: string[] = [];
  for (const key of shuffled(words, random)) if (isPlayable(key) && playable.push(key) === compared) break;
  return playable.sort((a, b) => scoreOf(b) - scoreOf(a))[0];
}

function chooseKey(links: Links, level: ChainLevel, scoring: ChainScoring, random: Random): string | undefined {
  const { lexicon, last } = links;
  const scoreOf = (key: string): number => scoreWord(lexicon.spelling, key, scoring);
  const isPlayable = (key: string): boolean => links.allows(key) && isDecent(lexicon, key);
  if (level !== 'hard') {
    const stock = stockOf(lexicon, STOCKS[level]);
    const known =
      last === undefined
        ? [...stock]
        : [...links.candidates()].flatMap((group) => group.filter((key) => stock.has(key)));
    const key = pick(known, COMPARED[level], isPlayable, scoreOf, random);
    // Nobody should win because the computer could not begin.
    if (key !== undefined || last !== undefined) return key;
  }
  const replies = rankReplies(links, (key) => isDecent(lexicon, key), random);
  for (const isWanted of [(key: string): boolean => isSurelySpelled(lexicon, key) && isPlayable(key), isPlayable]) {
    for (const { words } of replies) {
      const key = pick(words, COMPARED.hard, isWanted, scoreOf, random);
      if (key !== undefined) return key;
    }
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
  const random = createRandom(seedOrFresh(seed), links.played.size);
  requireUnfinished(chain);
  const key = chooseKey(links, level, settings.scoring, random);
  return key === undefined ? null : (links.lexicon.spellingOf(key) ?? key);
}

/** A word for someone who is stuck: the one that the easiest level knows. */
export function hintFor(chain: WordChain): string | null {
  return CHAIN_LEVELS.reduce((word: string | null, level) => word ?? chooseWord(chain, { level }), null);
}
