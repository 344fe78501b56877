import { Duplicate } from '../../game/duplicate/duplicate';
import { badArgument, isObject, requireName, requireOptions } from '../../support/arguments';
import { wordSetOf } from '../../words/dictionary-option';
import { figuresOf, type Played, type ReportOptions } from './seats';
import { topsIn } from './tops';
import { Totals, type Report } from './totals';

/** Returns whether the game has any of the players wanted. */
export function addGame(totals: Totals, index: number, game: Played, options: ReportOptions): boolean {
  if (game instanceof Duplicate) {
    const players = topsIn(game, index, options.player);
    for (const { name, tops } of players) totals.addDuplicate(name, tops);
    return players.length > 0;
  }
  const seats = figuresOf(game, options);
  totals.add(index, seats);
  return seats.length > 0;
}

/**
 * Each player's results over many games, with their bingos and what their turns lost, as {@link review} judges them.
 * A turn whose rack is not known is counted, and not judged. No game is kept, so a generator can supply any number.
 * Games of duplicate are totalled apart, in each player's `duplicate`.
 *
 * @throws `BAD_INPUT` for a bad option, or for anything but a list of games, scorekeepers and records.
 */
export function report(games: Iterable<Played>, options: ReportOptions = {}): Report {
  const { player, dictionary } = requireOptions(options);
  if (player !== undefined) requireName(player);
  if (dictionary !== undefined) wordSetOf(dictionary);
  const given: unknown = games;
  if (!Array.isArray(given) && !(isObject(given) && Symbol.iterator in given))
    throw badArgument('The games', 'an array of games or records', games);
  const totals = new Totals(player);
  let index = 0;
  for (const game of games) addGame(totals, index++, game, { player, dictionary });
  return totals.toReport();
}
