// What the terminal says about the files that a game is set up from.
import { labels, messages } from './message';

export const FILE_ERRORS = messages('terminalFileErrors', {
  read: 'Cannot read {path}: {cause}.',
  write: 'Cannot write {path}: {cause}.',
  create: 'Cannot create {path}: {cause}.',
  remove: 'Cannot remove {path}: {cause}.',
  brokenPlugIn: 'The plug-in {path} cannot be loaded: {cause}.',
  notARange: 'The plug-in {path} must export a range: an object with a name.',
  emptyPlugIn: 'The plug-in {path} has no words.',
  noPlugIns: '{path} has no *.range.wordchain.js file.',
  unknownRange: 'There is no range or file called {name}. The ranges are {names}.',
  unknownEdition: 'There is no edition or file called {name}. The editions are {names}.',
  columnWithoutList: '--column needs a word list. Give one with --dictionary.',
  listFromInput: 'A game needs its word list in a file.',
  sheetFromInput: "A game's plays come from standard input, so its sheet cannot.",
  positionFromInput: "A game's moves come from standard input, so its position cannot.",
});

export const FILE_NOTES = labels('terminalFileNotes', {
  standardInput: 'standard input',
  warning: 'Warning: {path}: {message}',
  plugIn: 'The plug-in {path}',
  listRange: 'The entries of {file}.',
  building: 'Building the word graph for {path}…',
  skipped: 'Skipped {count, plural, one {# entry} other {# entries}} of {path}: {examples}.',
  skippedMany: 'Skipped {count, plural, one {# entry} other {# entries}} of {path}: {examples}, …',
  skippedEntry: '{entry} on line {line} ({reason})',
  allBlanks:
    'Warning: Every tile on the board is in lower case, and so read as a blank worth nothing. Write other tiles in capitals.',
  manyBlanks:
    'Warning: {count} tiles on the board are in lower case, and so read as a blank worth nothing. Write other tiles in capitals.',
});

export const SAVE_ERRORS = messages('terminalSaveErrors', {
  game: 'This is a game that was played here. Carry it on with play --resume.',
  duplicate: 'This is a game of duplicate. Open it with duplicate --resume, or give it to puzzle, report or study.',
  scores: 'These are scores from a real board. Carry them on with keep --resume.',
  chain: 'This is a word chain. Carry it on in the page, with "Load a saved game".',
  noName: 'A saved game needs the name of a file.',
  holdsGame: '{path} already holds an unfinished game. Carry it on with --resume, or save to another file.',
  holdsOther: '{path} already holds something else. Move it, or save to another file.',
  noneUnfinished: 'There is no unfinished game in {path}.',
  listGone: 'This game was played with the word list {path}, which is gone. Give it with --dictionary.',
  ownList: 'This game was played with a word list of its own. Give it with --dictionary.',
  listChanged: 'The word list has changed since this game was saved. The words on the board stand.',
  otherEdition: 'This game was saved in the {edition} edition. Leave out --edition.',
  fixedTerms: 'A resumed game keeps its own players, rules and tiles. Leave those out.',
  needsClock: 'An increment or overtime needs a clock. Give one with --minutes.',
});
