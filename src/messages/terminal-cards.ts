// What the terminal says at the cards.
import { labels } from './message';

export const STUDY = labels('terminalCards', {
  added: 'Added {count, plural, one {# card} other {# cards}}.',
  removed: 'Removed {count, plural, one {# card} other {# cards}}. A card that you add again has its history back.',
  removeWhat: 'Say which cards to remove: give words, a --list, a --file or a search.',
  searchAlone:
    'A search looks through the whole word list, so it cannot narrow words, a --list, a --file or --missed. Give it alone.',
  missedAndPlayer: 'Give --missed and --player together: whose misses, and in which games.',
  merged: 'Merged {path}: {count, plural, one {# card is} other {# cards are}} new or changed.',
  skipped: 'Left out {count, plural, one {# entry that makes} other {# entries that make}} no word here: {examples}.',
  badGame: 'Skipped: {message}',
  otherEdition: 'Skipped {path}, which is in the {edition} edition. Add its words with --edition.',
  noSuchPlayer: 'Nobody called {name} played in those games.',
  nothingFound: 'No words were found.',
  noCards: 'You have no cards yet. Start with: {program} study --list twos',
  standing:
    '{size, plural, one {# card} other {# cards}}, {due, plural, one {#} other {#}} due. Progress is saved in {path}',
  instructions: 'Type the words that use all the tiles. An empty line gives up, and Ctrl-D stops.',
  question: '{tiles}   {count, plural, one {# word} other {# words}}   ({left, plural, one {#} other {#}} due)',
  prompt: '{found}/{count}> ',
  slip: '{word} is not made of these tiles.',
  notAWord: '{word} is not a word.',
  right: 'Right.',
  missed: 'Not yet. This card comes back in a few minutes.',
  removedMeanwhile: 'Another run has removed this card, so the answer does not count.',
  missedMark: 'missed',
  summary: '{right} right of {count}.',
  noneDue: 'No cards are due now.',
  restDue: 'Those are done. {count, plural, one {# other card is} other {# other cards are}} due.',
});
