// Why a word cannot be played in a chain. In each function, `typed` is the word as the player gave it.
import { CHAIN } from '../messages/chain-rules';
import type { Text } from '../messages/message';
import { printable, quote, ScrabbleError, type ErrorCode } from '../support/errors';
import type { Links } from './links';
import { beforeComma, nearMiss } from './near-miss';
import type { Range } from './range';

export function refusalOffering(
  suggestion: string | undefined,
  code: ErrorCode,
  text: Text,
  words?: string[],
): ScrabbleError {
  const message = suggestion ? [text, CHAIN.didYouMean({ word: printable(suggestion) })] : text;
  return new ScrabbleError(code, message, { words, suggestion });
}

function requireLink(links: Links, key: string, word: string, judges: readonly Range[]): void {
  const { lexicon, last } = links;
  const reason = last !== undefined && lexicon.linkFault(last, key, judges);
  if (reason) {
    const previous = quote(lexicon.spellingOf(last) ?? last);
    throw new ScrabbleError('WRONG_LINK', CHAIN.cannotFollow({ word, previous, reason }));
  }
  if (links.isUsed(key)) throw new ScrabbleError('REPEATED', CHAIN.repeated({ word }));
}

function requireAccepted(links: Links, key: string, word: string, judges?: readonly Range[]): void {
  const reason = links.lexicon.filterFault(key, links.last, judges);
  if (reason) throw new ScrabbleError('OUT_OF_RANGE', CHAIN.doesNotCount({ word, reason }));
  if (links.isForbiddenDeadEnd(key))
    throw new ScrabbleError('DEAD_END', CHAIN[links.last === undefined ? 'deadOpening' : 'deadEnd']({ word }));
}

export function requireLegal(links: Links, key: string, typed: string): void {
  const word = quote(typed);
  if (links.lexicon.isNoWord(key))
    throw refusalOffering(nearMiss(links, key), 'NOT_A_WORD', CHAIN.notAWord({ word }), [typed]);
  requireLink(links, key, word, links.linkJudges(key));
  const reason = links.lexicon.listFault(key);
  if (reason) {
    const suggestion = nearMiss(links, key) ?? beforeComma(links, typed);
    throw refusalOffering(suggestion, 'OUT_OF_RANGE', CHAIN.doesNotCount({ word, reason }));
  }
  requireAccepted(links, key, word);
}

/** Throws unless the players could agree to a word. It returns whether they need to. */
export function requireAllowable(links: Links, key: string, typed: string): boolean {
  const { lexicon, last } = links;
  const word = quote(typed);
  const judges = last === undefined ? lexicon.ranges : lexicon.strictRanges;
  requireLink(links, key, word, judges);
  requireAccepted(links, key, word, judges);
  const isLacking = lexicon.isNoWord(key) || lexicon.listFault(key) !== null || !links.fits(key);
  // With no reply, the players who agreed to the word would lose by it.
  if (isLacking && !links.after(key).hasLegalReply()) throw new ScrabbleError('DEAD_END', CHAIN.deadAllowed({ word }));
  return isLacking;
}
