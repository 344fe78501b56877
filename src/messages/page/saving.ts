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
  rounds: '{count, plural, one {# round} other {# rounds}}',
  andOthers: '{names} and {count} more',
  inProgress: 'in progress',
  damaged: 'A damaged save',
  cannotBeOpened: '{kind}, which cannot be opened',
  download: 'Download',
  downloadGame: 'Download {title}',
  delete: 'Delete',
  deleteGame: 'Delete {title}',
  confirmDelete: 'Delete {title} for good?',
  staysOnServer: 'A game with friends leaves your list, but stays on the server for the others.',
  load: 'Load a saved game or backup',
  loaded: 'Loaded {name}.',
  hereAlready: 'The game in {name} is here already.',
  confirmDownload: 'Download a game that is not over?',
  showsRacks: "The file shows every player's tiles, and the order of the bag, to whoever opens it.",
  yourTurn: 'Your turn',
  turnOf: "{name}'s turn",
  roomOf: 'Duplicate, hosted by {name}',
  yourRoom: 'Your room',
  theirTurn: 'Their turn',
  invited: 'You are invited',
  notBegun: 'Waiting for players',
  moreWaiting: '{count, plural, one {# more game waits} other {# more games wait}} for you',
  moreUnfinished: '{count, plural, one {# more game} other {# more games}} in progress',
  finishedGames: '{count, plural, one {# finished game} other {# finished games}}',
  select: 'Select games',
  selectAll: 'Select all',
  selectFinished: 'Select the finished',
  deleteSelected: 'Delete {count, plural, one {# game} other {# games}}',
  confirmDeleteSelected: 'Delete {count, plural, one {# game} other {# games}} for good?',
  someUnfinished: '{count, plural, one {# of them is} other {# of them are}} not finished.',
});

export const BACKUP_TEXT = labels('page.backup', {
  backUp: 'Back up everything',
  question: 'Download a backup?',
  about:
    'One file holds all your games, word finder positions, word lists, study cards and settings. Load it in any browser to get them back.',
  warning:
    'Keep it to yourself. Whoever has it can see every rack in the games on this device, and can see your tiles and play as you in your games with friends, even those that you start later.',
  download: 'Download the backup',
  fileKind: 'saved game or backup',
  positionsLoaded: 'The word finder has {count, plural, one {# new position} other {# new positions}}.',
  cardsLoaded: '{count, plural, one {# study card is} other {# study cards are}} new or changed.',
  tooLarge: 'The backup would be over {megabytes} MB, which is too large to load. Remove a word list, and try again.',
  listsUnread: 'This browser could not read your word lists, so no backup was made.',
  cardsUnread: 'This browser could not read your word study cards, so no backup was made.',
  damaged: 'This backup is damaged, so nothing was loaded: {cause}',
  cutShort: 'it is not JSON, or it was cut short.',
  badField: '{field} is missing or not valid.',
  badGame: 'game {number} cannot be opened. {cause}',
  badPosition: 'position {number} cannot be opened. {cause}',
  badList: 'the word list {name} is not whole.',
  newer:
    'This backup is from a newer scrabble-kit: it has format version {version}, and this release reads up to {newest}.',
  noRoom:
    "This browser's storage is full or switched off, so nothing was loaded. Delete some games or word lists, and try again.",
  loaded:
    'Loaded {name}: {games, plural, one {# new game} other {# new games}} and {lists, plural, one {# new word list} other {# new word lists}}.',
  keptBoth: '{count, plural, one {# game differs} other {# games differ}} from the copy here, so you now have both.',
  keptSeats: 'In {count, plural, one {# game} other {# games}} with friends, this browser keeps the seat that it had.',
  otherServer:
    'Your games with friends were left out, because they belong to {origin}. Load the backup there to get them.',
});

export const KIND_NAMES = labels('page.kind', {
  game: 'Board game',
  chain: 'Word chain',
  scores: 'Score sheet',
  duplicate: 'Duplicate',
  online: 'With friends',
  record: 'Record',
});
