// A rematch, or another game at any time, for the people of a hosted game.
import { SERVER } from '../../messages/server';
import { refusal } from '../refusal';
import { newId } from '../secrets';
import type { Lobby } from './lobby';
import type { Room } from './room';
import { nextSeats, withToken } from './seating';

type Place = { id: string; seat: number };

/** It runs in the earlier room's own order of changes, so none of that game's keys is replaced meanwhile. */
async function addNext(lobby: Lobby, { facts }: Room, seat: number): Promise<string> {
  const { kind, edition, rules, dictionary } = facts;
  const id = newId();
  await lobby.add(id, { kind, edition, rules, dictionary, seats: nextSeats(facts.seats, seat), inviteHash: null });
  return id;
}

async function sitIn(lobby: Lobby, id: string, earlier: Room, earlierSeat: number, token: string): Promise<Place> {
  const { length } = earlier.facts.seats;
  const [next, seat] = [await lobby.room(id), (earlierSeat + length - 1) % length];
  // The token may be newer than the offer.
  await next.changeHolder(seat, (held) => withToken(held, token));
  await next.accept(seat);
  await lobby.myGames.add(next.facts.seats[seat].person, id);
  return { id, seat };
}

/** Offers a rematch, or accepts one. */
export async function rematch(lobby: Lobby, room: Room, seat: number, token: string): Promise<Place> {
  return sitIn(lobby, await room.rematch(() => addNext(lobby, room, seat)), room, seat, token);
}

/** Offers a game with the same people and terms. An offer that is still open is taken up, and not made again. */
export async function another(lobby: Lobby, room: Room, seat: number, token: string): Promise<Place> {
  if (!room.facts.standing) throw refusal('NOT_STARTED', SERVER.notStarted);
  const id = await room.another(async (last) =>
    last !== null && (await lobby.factsOf(last))?.standing === null ? last : addNext(lobby, room, seat),
  );
  return sitIn(lobby, id, room, seat, token);
}
