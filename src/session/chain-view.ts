// A word chain as plain JSON, for the page. It has no secrets, so everyone gets the same.
import { describeChainResult, isEnglishChain } from '../chain/describe';
import type { ChainResult, ChainWord } from '../chain/progress';
import type { ChainPlayer, WordChain } from '../chain/word-chain';

export interface ChainView {
  readonly players: readonly ChainPlayer[];
  readonly turn: number;
  readonly words: readonly (ChainWord & { readonly meaning?: string })[];
  readonly nextLetter: string | null;
  readonly result: ChainResult | null;
  readonly verdict: string;
  /** Each time is null where there is no limit. */
  readonly secondsLeft: number | null;
  readonly turnSeconds: number | null;
  readonly sessionSecondsLeft: number | null;
  readonly ranges: readonly string[];
  readonly isEnglish: boolean;
}

const limited = (seconds: number): number | null => (seconds === Infinity ? null : seconds);

export function viewOfChain(chain: WordChain): ChainView {
  const { turnSeconds, ranges } = chain.toJSON();
  const { players, turn, result, nextLetter } = chain;
  const names = players.map(({ name }) => name);
  return {
    players,
    turn,
    words: chain.words.map((word) => ({ ...word, meaning: chain.describe(word.word) })),
    nextLetter,
    result,
    verdict: describeChainResult({ result, turn }, names),
    secondsLeft: limited(chain.timeLeft()),
    turnSeconds,
    sessionSecondsLeft: limited(chain.sessionTimeLeft()),
    ranges: ranges.map(({ name }) => name),
    isEnglish: isEnglishChain(chain),
  };
}
