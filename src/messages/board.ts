// Plays on a board: how they are written, and why they are refused.
import { labels, messages } from './message';

export const BOARD = messages('board', {
  onlyWords: 'A board takes only words. Pass or exchange in a Game.',
  notInLine: 'The tiles must be in one row or one column.',
  sameSquare: 'Two of the tiles are on one square.',
  squareTaken: '{square} already holds a tile.',
  gap: 'The tiles must not leave a gap.',
  noTiles: 'A play needs at least one tile.',
  offBoard:
    'That square is off the board, which has rows {firstRow} to {lastRow} and columns {firstColumn} to {lastColumn}.',
  farTooLong: 'That word is far too long for the board.',
  emptyExchange: 'Name at least one tile to exchange.',
  noSuchSquare: 'That square is not on the board.',
  notAMove: '{text} is not a move. Write "8H QUOTA" across, "H8 QUOTA" down, "exchange UUV" or "pass".',
  notAFrenchMove: '{text} is not a move. Write "H4 QUOTA" across, "4H QUOTA" down, "exchange UUV" or "pass".',
  nothingThere: 'There is no tile on {square} to play through.',
  dotForTile: 'There is no tile on {square} to play through. A full stop means one, so write {tile} with a raised dot.',
  runsOff: '{word} runs off the board from {square}.',
  holdsAnother: '{square} already holds {held}, not {tile}.',
  notConnected: 'The word must touch a tile that is already on the board.',
  missesCenter: 'The first word must cover the centre square, {square}.',
  tooShort: 'A word needs at least two letters.',
  notWords: '{words} {count, plural, one {is} other {are}} not in the dictionary.',
  noNewTile: 'Those tiles are already there. Lay at least one more.',
  tooManyTiles: 'That takes {count} tiles, but a rack holds only {rackSize}.',
  picture: 'A board with {words}',
  emptyPicture: 'A board with no words',
  across: '{word} across from {square}',
  down: '{word} down from {square}',
});

/** What is printed on a premium square. */
export const PREMIUM_LABELS = labels('premiumLabel', {
  '2L': '2L',
  '3L': '3L',
  '4L': '4L',
  '2W': '2W',
  '3W': '3W',
  '4W': '4W',
});
