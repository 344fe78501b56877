// The rules about exchanges and passes: at set-up, in a hosted game's terms, and in the game.
import { labels } from '../message';

export const LIMITS_TEXT = labels('page.limits', {
  heading: 'Exchanges and passes',
  noLimit: 'No limit',
  needsBag: 'An exchange needs {count, plural, one {# tile} other {# tiles}} in the bag.',
  exchangesEach: 'Each player may make {count, plural, one {# exchange} other {# exchanges}}.',
  noExchanges: 'There are no exchanges.',
  endsByPasses: 'The game ends after {count, plural, one {# pass} other {# passes in a row}}.',
  endsByRounds: 'The game ends if nobody scores for {count, plural, one {# round} other {# rounds}}.',
  exchangesLeft: 'You have {count, plural, one {# exchange} other {# exchanges}} left.',
  mostToExchange: 'The bag is low, so you can swap only {count, plural, one {# tile} other {# tiles}}.',
});

export const LIMIT_LABELS = labels('page.limitLabel', {
  minBagToExchange: 'Fewest in the bag to exchange',
  maxExchanges: 'Exchanges for each player',
  passesToEnd: 'Passes in a row to end',
});
