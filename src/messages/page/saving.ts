// Games that are kept in the browser.
import { labels } from '../message';

export const SAVING_TEXT = labels('page.saving', {
  notSaved:
    "Not saved: this browser's storage is full or switched off. Delete other games to make room, or this one will be lost when you close or reload the page.",
  notSavedInList: 'Not saved: storage is full or switched off',
  deleted: 'This game was deleted in another tab.',
  overtaken: 'This game moved on in another tab, and is now up to date here.',
  takenOver: 'This word chain is now being played in another tab. Reload to bring it back here.',
  goOnWith: 'Go on with {list}',
  yourGames: 'Your games',
  noGames: 'Each game is kept in this browser as you play.',
  inEdition: '{kind} ({edition})',
  moves: '{count, plural, one {# move} other {# moves}}',
  words: '{count, plural, one {# word} other {# words}}',
  finished: 'finished',
  inProgress: 'in progress',
  damaged: 'A damaged save',
  cannotBeOpened: '{kind}, which cannot be opened',
  download: 'Download',
  downloadGame: 'Download {title}',
  delete: 'Delete',
  deleteGame: 'Delete {title}',
  confirmDelete: 'Delete {title} for good?',
  staysOnServer: 'It stays on the server, but you cannot take your seat again.',
  load: 'Load a saved game',
  loaded: 'Loaded {name}.',
  hereAlready: 'The game in {name} is here already.',
});

export const KIND_NAMES = labels('page.kind', {
  game: 'Board game',
  chain: 'Word chain',
  scores: 'Score sheet',
  online: 'With friends',
});
