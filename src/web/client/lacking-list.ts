// A refusal for want of a word list says which edition wants it, so that any screen can offer to add one.
import type { Edition } from '../../editions/edition';
import type { Message } from '../../messages/message';
import { ScrabbleError, textOf, type ErrorCode } from '../../support/errors';
import { readEdition, writeEdition } from '../parts/edition-text';

/** The edition is a parameter that the message does not show, since only those get from a worker to the page. */
export const lackingList = (code: ErrorCode, message: Message, edition: Edition): ScrabbleError =>
  new ScrabbleError(code, { ...message, params: { listFor: writeEdition(edition) } });

export function editionLackingList(problem: Error | string | null): Edition | undefined {
  const text = problem instanceof Error ? (textOf(problem) as Partial<Message>).params?.listFor : undefined;
  return typeof text === 'string' ? readEdition(text) : undefined;
}
