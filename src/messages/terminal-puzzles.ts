// What players read in the terminal's puzzles.
import { labels } from './message';

export const PUZZLE_LINES = labels('terminal.puzzles', {
  prompt: 'Your move> ',
  help: 'Type a move ("8H WORD" across, "H8 WORD" down), "hint", "answer" or "quit".',
  rack: 'Your rack: {tiles}',
  theirRack: 'Their rack: {tiles}',
  scores: 'Score: {scores}',
  bag: 'In the bag: {count}',
  daily: 'The puzzle of {day}',
  fresh: 'Puzzle {seed}. The same options with --seed {seed} repeat it.',
  fromFile: 'Puzzle {number}, from {path}',
  another: 'Another?',
  noMore: 'There are no more puzzles in these games.',
  none: 'No turn in these games makes a puzzle.',
  noSuchPlayer: 'Nobody in these games is called {name}.',
  skipped: 'Skipped: {cause}',
  playerNeedsFiles: '--player needs the files or folders of your games.',
  notWithFiles: 'Puzzles from files cannot have --daily, --seed or --position.',
  gamesFromInput: 'Your moves come from standard input, so the games cannot.',
});
