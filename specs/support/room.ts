// A duplicate room on a running server.
import type { Host } from './host';

export const keyOf = (name: string) => name.replaceAll(' ', '_').padEnd(32, '-');
export const outcome = ({ status, code }: { status: number; code?: string }) => `${status} ${code ?? 'OK'}`;

export const SHEET = [
  { rack: 'RETAINS', top: '8D RETAINS' },
  { rack: 'DOGLUMP', top: 'D7 DRUM' },
];

/** The host has seat 0 and the key of "Host", and each player the key of their name. */
export async function openRoom(host: Host, asked: object = {}, players = ['Ann', 'Bob']) {
  const made = await host.call('', { body: { kind: 'duplicate', name: 'Host', key: keyOf('Host'), ...asked } });
  if (!made.id) throw new Error(made.message);
  const room = { id: made.id as string, invite: made.invite as string, tokens: [made.token as string] };
  for (const name of players) await join(host, room, name);
  return room;
}

export type OpenRoom = { id: string; invite: string; tokens: string[] };

export async function join(host: Host, room: OpenRoom, name: string, key = keyOf(name)) {
  const joined = await host.call(`/${room.id}/join`, { body: { invite: room.invite, name, key } });
  if (joined.token) room.tokens[joined.seat] = joined.token;
  return joined;
}

export const send = (host: Host, { id, tokens }: OpenRoom, seat: number, action: object) =>
  host.call(`/${id}/actions`, { token: tokens[seat], body: { action } });
