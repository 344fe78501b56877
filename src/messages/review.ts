// Why a game or a position cannot be reviewed or analysed.
import { messages } from './message';

export const REVIEW = messages('review', {
  emptyRack: 'The player to move has an empty rack.',
  noOtherTiles: 'The game is over: no one else has a tile.',
  onlyAcceptance: 'The last play ends the game. All that is left is to accept it or to challenge it.',
  ownRules: 'A game has its own rules. Other rules can be given only for a position.',
  unknownRack: 'The rack of the player to move is not known. Give it as the rack option.',
  someoneOut: 'The game is over: someone has gone out.',
  waitsForEnd: 'A review shows every rack, so it waits for the end of the game.',
  unfinished: 'This game was not played to its end.',
  noChoice: 'There was no choice to make on this turn.',
});
