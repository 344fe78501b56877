// The word finder.
import { labels } from '../message';

export const FINDER_TEXT = labels('page.finder', {
  played: '{move} (played)',
  edgeOfBoard: 'That is the edge of the board.',
  onSquare: 'On {square}',
  bestByScore: 'Best by score: {move}',
  bestByEquity: 'Best by equity: {move}',
  best: 'Best: {move}',
  opening: 'Choose a square to type the board, then type your rack.',
  scoreTo: '{first} to {second}',
  chancesAt: 'Winning chances at {scores}. Set the scores under Position.',
  sort: 'Sort',
  byScore: 'By score',
  byEquity: 'By equity',
  wordsThatContain: 'Words that contain',
  contains: 'Contains',
  bingos: 'Bingos',
  aboutOnSquare: 'Only plays on the chosen square',
  noPlay: 'No play was found.',
  rack: 'Rack',
  yourTiles: 'Your tiles',
  playIt: 'Play it',
  clear: 'Clear',
  lettersForBoard: 'Letters for the board',
  lettersForRack: 'Letters for the rack',
  blank: 'Blank',
  acrossOrDown: 'Across or down',
  rubOut: 'Rub out',
  done: 'Done',
  numberedOpponentScore: "Opponent {seat}'s score",
  opponentScore: "Opponent's score",
  yourScore: 'Your score',
  paste: 'Paste a CGP line or a board',
  load: 'Load',
  thisPositionAddress: "This position's address",
  asCgpLine: 'As a CGP line',
  copyLine: 'Copy line',
  swapSides: 'Swap sides',
  playOn: 'Play on against the computer',
  badLink: 'The position in that link cannot be read. {cause}',
});

export const MOVE_COLUMNS = labels('page.moveColumn', {
  move: 'Move',
  score: 'Score',
  leave: 'Leave',
  equity: 'Equity',
});

export const FINDER_TABS = labels('page.finderTab', { plays: 'Plays', analysis: 'Analysis', position: 'Position' });
