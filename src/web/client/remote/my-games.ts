// Keeps this browser's tickets the same as the server's list of the person's games. Each step is safe to repeat, and
// is noted in storage until it is answered, so a round that fails is simply made again.
import { ONLINE_TEXT } from '../../../messages/page/online';
import type { MyGame, Update } from '../../../session/hosting';
import { allSlots, onStorageChange } from '../local/storage';
import { dropFromList, isKey, markOf, newKey, ownKey, readList, readNote, writeNote } from './keys';
import { currentSubscription, subscribeKey, unsubscribeKey } from './push';
import { call, Refused, SHARED_ADDRESS, type CallOptions } from './requests';
import { noteStanding, roomSummary, ticketFor, updateTicket, type Ticket } from './tickets';

const VISIBLE_MS = 10_000;
const HIDDEN_MS = 60_000;
const MOST_TO_FORGET = 500;
/** Refusals about one game, which must not hold up the others. */
const FINAL = ['NOT_FOUND', 'BAD_TOKEN', 'SERVER_ERROR', 'TOO_LARGE', 'SEAT_HELD', 'REMOVED'];

/** The tokens that this visit has offered to a key already. */
const claimed = new Set<string>();
/** When to ask again about each game that has left the list. */
const nextLookAt = new Map<string, number>();
let subscribedKey = '';

const heldTickets = (): Map<string, Ticket> =>
  new Map(
    allSlots()
      .flatMap(({ kind, id }): [string, Ticket][] => (kind === 'online' ? [[id, ticketFor(id)]] : []))
      .filter(([, { token }]) => token),
  );

async function gamesOf(key: string): Promise<MyGame[]> {
  return (await call<{ games: MyGame[] }>('', { area: 'my-games', token: key })).games;
}

/** Resolves to null if the game is gone, or the token has ended. */
function callSeat<Answer>(path: string, options: CallOptions): Promise<Answer | null> {
  return call<Answer>(path, options).catch((error: Error) =>
    error instanceof Refused && FINAL.includes(error.code) ? null : Promise.reject(error),
  );
}

async function claim(id: string, token: string | undefined, key: string): Promise<boolean> {
  return (await callSeat(`/${id}/claim`, { token, body: { key } })) !== null;
}

async function finishReplacing(): Promise<void> {
  const next = readNote('next-key');
  if (!next) return;
  if (next !== ownKey()) await call('/key', { area: 'my-games', token: ownKey(), body: { key: next } });
  // Another tab may have finished it, or taken a device's key.
  if (readNote('next-key') !== next) return;
  writeNote('key', next);
  writeNote('next-key', undefined);
}

async function mergeOtherKeys(key: string): Promise<void> {
  for (const other of readList('other-keys')) {
    if (other !== key && isKey(other)) {
      for (const game of await gamesOf(other)) {
        const isClaimed = await claim(game.id, game.token, key);
        const { token = game.token } = ticketFor(game.id);
        // A seat that cannot join the key stays in this browser, unless that has the game's other seat.
        if (readList('forgotten').includes(game.id) || (!isClaimed && token !== game.token)) continue;
        updateTicket(game.id, {
          token: game.token,
          ...summaryOf(game),
          ...(!isClaimed && { isApart: true, listedFor: markOf(key) }),
        });
      }
      const subscription = await currentSubscription().catch(() => null);
      if (subscription) await unsubscribeKey(other, subscription);
    }
    dropFromList('other-keys', [other]);
  }
}

async function sendForgotten(key: string): Promise<void> {
  for (let batch; (batch = readList('forgotten').slice(0, MOST_TO_FORGET)).length > 0;) {
    // A game may have been joined again since, or come back in a backup.
    const ids = batch.filter((id) => !ticketFor(id).token);
    if (ids.length > 0) await call('/forget', { area: 'my-games', token: key, body: { ids } });
    dropFromList('forgotten', batch);
  }
}

function summaryOf(game: MyGame): Ticket {
  const { id, kind, seat, players, scores, result, isYourTurn, isInvited, hasBegun, changedAt } = game;
  return {
    players: players.map((name, seat) => ({ name: name ?? '…', score: hasBegun ? scores[seat] : undefined })),
    startedAt: ticketFor(id).startedAt ?? changedAt,
    isOver: result !== null,
    isYourTurn,
    isInvited,
    hasBegun,
    // Between rounds it is always the host's turn, which is no reason to call them back.
    ...(kind === 'duplicate' && { ...roomSummary(players, seat, scores[seat]), isYourTurn: isYourTurn && seat !== 0 }),
  };
}

