// Turns a caller's options into the fixed facts of a game.
import type { EditionOptions } from '../editions/edition';
import { badArgument, requireInteger, requireName, type Tiles } from '../support/arguments';
import { quote, ScrabbleError } from '../support/errors';
import { subtractTiles } from '../tiles/rack';
import { createRandom, seedOrFresh, shuffled } from '../support/random';
import { editionWith, type Dictionary } from '../words/dictionary';
import type { Json } from './meta';
import { resolveRules, type Rules, type RulesName } from './rules';
import type { Setup } from './state';

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 4;

/** Options of a {@link Game}. */
export interface GameOptions extends EditionOptions {
  /** Two to four names. The first player is dealt first, and starts. The default is two unnamed players. */
  players?: readonly string[];
  /** `'home'` (the default), `'tournament'`, or the home rules with some changed. */
  rules?: RulesName | Partial<Rules>;
  /** The words allowed; by default the built-in list. */
  dictionary?: Dictionary;
  /** Any whole number. Games with the same seed and moves draw the same tiles. */
  seed?: number;
  /** The first tiles out of the bag, starting with the first player's rack. */
  drawOrder?: Tiles;
  /** Anything of your own to save with the game. */
  meta?: Json;
  /** What the clocks read, in milliseconds. The default is `Date.now`. */
  now?: () => number;
}

export function requireNames(players: readonly string[] = ['Player 1', 'Player 2']): string[] {
  if (!Array.isArray(players)) throw badArgument('The players', 'an array of names', players);
  requireInteger(players.length, 'The number of players', FEWEST_PLAYERS, MOST_PLAYERS);
  return [...(players as string[])].map(requireName);
}

export function createSetup(options: GameOptions): Setup {
  const { drawOrder = '' } = options;
  const names = requireNames(options.players);
  const edition = editionWith(options.edition, options.dictionary);
  const rules = resolveRules(edition, options.rules);
  const seed = seedOrFresh(options.seed);

  const chosen = edition.alphabet.require(drawOrder, 'drawOrder');
  const tiles = edition.allTiles(rules.blanks);
  if (tiles.length < names.length * edition.rackSize) {
    throw new ScrabbleError(
      'BAD_INPUT',
      `The edition's tiles number ${tiles.length}, which is too few to deal ${names.length} racks of ${edition.rackSize}.`,
    );
  }
  const { left, missing } = subtractTiles(tiles, chosen);
  if (missing.length > 0) {
    throw new ScrabbleError(
      'BAD_INPUT',
      `The tiles to draw include more than the bag has: ${quote(edition.alphabet.write(missing))}.`,
    );
  }
  return {
    edition,
    names,
    rules,
    seed,
    tiles: [...chosen, ...shuffled(left, createRandom(seed))],
    chosenTiles: chosen.length,
  };
}
