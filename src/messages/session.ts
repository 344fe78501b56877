import { messages } from './message';

export const SESSION = messages('session', {
  isRecord: 'This is a GCG record. Open it under Study a game.',
  notStarted: 'The game could not start. Reload the page.',
  player: 'Player',
  bot: '{level} bot',
  listMissing: 'This needs a word list that is not in this browser. Add the same file under Word lists.',
});
