// A chain in words, the same in the terminal and on the page.
import { unwrap } from '../support/boundary';
import { describeWinners } from '../support/standings';
import { findBuiltInRange } from './built-in-ranges';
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

export const isRhyming = (ranges: readonly string[]): boolean =>
  ranges.some((name) => findBuiltInRange(name)?.alias === 'rhymes');

/** A warning about built-in ranges that go badly together; empty if they do not. */
export function warningAbout(ranges: readonly string[]): string {
  const hasOtherWords = ranges.map(findBuiltInRange).some((found) => found?.range.words && found.alias !== 'english');
  return isRhyming(ranges) && hasOtherWords
    ? 'Rhymes are known only for single English words and names, so most of this range cannot be played.'
    : '';
}

/** Seconds as "29:05". */
export function minutesAndSeconds(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
