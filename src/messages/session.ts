import { messages } from './message';

export const SESSION = messages('session', {
  isRecord: 'This is a GCG record. Open it under Study a game.',
  notStarted: 'The game could not start. Reload the page.',
  player: 'Player',
  listMissing: 'This needs a word list that is not in this browser. Add the same file under Word lists.',
});

/** What a computer player is called, at each level. */
export const BOT_NAMES = messages('bot', {
  beginner: 'Beginner bot',
  casual: 'Casual bot',
  strong: 'Strong bot',
  expert: 'Expert bot',
  easy: 'Easy bot',
  medium: 'Medium bot',
  hard: 'Hard bot',
});
