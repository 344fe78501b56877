// Refusals of a board game: its deal, moves and challenges.
import { messages } from './message';

export const GAME = messages('game', {
  nothingToChallenge: 'There is nothing to challenge. A play can be challenged once, before the next move.',
  notFormed: 'The play formed {formed}, but not {word}.',
  tooManyInPosition: 'The position has {count} of {tile}, but the set has {inSet}.',
  theBlank: 'the blank',
  noTileLeft: 'The game is over: someone has no tile left.',
  nothingToWithdraw: 'This player has no last play to withdraw.',
  bagTooSmall: 'An exchange needs {needed, plural, one {# tile} other {# tiles}} in the bag, and it has {bagSize}.',
  noExchangesLeft:
    'No exchange is left: each player may make {count, plural, one {# exchange} other {# exchanges}} in this game.',
  noExchanges: 'This game is played without exchanges.',
  passedOut: 'The game is over after {count, plural, one {# pass} other {# passes in a row}}.',
  wrongPlayerCount: 'The position has {count} players, not {given}.',
  stalled: 'The game is over after {count} scoreless turns.',
  tooFewToDeal: "The edition's tiles number {count}, which is too few to deal {racks} racks of {rackSize}.",
  notInBag: 'The tiles to draw include more than the bag has: {tiles}.',
  lastPlayStalls: 'The last play ends the game. Pass to accept that play, or challenge it.',
  lastPlayGoesOut: '{name} has gone out. Pass to accept that play, or challenge it.',
  otherEdition: "The position's board is in the {edition} edition.",
  noChallenges: 'There is nothing to challenge: under these rules a bad word is refused at once.',
  nothingToUndo: 'There is no move to undo.',
});
