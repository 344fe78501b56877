// The analysis board, which the word finder and the review share.
import { labels, messages } from '../message';

export const ANALYSIS_TEXT = labels('page.analysis', {
  winBy: 'Win by {points}',
  lossBy: 'Loss by {points}',
  draw: 'Draw',
  endgameLine: "The endgame's line",
  mover: 'Mover',
  reply: 'Reply',
  analysis: 'Analysis',
  stop: 'Stop',
  startAgain: 'Start again',
  candidates: 'Candidates',
  wins: 'Wins',
  lookingAhead: 'Looking ahead…',
  player: 'Player',
  opponent: 'Opponent',
  numberedOpponent: 'Opponent {seat}',
  addMove: 'Add move',
  layFirst: 'Lay a move on the board first, or choose a candidate to play on.',
  yourMove: 'Your own move',
  moveExamples: '{square} WORD, -UV',
  add: 'Add',
  added: '{move} (added)',
  tooManyAdded: 'At most {count} moves can be added. Remove one first.',
  opponentHolds: 'Opponent holds',
  likelyReplies: 'Likely replies',
  outlook:
    'The reply averages {reply}, and is a bingo {replyBingo} of the time. The next turn averages {next}, with {nextBingo} bingos.',
  playOn: 'Try it',
  sideLine: 'Side line',
  toMove: '{name} is to move.',
  lineOver: 'The game is over.',
  dealt: 'Dealt at random from the unseen tiles: {tiles}.',
  known: 'Known: {tiles}.',
  takeBack: 'Take back',
  leaveSideLine: 'Leave the side line',
  escape: 'Escape',
});

export const SIDE_LINE = messages('page.sideLine', {
  cannotReply: 'The next player cannot make that reply with the tiles that are known. Choose the move alone.',
  cannotHold: 'The next player cannot hold {tiles} as well as the tiles kept earlier in this side line.',
});
