import { converse } from '#platform';
import { badArgument, requireInteger, requireOptions } from '../support/arguments';
import { lookUp, parseDictAddress } from './dict-protocol';
import { offlineDefinitions, type Definition } from './definitions';

/** Options of {@link define}. */
export interface DefineOptions {
  /** A DICT server to ask in place of the offline meanings: `dict://host[:port]`. It needs Node. */
  server?: string;
  /** How long to wait for the server in all. The default is 5,000. */
  timeoutMs?: number;
}

const LONGEST_QUERY = 200;

/**
 * The meanings of a word, the likeliest first; none if it is unknown. An inflected word gets those of its base form.
 * Nothing uses the network unless a `server` is given.
 *
 * @throws Rejects with `BAD_INPUT`, with `SERVER_UNAVAILABLE` if the server is slow, down or broken, or with
 * `TOO_LARGE` for a reply of over 1 MB.
 */
export async function define(word: string, options: DefineOptions = {}): Promise<Definition[]> {
  const { server, timeoutMs = 5000 } = requireOptions(options);
  if (typeof word !== 'string' || word.trim() === '' || word.length > LONGEST_QUERY || /\p{Cc}/u.test(word)) {
    throw badArgument('A word', `one line of 1 to ${LONGEST_QUERY} characters`, word);
  }
  requireInteger(timeoutMs, 'timeoutMs', 1, 2 ** 31 - 1);
  const address = server === undefined ? null : parseDictAddress(server);
  const offline = offlineDefinitions(word.trim());
  if (!address) return offline;
  // A server does not know that "cats" comes from "cat".
  const queries = [word.trim(), ...offline.map((definition) => definition.word)];
  const distinct = new Map(queries.map((query) => [query.toLowerCase(), query]));
  return converse(address, lookUp([...distinct.values()], address), timeoutMs);
}
