// Turns a caller's options into the fixed facts of a game.
import type { EditionOptions } from '../../editions/edition';
import { GAME } from '../../messages/game-rules';
import { badArgument, requireInteger, requireName, type Tiles } from '../../support/arguments';
import { quote, ScrabbleError } from '../../support/errors';
import { subtractTiles } from '../../tiles/rack';
import { seedOrFresh, shuffled, shufflerFor } from '../../support/random';
import type { Dictionary } from '../../words/dictionary';
import { editionWith } from '../../words/dictionary-option';
import type { Json } from '../meta';
import { dealInto, restOfSet, type Start } from '../rules/position';
import {
  FEWEST_PLAYERS,
  MOST_PLAYERS,
  requireUnstalled,
  resolveRules,
  type Rules,
  type RulesName,
} from '../rules/rules';
import type { Setup } from './state';

/** Options of a {@link Game}. */
export interface GameOptions extends EditionOptions {
  /** Two to four names. The first player is dealt first, and starts. The default is two unnamed players. */
  players?: readonly string[];
  /** `'home'` (the default), `'tournament'`, or the home rules with some changed. */
  rules?: RulesName | Partial<Rules>;
  /** The words allowed; by default the built-in list. */
  dictionary?: Dictionary;
  /**
   * Any whole number. Games with the same seed and moves draw the same tiles. With none, the shuffles come from a
   * cryptographic source, so that no player can work the bag out.
   */
  seed?: number;
  /** The first tiles out of the bag, starting with the first player's rack. */
  drawOrder?: Tiles;
  /** Anything of your own to save with the game. */
  meta?: Json;
  /** What the clocks read, in milliseconds. The default is `Date.now`. */
  now?: () => number;
}

const unnamed = (count: number): string[] => Array.from({ length: count }, (_, seat) => `Player ${seat + 1}`);

export function requireNames(players: readonly string[] = unnamed(FEWEST_PLAYERS)): string[] {
  if (!Array.isArray(players)) throw badArgument('The players', 'an array of names', players);
  requireInteger(players.length, 'The number of players', FEWEST_PLAYERS, MOST_PLAYERS);
  return [...(players as string[])].map(requireName);
}

function requirePlayable(start: Start, names: readonly string[], rules: Rules): void {
  if (names.length !== start.racks.length)
    throw new ScrabbleError('BAD_INPUT', GAME.wrongPlayerCount({ count: start.racks.length, given: names.length }));
  requireUnstalled(start, rules);
}

/** With a `position`, the game goes on from there. */
export function createSetup(options: GameOptions, position?: Start): Setup {
  const { drawOrder = '', players = position && unnamed(position.racks.length) } = options;
  const names = requireNames(players);
  const edition = editionWith(options.edition, options.dictionary);
  const rules = resolveRules(edition, options.rules);
  const seed = seedOrFresh(options.seed);

  const chosen = edition.alphabet.require(drawOrder, 'drawOrder');
  if (position) requirePlayable(position, names, rules);
  const set = position
    ? restOfSet(edition, rules.blanks, position.cells, position.racks.flat())
    : edition.allTiles(rules.blanks);
  const [count, racks, { rackSize }] = [set.length, names.length, edition];
  if (!position && count < racks * rackSize)
    throw new ScrabbleError('BAD_INPUT', GAME.tooFewToDeal({ count, racks, rackSize }));
  const { left, missing } = subtractTiles(set, chosen);
  if (missing.length > 0)
    throw new ScrabbleError('BAD_INPUT', GAME.notInBag({ tiles: quote(edition.alphabet.write(missing)) }));
  const tiles = [...chosen, ...shuffled(left, shufflerFor(options.seed))];
  const secureShuffle = options.seed === undefined;
  const setup = { edition, names, rules, seed, secureShuffle, tiles, chosenTiles: chosen.length };
  if (!position) return setup;
  const { start, bag } = dealInto(edition, position, tiles);
  return { ...setup, start, tiles: bag, chosenTiles: Math.max(0, bag.length - left.length) };
}
