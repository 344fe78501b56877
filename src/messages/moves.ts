// Moves, results and news of every kind of game.
import { messages } from './message';

export const MOVES = messages('moves', {
  pass: 'pass',
  unknownExchange: 'exchange',
  exchange: 'exchange {tiles}',
  exchangeCount: 'exchange {count}',
  scored: '{move} for {score}',
  challengeHint: 'challenge the last play',
  wentOut: 'went out ({tiles})',
  leftWith: 'left with ({tiles})',
  resign: 'resign',
  lostOnTime: 'lost on time',
  lostTurn: 'lost the turn',
  overdraw: 'overdraw',
  overtime: 'overtime',
  withdrawal: 'challenged off',
  bonus: 'challenge bonus',
  unlisted: 'Not in the word list: {words}.',
  acceptable: 'The play is acceptable.',
  notAcceptable: 'The play is not acceptable.',
  stallWarning: 'That makes {count} turns in a row with no score, which ends the game.',
  passWarning: 'That makes {count, plural, one {# pass} other {# passes in a row}}, which ends the game.',
  fewRhymes: 'Rhymes are known only for single English words and names, so most of this range cannot be played.',
  endsForEveryone: 'That ends the game for everyone.',
});

/** What each rule makes of a challenge in vain. */
export const COSTS_IN_VAIN = messages('costInVain', {
  void: 'it costs nothing',
  single: 'it costs nothing',
  double: 'you lose your turn',
  'five-point': 'the play gains 5',
  'ten-point': 'the play gains 10',
  'five-per-word': 'the play gains 5 for each word',
});

export const RESULTS = messages('results', {
  wentOut: '{name} went out.',
  finished: 'Finished.',
  stalled: 'Too many turns in a row scored nothing.',
  passedOut: 'The game ended after {count, plural, one {# pass} other {# passes in a row}}.',
  resigned: '{name} resigned.',
  timeout: '{name} ran out of time.',
  gaveUp: '{name} gave up.',
  noReply: 'No word can follow that.',
  sessionOver: 'The session is over.',
  win: '{name} wins!',
  draw: 'It is a draw between {names}.',
});
