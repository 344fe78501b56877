// Why word study refuses something.
import { messages } from './message';

export const CARDS = messages('cards', {
  progressFile: 'progress file',
  notJson: 'This progress file is damaged: it is not JSON, or it was cut short.',
  otherFormat: 'This is not a progress file: its format is not "{format}".',
  newer:
    'This progress file is from a newer scrabble-kit: it has format version {version}, and this release reads up to {newest}.',
  damaged: 'This progress file is damaged',
  badField: 'This progress file is damaged: {field} is missing or not valid.',
  tooMany: 'A study holds at most {count, plural, one {# card} other {# cards}}.',
  tooManyWords: 'Give at most {count, plural, one {# word} other {# words}} at once.',
  otherLetters: 'These cards are for the {name} edition, whose letters are not those of {other}.',
  noCard: 'There is no card for {value}.',
  noAnswer: 'The tiles {value} make no word in this list.',
  notStored: "Your cards were not saved: this browser's storage is full or switched off.",
  locked: 'Another program is holding {path}. If none is running, delete {lock}.',
});
