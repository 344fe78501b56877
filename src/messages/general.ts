// Refusals that any part may give.
import { messages } from './message';

export const GENERAL = messages('general', {
  inContext: '{place}: {cause}',
  badArgument: '{what} must be {expected}, not {value}.',
  whole: 'a whole number',
  wholeFrom: 'a whole number of {least} or more',
  wholeBetween: 'a whole number from {least} to {most}',
  oneOf: 'one of {choices}',
  noName: "A player's name must be some text, not {value}.",
  longName: 'The name {name} is longer than {most} characters.',
  gameOver: 'The game is over.',
});
