// Who sits where in a new hosted game, and in its rematch.
import { FEWEST_PLAYERS } from '../../game/rules/rules';
import type { HostedKind } from '../../session/hosting';
import { botName, nameUnlike } from '../../session/seats';
import { requireInteger, requireName, requireOneOf } from '../../support/arguments';
import { printable, ScrabbleError } from '../../support/errors';
import { hashOf, newToken, personOf, tokenFrom } from '../secrets';
import type { Seat } from '../store/saved-room';
import { hostingOf } from './hosted-games';

const OPEN_SEAT: Seat = { name: null, computer: null, isTaken: false, tokenHashes: [], person: null };

/** A newcomer's seat, under a name that none of the others has. */
export function seatBeside(others: readonly Seat[], newcomer: Partial<Seat>): Seat & { name: string } {
  const taken = others.map(({ name }) => name);
  const shown = printable(requireName(newcomer.name)).replaceAll('\u200b', '');
  return { ...OPEN_SEAT, ...newcomer, name: nameUnlike(requireName(shown).trim(), taken), isTaken: true };
}

/** The seats with a newcomer in one of them. */
export function seated(seats: readonly Seat[], place: number, newcomer: Partial<Seat>): Seat[] {
  return seats.with(place, seatBeside(seats, newcomer));
}

/** `computers` are the levels of the last seats, with null for any among them that is a person's. */
export function firstSeats(
  kind: HostedKind,
  count: unknown,
  computers: readonly unknown[],
  host: Partial<Seat>,
): Seat[] {
  if (kind === 'duplicate') {
    if (count === undefined && computers.length === 0) return [seatBeside([], host)];
    throw new ScrabbleError('BAD_INPUT', 'A duplicate room takes no seats or computers. It seats whoever joins.');
  }
  const { mostSeats, levels } = hostingOf(kind);
  const length = requireInteger(count === undefined ? FEWEST_PLAYERS : count, 'seats', FEWEST_PLAYERS, mostSeats);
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

/** The seats of the same people's next game, which the next player begins. Each keeps their tokens, but must accept. */
export function nextSeats(seats: readonly Seat[], asker: number): Seat[] {
  const [first, ...others] = seats.map((seat, at) => ({ ...seat, isTaken: at === asker || seat.computer !== null }));
  return [...others, first];
}

export const namesOf = (seats: readonly Seat[]): string[] => seats.map(({ name }, at) => name ?? `Player ${at + 1}`);

/** Each game with the same people adds one, so only the latest are kept. */
const MOST_TOKENS = 4;

export function withToken(seat: Seat, token: string): Seat {
  const hash = hashOf(token);
  return { ...seat, tokenHashes: [...seat.tokenHashes.filter((other) => other !== hash), hash].slice(-MOST_TOKENS) };
}

/** Whoever takes a seat: their token, and the id of their key if they gave one. */
export function holderOf(
  id: string,
  key: string | undefined,
): Pick<Seat, 'tokenHashes' | 'person'> & { token: string } {
  const token = key === undefined ? newToken() : tokenFrom(key, id);
  return { token, tokenHashes: [hashOf(token)], person: key === undefined ? null : personOf(key) };
}
