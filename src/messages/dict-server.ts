// Asking a DICT server for meanings.
import { messages } from './message';

export const DICT = messages('dict', {
  noLogin: 'Logging in to a DICT server is not supported. Use dict://host[:port] or dict://host/d::database.',
  unsupported: '{path} is not supported. Use dict://host[:port] or dict://host/d::database.',
  unexpected: 'it answered {line}',
  unavailable: 'The dictionary server at {host}:{port} is unavailable: {cause}.',
  timedOut: 'it did not answer within {timeoutMs} ms',
  refused: 'nothing is listening there',
  closed: 'it closed the connection',
  tooLarge: "The dictionary server's reply is longer than 1 MB.",
});
