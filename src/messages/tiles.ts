// Tiles, racks and the words that they spell.
import { messages } from './message';

export const TILES = messages('tiles', {
  aToZ: 'A to Z',
  aRack: 'A rack',
  theTiles: 'The tiles',
  toExchange: 'The tiles to exchange',
  notLetters: '{what} must be single letters from {letters}, with ? for a blank, not {value}.',
  notTiles: '{what} must be tiles from {letters}, with ? for a blank, not {value}.',
  badWord: 'A word must be made of the letters {letters}, not {value}.',
  badPattern:
    'A pattern must be letters, with ? for any letter, * for any run of them and [AEIOU] for one of some, not {value}.',
  rackTooLarge: 'A rack holds at most {most} tiles, not {count}.',
  rackLacks: 'The rack has {lacking}.',
  noTile: 'no {tile}',
  noOtherTile: 'no other {tile}',
  noBlank: 'no blank',
  noOtherBlank: 'no other blank',
  bagTooSmall: 'Cannot exchange {count}: the bag has {left}.',
});
