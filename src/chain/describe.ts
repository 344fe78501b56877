// A chain in words, the same in the terminal and on the page.
import { unwrap } from '../support/boundary';
import { describeWinners } from '../support/standings';
import { WordChain } from './word-chain';

/** Why a chain ended and who won; empty while it goes on. */
export function describeChainResult(
  { result, turn }: Pick<WordChain, 'result' | 'turn'>,
  names: readonly string[],
): string {
  if (!result) return '';
  const reasons = {
    timeout: `${names[turn]} ran out of time.`,
    resigned: `${names[turn]} gave up.`,
    'no-reply': 'No word can follow that.',
    'session-over': 'The session is over.',
  };
  return `${reasons[result.reason]} ${describeWinners(result.winners, names)}`;
}

export function isEnglishChain(chain: WordChain): boolean {
  const { edition } = WordChain[unwrap](chain).links.lexicon.spelling;
  return edition === null || edition.language === 'english';
}

/** Seconds as "29:05". */
export function minutesAndSeconds(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