/** Resolves to the tickets that the list lacks. */
async function copyList(key: string): Promise<Map<string, Ticket>> {
  const before = heldTickets();
  const games = await gamesOf(key);
  if (key !== ownKey() || readNote('next-key')) return new Map();
  const forgotten = readList('forgotten');
  for (const game of games) {
    const [was, now] = [before.get(game.id), ticketFor(game.id)];
    if (now.isApart) continue;
    before.delete(game.id);
    if (forgotten.includes(game.id) || (was && !now.token)) continue;
    // An open game may have heard something newer while the list was on its way.
    const isOvertaken = was?.players && JSON.stringify(was) !== JSON.stringify(now);
    updateTicket(game.id, { token: game.token, listedFor: markOf(key), ...(!isOvertaken && summaryOf(game)) });
  }
  return before;
}

/**
 * A game leaves the list when another device deletes it, or takes it to another key, as loading a backup does. It
 * stays on this one for as long as its token holds, and is not claimed back, or two devices would fight over it.
 */
async function lookUp(id: string): Promise<void> {
  const { token, players } = ticketFor(id);
  if (!players || Date.now() < (nextLookAt.get(id) ?? 0)) return;
  const update = await callSeat<Update>(`/${id}`, { token });
  if (ticketFor(id).token !== token) return;
  // A ticket without players is not shown.
  if (update) noteStanding(id, update);
  else updateTicket(id, { players: undefined, isYourTurn: false, isInvited: false });
  nextLookAt.set(id, ticketFor(id).isOver ? Infinity : Date.now() + HIDDEN_MS);
}

/** Resolves to whether any of the seats has joined the key. */
async function settleUnlisted(tickets: Map<string, Ticket>, key: string): Promise<boolean> {
  let hasJoined = false;
  for (const [id, { token, listedFor, players }] of tickets) {
    if (listedFor === markOf(key)) await lookUp(id);
    else if ((players || !listedFor) && !claimed.has(key + id + token)) {
      if (await claim(id, token, key)) hasJoined = true;
      else if (ticketFor(id).token) updateTicket(id, { isYourTurn: false, isInvited: false });
      claimed.add(key + id + token);
    }
  }
  return hasJoined;
}

/** A subscription belongs to a key, and must follow when that changes. */
async function renewSubscription(key: string): Promise<void> {
  const subscription = key === subscribedKey ? null : await currentSubscription();
  if (subscription) await subscribeKey(key, subscription);
  subscribedKey = key;
}

async function round(): Promise<void> {
  if (!readNote('key') && readList('other-keys').length === 0 && heldTickets().size === 0) return;
  await finishReplacing();
  const key = ownKey();
  await mergeOtherKeys(key);
  await sendForgotten(key);
  if (await settleUnlisted(await copyList(key), key)) await copyList(key);
  await renewSubscription(key).catch(() => {});
}

let running: Promise<void> = Promise.resolve();
let queued: Promise<void> | null = null;

/** Settles after a round that began after the call. Rounds never overlap. */
export function refreshMyGames(): Promise<void> {
  return (queued ??= running.then(() => {
    queued = null;
    const result = round();
    running = result.catch(() => {});
    return result;
  }));
}

/** For when nobody waits for the answer. The next round makes up for a failure. */
export function refreshSoon(): void {
  refreshMyGames().catch(() => {});
}

/** The new key is stored before it is sent, so that a lost answer cannot lock its owner out. */
export async function replaceKey(): Promise<void> {
  // Only the key's own seats move to the new one, so any that another key has taken are claimed back first.
  await refreshMyGames();
  for (const [id, { token, isApart }] of heldTickets()) if (!isApart) await claim(id, token, ownKey());
  if (!writeNote('next-key', readNote('next-key') ?? newKey())) {
    writeNote('next-key', undefined);
    throw new Error(ONLINE_TEXT.keyNotStored);
  }
  await refreshMyGames();
}

export function keepMyGamesCurrent(): void {
  if (SHARED_ADDRESS === undefined) return;
  let timer: ReturnType<typeof setTimeout>;
  const refresh = (): void => {
    clearTimeout(timer);
    timer = setTimeout(refresh, document.hidden ? HIDDEN_MS : VISIBLE_MS);
    if (navigator.onLine) refreshSoon();
  };
  document.addEventListener('visibilitychange', () => document.hidden || refresh());
  addEventListener('online', refresh);
  addEventListener('hashchange', refresh);
  let lastChores = '';
  onStorageChange(() => {
    const chores = [...readList('forgotten'), ...readList('other-keys')].join();
    if (chores && chores !== lastChores) refresh();
    lastChores = chores;
  });
  refresh();
}
