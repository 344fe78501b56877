// Who is in a game of duplicate.
import { DUPLICATE } from '../../messages/duplicate';
import { badArgument, requireInteger, requireName } from '../../support/arguments';
import { ScrabbleError } from '../../support/errors';
import { MOST_IN_DUPLICATE } from './rules';
import type { DuplicateState, Entrant } from './state';

/** Those who were removed keep their numbers, so this bounds the size of a save. */
export const MOST_ENTRANTS = 2 * MOST_IN_DUPLICATE;

export function requireRoomFor(players: readonly Entrant[]): readonly Entrant[] {
  if (players.filter(({ isPlaying }) => isPlaying).length > MOST_IN_DUPLICATE)
    throw new ScrabbleError('BAD_INPUT', DUPLICATE.full({ most: MOST_IN_DUPLICATE }));
  if (players.length > MOST_ENTRANTS)
    throw new ScrabbleError('BAD_INPUT', DUPLICATE.tooManyJoined({ most: MOST_ENTRANTS }));
  return players;
}

export const entrant = (name: unknown, isPlaying = true): Entrant => ({ name: requireName(name), isPlaying });

export function entrantsNamed(names: readonly string[]): readonly Entrant[] {
  if (!Array.isArray(names) || names.length === 0) throw badArgument('The players', 'an array of names', names);
  return requireRoomFor(Array.from(names, (name) => entrant(name)));
}

export const requirePlayer = ({ players }: DuplicateState, player: unknown): number =>
  requireInteger(player, 'The player', 0, players.length - 1);

export function requirePlaying(state: DuplicateState, player: unknown): number {
  const { name, isPlaying } = state.players[requirePlayer(state, player)];
  if (!isPlaying) throw new ScrabbleError('BAD_INPUT', DUPLICATE.notPlaying({ name }));
  return player as number;
}

/** The open round's slips, with one player's changed. */
export function slipsWith<Slip>(
  { players, slips }: { players: readonly unknown[]; slips: readonly (Slip | null)[] },
  player: number,
  slip: Slip | null,
): (Slip | null)[] {
  return players.map((_, at) => (at === player ? slip : (slips[at] ?? null)));
}
