// What this browser keeps of a hosted game: the token that holds its seat, and enough to list the game.
import type { GameView } from '../../../game/play/view';
import type { ChainView } from '../../../session/chain-view';
import type { ChatMessage, Update } from '../../../session/hosting';
import type { SeatedDuplicateView } from '../../../session/kinds/duplicate';
import { attempt, Slot } from '../local/storage';
import { addToList } from './keys';
import type { Pending } from './pending';

export interface UnsentSlip {
  round: number;
  draw?: string;
  move: unknown;
}

export interface Ticket {
  token?: string;
  invite?: string;
  /** A request to join that has had no answer yet. Its key makes a second try give the same seat. */
  joining?: { invite: string; name: string; key: string };
  /** An action that has had no answer yet. */
  pending?: Pending;
  /** In a duplicate room, the latest slip, until the server has answered it. */
  slip?: UnsentSlip;
  /** Only a duplicate room has one. Its `players` are then just this person. */
  room?: { host: string };
  startedAt?: number;
  players?: readonly { name: string; score?: number }[];
  isOver?: boolean;
  isYourTurn?: boolean;
  /** Whether the seat could not join the key, as when that has another seat in the game. */
  isApart?: boolean;
  /** Whether a seat is kept for this person, who has yet to accept it. */
  isInvited?: boolean;
  /** False while it waits for players. */
  hasBegun?: boolean;
  /** The mark of the key under which the server last listed the game. */
  listedFor?: string;
  /** Later messages are unread. */
  lastRead?: ChatMessage;
}

export function ticketFor(id: string): Ticket {
  return attempt(() => JSON.parse(new Slot('online', id).read() ?? '') as Ticket) ?? {};
}

export function updateTicket(id: string, changes: Ticket): void {
  const slot = new Slot('online', id);
  const [before, after] = [slot.read(), JSON.stringify({ ...ticketFor(id), ...changes })];
  if (after !== before) slot.write(after);
}

/** A room is listed by its host, and by this person's own score. The host, who is seat 0, has none. */
export function roomSummary(names: readonly (string | null)[], seat: number, score = 0): Ticket {
  return { room: { host: names[0] ?? '' }, players: seat === 0 ? [] : [{ name: names[seat] ?? '', score }] };
}

function roomStanding({ view, seats }: Update<SeatedDuplicateView>, seat: number): Ticket {
  const names = seats.map(({ name }) => name);
  return {
    ...roomSummary(names, seat, view?.standings.find(({ player }) => player === seat)?.total),
    isOver: view?.phase === 'over',
    isYourTurn: view?.phase === 'running' && view.isPlaying && !view.slip,
  };
}

/** Notes how a game stands, if this browser holds a seat in it. */
export function noteStanding(id: string, update: Update): void {
  const { view, seats, seat } = update as Update<GameView | ChainView>;
  const { token, startedAt = Date.now() } = ticketFor(id);
  if (!token || seat === null) return;
  if (update.kind === 'duplicate')
    return updateTicket(id, { ...roomStanding(update as Update<SeatedDuplicateView>, seat), startedAt });
  const isOver = Boolean(view?.result);
  updateTicket(id, {
    players: (view?.players ?? seats).map((player) => ({
      name: player.name ?? '…',
      score: 'score' in player ? player.score : undefined,
    })),
    startedAt,
    isOver,
    isYourTurn: view?.turn === seat && !isOver,
    isInvited: !seats[seat].isTaken,
    hasBegun: view !== null,
  });
}

/** Takes games off this person's list. The server is told as soon as it can be reached. */
export function forgetHosted(ids: readonly string[]): void {
  addToList('forgotten', ids);
  for (const id of ids) new Slot('online', id).remove();
}
