// What the page and its workers both need before any message is made.
import { transferHandlers, type TransferHandler } from 'comlink';
import { asSent, fromSent, ScrabbleError, type SentError } from '../../support/errors';
import { ENGLISH_WORDING, setWording } from './language/wording';

export function setUpMessages(): void {
  setWording(ENGLISH_WORDING);
  // Comlink passes on only an error's English, and a ScrabbleError must keep its code and key.
  const usual = transferHandlers.get('throw') as TransferHandler<{ value: unknown }, object>;
  transferHandlers.set('throw', {
    ...usual,
    serialize: (thrown: { value: unknown }) =>
      thrown.value instanceof ScrabbleError ? [{ sent: asSent(thrown.value) }, []] : usual.serialize(thrown),
    deserialize(thrown: { sent?: SentError }) {
      if (thrown.sent) throw fromSent(thrown.sent);
      return usual.deserialize(thrown);
    },
  } as TransferHandler<unknown, unknown>);
}
