// Refusals that any part may give.
import { messages } from './message';

export const GENERAL = messages('general', {
  inContext: '{place}: {cause}',
  badArgument: '{what} must be {expected}, not {value}.',
  noName: "A player's name must be some text, not {value}.",
  longName: 'The name {name} is longer than {most} characters.',
  gameOver: 'The game is over.',
});
