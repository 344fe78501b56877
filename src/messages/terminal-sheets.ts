// The players' names, the score sheet and the review of a game in the terminal.
import { labels } from './message';

export const NAMES = labels('terminalNames', {
  player: 'Player {number}',
  computer: 'Computer ({level})',
  numberedComputer: 'Computer {number} ({level})',
  ask: '{player}, what is your name? ',
});

export const SHEET = labels('terminalSheet', {
  turn: 'Turn',
  player: 'Player',
  rack: 'Rack',
  move: 'Move',
  score: 'Score',
  total: 'Total',
  played: 'Played',
  best: 'Best',
  lost: 'Lost',
  wasBest: '(the best)',
  gameList: "the game's word list",
  otherLexicon: 'The record names {lexicon}, but it was judged by {list}.',
  unlisted: '? Not in {list}: {words}.',
  wordInTurn: '{word} (turn {turn})',
  nothingToJudge: '{name}: no turn has a whole rack to judge.',
  totalLost: '{name} lost {lost} in {count, plural, one {# judged turn} other {# judged turns}}.',
  biggestMisses: 'Biggest misses:',
  noMisses: 'No misses.',
  miss: 'Turn {turn}: {best} instead of {played}, {lost} lost',
  aboutLost:
    'Lost is in equity: the score plus the worth of the tiles kept. Once the bag\nis empty, it is in the final margin, by a short search.',
  partRack: '* The rack is only partly known, so only the scores of those tiles are compared.',
});
