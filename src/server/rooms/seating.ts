// Who sits where in a new hosted game, and in its rematch.
import { FEWEST_PLAYERS } from '../../game/rules/rules';
import type { HostedKind } from '../../session/hosting';
import { botName, nameUnlike } from '../../session/seats';
import { requireInteger, requireName, requireOneOf } from '../../support/arguments';
import { printable, ScrabbleError } from '../../support/errors';
import type { Seat } from '../store/saved-room';
import { hostingOf } from './hosted-games';

const OPEN_SEAT: Seat = { name: null, computer: null, isTaken: false, tokenHash: null };

/** The seats with a newcomer in one of them, under a name that nobody else has. */
export function seated(seats: readonly Seat[], place: number, newcomer: Partial<Seat>): Seat[] {
  const others = seats.map(({ name }) => name);
  const shown = printable(requireName(newcomer.name)).replaceAll('\u200b', '');
  const name = nameUnlike(requireName(shown).trim(), others);
  return seats.with(place, { ...OPEN_SEAT, ...newcomer, name, isTaken: true });
}

/** `computers` are the levels of the last seats, with null for any among them that is a person's. */
export function firstSeats(
  kind: HostedKind,
  count: unknown,
  computers: readonly unknown[],
  host: Partial<Seat>,
): Seat[] {
  const { mostSeats, levels } = hostingOf(kind);
  const length = requireInteger(count, 'seats', FEWEST_PLAYERS, mostSeats);
  const offset = length - computers.length;
  if (offset < 0 || (offset === 0 && computers[0] !== null))
    throw new ScrabbleError(
      'BAD_INPUT',
      `The first seat is yours, so ${length} seats leave room for ${length - 1} more.`,
    );
  return computers.reduce<Seat[]>(
    (seats, level, at) => {
      if (level === null) return seats;
      const computer = requireOneOf<string>(level, "A computer's level", levels);
      return seated(seats, offset + at, { name: botName(computer), computer });
    },
    seated(new Array<Seat>(length).fill(OPEN_SEAT), 0, host),
  );
}

/** The next player moves first. Each person keeps their token, and must take their seat again. */
export function rematchSeats([first, ...others]: readonly Seat[]): Seat[] {
  return [...others, first].map((seat) => ({ ...seat, isTaken: seat.computer !== null }));
}

export const namesOf = (seats: readonly Seat[]): string[] => seats.map(({ name }, at) => name ?? `Player ${at + 1}`);
