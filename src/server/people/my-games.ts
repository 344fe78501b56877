// A person's games and notifications, by their key. There are no accounts, and the key itself is never stored.
import { SERVER } from '../../messages/server';
import type { MyGame } from '../../session/hosting';
import { ScrabbleError } from '../../support/errors';
import { LIMITS } from '../limits';
import { refusal } from '../refusal';
import type { Room } from '../rooms/room';
import { holderOf, withToken } from '../rooms/seating';
import { hashOf, personOf, tokenFrom } from '../secrets';
import { NOBODY, type People, type Subscription } from '../store/people';
import type { RoomFacts, Seat } from '../store/saved-room';
import { noticeFor } from './notices';
import { requireSubscription, type Push } from './push';

const waits = ({ isYourTurn, isInvited }: Pick<MyGame, 'isYourTurn' | 'isInvited'>): boolean => isYourTurn || isInvited;

const without = (ids: readonly string[], gone: readonly string[]): string[] => ids.filter((id) => !gone.includes(id));

export interface Rooms {
  room(id: string): Promise<Room>;
  /** A game as it stands now, if possible without opening it; null if it is gone or damaged. */
  factsOf(id: string): Promise<RoomFacts | null>;
}

export class MyGames {
  constructor(
    readonly rooms: Rooms,
    readonly people: People,
    readonly push: Push,
    readonly mostPeople: number,
  ) {}

  async list(key: string): Promise<MyGame[]> {
    const held = await this.#seatsOf(personOf(key));
    const games = held
      .filter(({ facts, seat }) => !facts.seats[seat].isRemoved)
      .map(async ({ facts, ...game }) => {
        const token = tokenFrom(key, game.id);
        // Someone else made this game, and could not know the token that this key would have in it.
        if (!facts.seats[game.seat].tokenHashes.includes(hashOf(token)))
          await (await this.rooms.room(game.id)).changeHolder(game.seat, (seat) => withToken(seat, token));
        return { ...game, token };
      });
    const rank = (game: MyGame): number => (waits(game) ? 0 : game.result ? 2 : 1);
    return (await Promise.all(games)).sort((a, b) => rank(a) - rank(b) || b.changedAt - a.changedAt);
  }

  /** Puts a game on a person's list. To make room, those that are gone or over leave it, oldest first. */
  async add(person: string | null, id: string): Promise<void> {
    if (person === null) return;
    const { games } = await this.people.read(person);
    const isFull = games.length >= LIMITS.gamesOfPerson && !games.includes(id);
    const facts = isFull ? await Promise.all(games.map((each) => this.rooms.factsOf(each))) : [];
    const spare = games[facts.findIndex((each) => !each || each.standing?.result)];
    if (isFull && !spare) throw new ScrabbleError('TOO_LARGE', SERVER.tooManyGames({ most: LIMITS.gamesOfPerson }));
    await this.people.change(person, (now) => ({
      games: without([...new Set([...now.games, id])], [spare]),
      forgotten: [...without(now.forgotten, [id]), ...(spare ? [spare] : [])].slice(-LIMITS.gamesOfPerson),
    }));
  }

  /** Gives a seat to a key, and resolves to that key's token for it. */
  async claim(id: string, seat: number, key: string): Promise<string> {
    const { token, person } = holderOf(id, key);
    await this.#move(id, seat, person, (held) => withToken(held, token));
    return token;
  }

  forget(key: string, ids: readonly string[]): Promise<void> {
    return this.people.change(personOf(key), ({ games, forgotten }) => ({
      games: without(games, ids),
      forgotten: [...forgotten, ...games.filter((id) => ids.includes(id))].slice(-LIMITS.gamesOfPerson),
    }));
  }

  /** The old key goes last, so that this can be sent again if it is cut short. */
  async replaceKey(key: string, newKey: string): Promise<void> {
    if (key === newKey) throw new ScrabbleError('BAD_INPUT', 'The new key must differ from the old one.');
    const old = personOf(key);
    // Another player may start a game with the old key's seat before that has moved.
    for (;;) {
      const { games, forgotten } = await this.people.read(old);
      const seats = await this.#seatsOf(old, [...forgotten, ...games]);
      if (seats.length === 0) return this.people.change(old, () => NOBODY);
      for (const { id, seat } of seats) {
        const { tokenHashes, person } = holderOf(id, newKey);
        await this.#move(id, seat, person, (held) => ({ ...held, tokenHashes }));
        if (forgotten.includes(id)) await this.forget(newKey, [id]);
      }
    }
  }

