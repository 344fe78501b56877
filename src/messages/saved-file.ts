// Why a save cannot be opened.
import { messages } from './message';

export const SAVED = messages('saved', {
  fileKind: 'saved game',
  needsList: 'This game was played with its own list of {size} words. Give that dictionary to open it.',
  damagedBy: 'This saved game is damaged: {cause}.',
  notJson: 'it is not JSON',
  cutShort: 'it is not JSON, or it was cut short',
  otherFormat: 'This is not a saved game: its format is not "{format}".',
  newer:
    'This saved game is from a newer scrabble-kit: it has format version {version}, and this release reads up to {newest}.',
  someField: 'a field',
  missing: '{field} is missing',
  invalid: '{field} is not valid',
  damaged: 'This saved game is damaged',
  impossible: 'This saved game is impossible',
  tooSlow: 'It took more time than the player had.',
  wrongBag: 'The bag after it has the wrong tiles.',
  wrongScore: 'It scores {score}, not {saved}.',
  foreignTiles: 'tiles has some that the {edition} edition lacks',
  tilesMissing: 'some of its tiles are missing',
  impossibleMove: 'Move {number} of this saved game is impossible',
  wrongPlayer: 'the score or rack of player {number} does not follow from the moves',
  impossibleEntry: 'Entry {number} of this saved game is impossible',
  wrongTotal: 'the score of player {number} does not follow from the entries',
  needsRange: 'This chain was played in the range {name}. Give that range to open it.',
  needsScoring: 'This chain was scored by a function. Give that scoring to open it.',
  unknownPlayer: 'it refers to a player who is not in it',
  badWord: 'a word is repeated or empty',
  wrongWordScore: "a word's score is wrong",
  wrongTurn: 'its turn or result does not fit its players',
});
