// Editions that a file describes or names, and their word lists.
import { messages } from './message';

export const EDITIONS = messages('editions', {
  fileKind: 'description of an edition',
  notJson: 'An edition must be JSON: {cause}.',
  strayField: 'An edition has no field {field}. Its fields are {fields}.',
  badTile:
    "The edition's tiles include {tile}, but a tile is ? or up to {most} letters, each with one capital and one small form.",
  letterCount: "The edition's tiles must have 1 to {most} letters besides the blank, not {count}.",
  repeatedTile: "The edition's tiles include {tile} twice.",
  badFold: "The edition's fold cannot replace {text}.",
  boardSize: "The edition's board must have an odd number of rows from {least} to {most}, not {size}.",
  notSquare: "The edition's board must be square, but row {row} has {count} squares instead of {size}.",
  tooFewTiles: "The edition's tiles number {total}, which is too few to deal two racks of {rackSize}.",
  // These go into general.badArgument.
  field: "The edition's {path}",
  foldOf: "The edition's fold of {text}",
  boardRow: "The edition's board row {row}",
  anObjectLike: 'an object such as {example}',
  aTile: 'an object with a count and a value',
  ownTiles: 'made of its tiles',
  aBoard: 'a name or an array of rows',
  squareMarks: 'made of . d t q D T Q',
  aLine: 'a line of up to {most} characters',
  inSetting: 'In {name}',
  otherLetters:
    'The dictionary does not fit the {name} edition: it was made for the {other} edition, whose letters differ.',
  whichEdition: 'Say which edition it is (--edition).',
  noList:
    'The {name} edition has no built-in word list. Put one word on each line of a file, and add "--dictionary FILE". In code, pass {call} as the dictionary.',
  debianList:
    'The {name} edition has no built-in word list. On Debian, run "apt install {package}" and add "{flags}". In code, pass {call} as the dictionary.',
});

/** For each part of an edition that a record or a position can name. */
export const UNKNOWN_PART = messages('unknownPart', {
  whole: 'The edition {value} is not known.',
  variant: 'The kind of game {value} is not known.',
  board: 'The board {value} is not known.',
  tiles: 'The tile set {value} is not known.',
  bonus: 'The bingo bonus {value} is not known.',
});
