// Puzzles, in the library, the terminal and the page.
import { messages } from './message';

export const PUZZLES = messages('puzzles', {
  noCommonWords: 'The {edition} edition has no list of common words, so it has no easy puzzles.',
  noClearAnswer: 'No play is clearly best in this position with this word list, so it is no puzzle.',
  noneMade: 'No such puzzle came up in self-play. The word list or the set of tiles may be too small.',
  findBingo: 'Find the best bingo.',
  findBestPlay: 'Find the best play. The tiles that you keep count too.',
  findTop: 'Find the top: the play that scores most.',
  belowTop: 'The top scores {points} more. Try again.',
  playEndgame: 'The bag is empty. Play out the endgame for the best final margin.',
  scores: '{move} scores {score}.',
  scoresNothing: 'That move scores nothing.',
  worthLess: 'Counting the tiles kept, it is worth {points} less than the best play. Try again.',
  endsWorse: 'With best play it ends {points, plural, one {# point} other {# points}} worse. Try again.',
  reply: 'The computer plays {move}.',
  passes: 'The computer passes.',
  yourMove: 'Your move.',
  finalScore: 'The game ends {yours} to {theirs}.',
  hintAcross: 'The word starts at {square}, and reads across.',
  hintDown: 'The word starts at {square}, and reads down.',
  hintLength: 'It is {count} tiles long.',
  hintWord: 'The word is {word}.',
  hintPass: 'It is best to pass.',
  right: 'Right!',
  solved: 'Solved!',
  answerIs: 'The answer:',
});
