// Refusals and notes that the page's worker gives about word lists and the finder.
import { messages } from '../message';

export const WORD_TOOLS = messages('page.wordTools', {
  noBuiltInList: 'This edition has no built-in word list. Add one to go on.',
  noListToJudge: 'This edition has no built-in word list. Add your own under Word lists.',
  listNotStored: "The list was not kept: this browser's storage is full or switched off.",
  tooManyBlanks: 'This edition has {count, plural, one {# blank} other {# blanks}}.',
  noLeaves: 'The leave values could not be downloaded.',
  onlyScores: '{cause} So these have only their scores.',
  onlyBest: 'Only the best {count, plural, one {# play} other {# plays}} were looked at.',
});
