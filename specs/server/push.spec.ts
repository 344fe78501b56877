import { cpSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { bestPlay, Board, type GameView } from '../../scrabble';
import { requireSubscription } from '../../src/server/people/push';
import { rematch } from '../../src/server/rooms/next-game';
import { personOf } from '../../src/server/secrets';
import { workspace } from '../support/command';
import { fixture, fixturePath } from '../support/helpers';
import { PASS } from '../support/host';
import { ANN, BOB, gameIn, mockService } from '../support/push';

let service: Awaited<ReturnType<typeof mockService>>;
beforeEach(async () => void (service = await mockService()));
afterEach(() => service.stop());

async function lobbyWith(...keys: string[]) {
  const lobby = await service.openLobby(workspace().path('games'));
  for (const key of keys) await lobby.myGames.subscribe(key, service.subscription(key[0]));
  return lobby;
}
const after = (count: number) => service.until(() => service.received.length >= count);

test('people hear of a friend joining, their turn, the end and a new game, but not while they watch', async () => {
  const lobby = await lobbyWith(ANN, BOB);
  const { id, token, room } = await gameIn(lobby);
  await after(1);
  const play = bestPlay(new Board(), (room.updateFor(0).view as GameView).rack!)!;
  await room.act(0, 1, { move: play });
  await after(2);
  const stopWatching = room.watch(() => {}, 0);
  await room.act(1, 2, PASS);
  await room.act(0, 3, { resign: true });
  stopWatching();
  await after(3);
  await rematch(lobby, room, 0, token);
  await after(4);

  expect(service.received.map(({ path, text, notice }) => [path, text, notice.waiting])).toEqual([
    ['/a', 'Bob has joined your game: It is your turn.', 1],
    ['/b', `Your turn against Ann: Ann: ${play.score} · Bob: 0`, 1],
    ['/b', `Your game against Ann has ended: Ann: ${play.score} · Bob: 0`, 0],
    ['/b', 'A new game waits for you: Against Ann.', 1],
  ]);
  const { notice, authorization } = service.received[1];
  expect([notice.id, JSON.stringify(notice).includes(play.word)]).toEqual([id, false]);
  expect(authorization).toContain(`k=${(await lobby.myGames.push.keys()).publicKey}`);
});

test('a duplicate room notifies nobody', async () => {
  const lobby = await lobbyWith(ANN, BOB);
  const { id, invite } = await lobby.create({ kind: 'duplicate', name: 'Ann', key: ANN, computers: [] });
  await lobby.join(id, invite, 'Cy', BOB);
  const room = await lobby.room(id);
  await room.act(0, undefined, { round: 1, start: true });
  await room.act(0, undefined, { finish: true });
  const game = await gameIn(lobby);
  await after(1);
  expect(service.received.map(({ notice }) => notice.id)).toEqual([game.id]);
});

test('a service that never answers holds up no move', async () => {
  service.answer = () => {};
  const { room } = await gameIn(await lobbyWith(ANN, BOB));
  for (let turn = 0; turn < 3; turn++) await room.act(turn % 2, turn + 1, PASS);
  await after(4);
  expect(room.facts.revision).toBe(4);
});

test('a redirect is not followed, and a dead subscription is dropped', async () => {
  service.answer = (response) => void response.writeHead(307, { Location: '/elsewhere' }).end();
  const lobby = await lobbyWith(ANN);
  const count = async () => (await lobby.myGames.people.read(personOf(ANN))).subscriptions.length;
  await gameIn(lobby);
  await service.until(() => service.warnings.length > 0);
  expect([service.received.map(({ path }) => path), service.warnings, await count()]).toEqual([
    ['/a'],
    [expect.stringContaining('307')],
    1,
  ]);

  service.answer = (response) => void response.writeHead(410).end();
  await gameIn(lobby);
  while ((await count()) > 0) await sleep(5);
  expect(service.received).toHaveLength(2);
});

test.each([
  'http://fcm.googleapis.com/x',
  'https://fcm.googleapis.com:8443/x',
  'https://fcm.googleapis.com.example.org/x',
  'https://fcm.googleapis.com@example.org/x',
  'https://storage.googleapis.com/x',
  'https://notpush.apple.com/x',
  'https://127.0.0.1/x',
  'x',
])('a subscription to %s is refused', (endpoint) =>
  expect(() => requireSubscription({ ...service.subscription(''), endpoint })).toThrow(/only through Google's/),
);

test("the makers' services are taken, but only with a browser's keys", () => {
  const { keys } = service.subscription('');
  const hosts = ['updates.push.services.mozilla.com', 'web.push.apple.com', 'wns2-par02p.notify.windows.com'];
  for (const host of hosts) expect(requireSubscription({ endpoint: `https://${host}/x`, keys }).keys).toEqual(keys);
  for (const wrong of [{ auth: 'x' }, { p256dh: 'B'.repeat(87) }])
    expect(() => requireSubscription({ ...service.subscription(''), keys: { ...keys, ...wrong } })).toThrow('keys');
});

test('a stored game of version 2 opens with its keys, its messages and the keys for notifications', async () => {
  const folder = workspace().path('games');
  cpSync(fixturePath('saves/hosted-v2'), folder, { recursive: true });
  const lobby = await service.openLobby(folder);
  const [game] = await lobby.myGames.list(BOB);
  const room = await lobby.room(game.id);
  room.close();
  expect([game, room.updateFor(room.seatOf(game.token))]).toMatchObject([
    { seat: 1, isYourTurn: true },
    { rules: { daysPerTurn: 3 }, messages: [{ seat: 1, text: 'Good luck!' }], view: { moves: [{ type: 'pass' }] } },
  ]);
  expect((await lobby.myGames.people.read(personOf(ANN))).subscriptions).toHaveLength(1);
  expect(fixture('saves/hosted-v2/scrabble-kit-push.json').toString()).toContain(
    (await lobby.myGames.push.keys()).publicKey,
  );
});
