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
