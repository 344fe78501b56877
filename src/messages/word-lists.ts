// Reading a word list: refusals, warnings, and why an entry was skipped.
import { labels, messages } from './message';

export const LISTS = messages('lists', {
  fileKind: 'word list',
  whichColumn:
    'Line {line}, {text}, has several words. Which column is the list? Give its heading, or else its number (--column).',
  phrases:
    'Line {line}, {text}, has several words. Put # before each line that is a phrase. Choosing column 1 (--column) would take the first word of every line.',
  maybeTitle:
    'Line {line}, {text}, may be a word or a title. Write it like the rest, put # before it, or name it as a heading (--column).',
  maybeHeadings:
    'Line {line}, {text}, may be a word or a row of headings. Give the heading of the column, or else its number (--column).',
  maybeNote: 'Line {line}, {text}, may hold a word or a note. Put # before a note, or choose a column (--column).',
  maybeTotals: 'Line {line}, {text}, may be a row of totals. Remove it, or move it up.',
  maybeHunspell:
    'Line {line}, {text}, may be a title or the size of a Hunspell dictionary. Put # before a title, or correct the size.',
  maybeNumber:
    'Line {line}, {text}, may have a number, or a digit for a tile. Put # before it, or write the tile in brackets, as in [CH].',
  mixedDigits:
    'Line {line}, {text}, may have a digit for a tile, but line {otherLine}, {other}, spells one out. Write both one way.',
  extraCells: 'Line {line}, {text}, has more cells than there are headings.',
  noSuchHeading: 'No column has the heading {heading}.',
  badColumn: 'The column must be a heading, or a number from 1 up, not {value}.',
  emptyColumn: 'There is nothing in column {column}.',
  badJson: 'This list starts like JSON but is not valid JSON.',
  notStrings: 'A list in JSON must be an array of strings, such as ["cat", "dog"].',
  noWords: 'This word list has no words. Write one on each line, of {shortest} to {longest} letters.',
});

export const LIST_NOTES = labels('listNotes', {
  hunspell: 'This is a Hunspell dictionary. Its endings are not expanded, so it gives only the stems.',
  digits: 'Digits were read as tiles: {entry} is {word}.',
  merged: 'Dropping accents merged {count, plural, one {# entry} other {# entries}} with another: {entry} is {word}.',
  heading: 'a title or heading',
  emptyCell: 'no word in its column',
  noTile: 'no tile for {letter}',
  notLetters: 'not only letters',
  tooShort: 'a single letter',
  tooLong: 'longer than {size} letters',
});
