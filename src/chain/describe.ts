// A chain in words, the same in the terminal and on the page.
import { say } from '../messages/message';
import { MOVES, RESULTS } from '../messages/moves';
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
    timeout: RESULTS.timeout({ name: names[turn] }),
    resigned: RESULTS.gaveUp({ name: names[turn] }),
    'no-reply': RESULTS.noReply,
    'session-over': RESULTS.sessionOver,
  };
  return say([reasons[result.reason], describeWinners(result.winners, names)]);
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
  return isRhyming(ranges) && hasOtherWords ? say(MOVES.fewRhymes) : '';
}
