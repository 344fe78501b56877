import { messages } from './message';

export const SESSION = messages('session', {
  listMissing: 'This needs a word list that is not in this browser. Add the same file under Word lists.',
});