  /** Moves a seat to a person's list from whoever had it. */
  async #move(id: string, seat: number, person: string | null, change: (held: Seat) => Seat): Promise<void> {
    const room = await this.rooms.room(id);
    const earlier = room.facts.seats[seat].person;
    // One key gives one token in a game, so it cannot tell two seats apart.
    if (room.facts.seats.some((other, at) => at !== seat && other.person === person))
      throw refusal('SEAT_HELD', SERVER.seatHeld);
    await this.add(person, id);
    await room.changeHolder(seat, (held) => ({ ...change(held), person }));
    if (earlier === null || earlier === person) return;
    await this.people.change(earlier, ({ games, forgotten }) => ({
      games: without(games, [id]),
      forgotten: without(forgotten, [id]),
    }));
  }

  async subscribe(key: string, given: Subscription): Promise<void> {
    const subscription = requireSubscription(given);
    const [person, known] = [personOf(key), await this.people.ids()];
    if (known.length >= this.mostPeople && !known.includes(person)) throw refusal('SERVER_FULL', SERVER.tooManyPeople);
    await this.people.change(person, ({ subscriptions }) => ({
      subscriptions: [...subscriptions.filter(({ endpoint }) => endpoint !== given.endpoint), subscription].slice(
        -LIMITS.devices,
      ),
    }));
  }

  unsubscribe(person: string, endpoint: string): Promise<void> {
    return this.people.change(person, ({ subscriptions }) => ({
      subscriptions: subscriptions.filter((each) => each.endpoint !== endpoint),
    }));
  }

  /** Tells each person of a change, unless they are watching. Nothing waits for this. */
  notify(id: string, before: RoomFacts, after: RoomFacts, present: readonly number[]): Promise<unknown> {
    // A duplicate room's people are there already, and each round would send hundreds of notices.
    if (after.kind === 'duplicate') return Promise.resolve();
    const sends = after.seats.map(async ({ person }, seat) => {
      const notice = person && !present.includes(seat) && noticeFor(seat, before, after);
      if (!notice) return;
      const { games, subscriptions } = await this.people.read(person);
      if (subscriptions.length === 0 || !games.includes(id)) return;
      const waiting = (await this.#seatsOf(person)).filter(waits).length;
      const send = async (subscription: Subscription): Promise<void> => {
        if (await this.push.send(subscription, { id, ...notice, waiting }))
          await this.unsubscribe(person, subscription.endpoint);
      };
      await Promise.all(subscriptions.map(send));
    });
    return Promise.all(sends);
  }

  /** Clears the people who have not been seen since then, and have no game left. */
  async clearOld(before: number, isStored: (id: string) => boolean): Promise<void> {
    for (const id of await this.people.ids()) {
      if ((await this.people.changedAt(id)) >= before) continue;
      await this.people.change(id, ({ games, forgotten }) => ([...games, ...forgotten].some(isStored) ? {} : NOBODY));
    }
  }

  async #seatsOf(person: string, ids?: readonly string[]): Promise<(Omit<MyGame, 'token'> & { facts: RoomFacts })[]> {
    const games = ids ?? (await this.people.read(person)).games;
    const all = await Promise.all(games.map((id) => this.rooms.factsOf(id)));
    return all.flatMap((facts, at) => {
      const seat = facts?.seats.findIndex((each) => each.person === person) ?? -1;
      if (!facts || seat === -1) return [];
      const { kind, seats, standing, changedAt } = facts;
      return {
        id: games[at],
        kind,
        seat,
        players: seats.map(({ name }) => name),
        scores: standing?.scores ?? seats.map(() => 0),
        isYourTurn: standing?.toAct.includes(seat) ?? false,
        isInvited: !seats[seat].isTaken,
        hasBegun: standing !== null,
        result: standing?.result ?? null,
        changedAt,
        facts,
      };
    });
  }
}
