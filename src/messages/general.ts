// Refusals that any part may give.
import { messages } from './message';

export const GENERAL = messages('general', {
  inContext: '{place}: {cause}',
  badArgument: '{what} must be {expected}, not {value}.',
  gameOver: 'The game is over.',
});
