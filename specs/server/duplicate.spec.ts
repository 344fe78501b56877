import { renameSync } from 'node:fs';
import { Duplicate } from '../../scrabble';
import { workspace } from '../support/command';
import { fixture } from '../support/helpers';
import { startHost, type Host } from '../support/host';
import { join, keyOf, openRoom, outcome, send, SHEET } from '../support/room';

const STORED = { id: 'd'.repeat(20), invite: 'invite', tokens: ['host', 'ann', 'bob', 'cy'] };
const START = { round: 1, start: true };
const names = ({ view }: { view: { standings: { name: string }[] } }) => view.standings.map(({ name }) => name);

let host: Host;
beforeAll(async () => {
  const place = workspace({
    'words.txt': 'stainer\nat\n',
    [`games/table-${STORED.id}.json`]: fixture('saves/table-v2-duplicate.json'),
  });
  host = await startHost('--dictionary words.txt', place);
});
const sheetRoom = (players?: string[], rules = {}) =>
  openRoom(host, { builtInList: true, rules: { sheet: SHEET, ...rules } }, players);

test('a room has a view from the start, a host who does not play, and three minutes a round', async () => {
  const room = await openRoom(host, { builtInList: true }, []);
  expect(await host.look(room, 0)).toMatchObject({
    revision: 0,
    rules: { secondsPerRound: 180, variant: 'classic' },
    view: { phase: 'waiting', isPlaying: false, standings: [], rack: [], timeLeft: 180 },
  });
  expect((await host.look(await sheetRoom([], { secondsPerRound: null }))).view.timeLeft).toBeNull();
});

test.each([
  [{ rules: { seed: 1 } }, /rule's name.*"seed"/],
  [{ rules: { secondsPerRound: 0 } }, /secondsPerRound/],
  [{ rules: 'tournament' }, /rules must be an object/],
  [{ rules: { sheet: [{ rack: 'RETAINS', top: '8D ZOO' }] } }, /Round 1/],
  [{ seats: 30 }, /no seats or computers/],
  [{ computers: ['strong'] }, /no seats or computers/],
  [{ edition: 'german' }, /no word list for the german/],
])('a room of %j is refused', async (asked, message) =>
  expect(await host.call('', { body: { kind: 'duplicate', name: 'Host', ...asked } })).toMatchObject({
    status: 400,
    message: expect.stringMatching(message),
  }),
);

test('people who join at once are told apart, a key has one seat, and the file has both seats and players', async () => {
  const room = await sheetRoom([]);
  const joined = await Promise.all(['a', 'a', 'b', 'c'].map((key) => join(host, room, 'Host', keyOf(key))));
  expect([joined[0].seat, new Set(joined.map(({ seat }) => seat)).size]).toEqual([joined[1].seat, 3]);
  expect(await join(host, room, 'Other', keyOf('b'))).toMatchObject({ seat: joined[2].seat, token: joined[2].token });
  const { seats, save } = JSON.parse(host.place.read(`games/table-${room.id}.json`));
  const stored = ['Host', 'Host 2', 'Host 3', 'Host 4'].map((name) => ({ name }));
  expect([seats, save.players]).toMatchObject([stored, stored]);
});

test('a round closes when all have answered, a latecomer plays on, and the end gives the save', async () => {
  const room = await sheetRoom();
  const stream = await host.listen(room, 1);
  await send(host, room, 0, START);
  expect((await send(host, room, 1, { round: 1, move: '8D RETAINS' })).view.slip.word).toBe('RETAINS');
  await join(host, room, 'Cy');
  await send(host, room, 2, { round: 1, move: 'pass' });
  await send(host, room, 3, { round: 1, move: '8H AT' });
  const { view, news } = await stream.until(({ view }) => view.round === 2);
  stream.close();
  expect(view.standings).toMatchObject([{ name: 'Ann', total: 66 }, { name: 'Cy', total: 4 }, { name: 'Bob' }]);
  expect(news).toBe('Round 1: the top is 8D RETAINS for 66.');
  await send(host, room, 0, { finish: true });
  expect(Duplicate.fromJSON(await host.call(`/${room.id}/save`)).result?.winners).toEqual([1]);
  expect(outcome(await join(host, room, 'Di'))).toBe('409 GAME_OVER');
});

test('each refusal has its status, and changes nothing', async () => {
  const room = await openRoom(host, { builtInList: true });
  await send(host, room, 0, START);
  await send(host, room, 0, { round: 1, close: true });
  const file = () => host.place.read(`games/table-${room.id}.json`);
  const before = file();
  const post = (route: string, body: object) => host.call(`/${room.id}/${route}`, { token: room.tokens[1], body });
  const controls = [
    { start: true },
    { pause: true },
    { close: true },
    { rack: 'RETAINS' },
    { remove: 2 },
    { finish: true },
  ];
  for (const control of controls)
    expect(outcome(await send(host, room, 1, { round: 2, ...control }))).toBe('403 NOT_HOST');
  const malformed = [{ join: 'Eve' }, { move: 'pass' }, { round: 2, start: false }, { ...START, top: '8H AT' }, {}];
  for (const action of malformed) expect(outcome(await send(host, room, 0, action))).toBe('400 BAD_INPUT');
  for (const [route, body] of Object.entries({
    messages: { text: 'Hi' },
    rematch: {},
    another: {},
    proposal: { word: 'a' },
  }))
    expect(outcome(await post(route, body))).toBe('400 BAD_INPUT');
  const answers = [
    await send(host, room, 1, { round: 1, move: 'pass' }),
    await send(host, room, 0, START),
    await send(host, room, 1, { round: 2, move: 'pass' }),
    await send(host, room, 0, { round: 2, rack: 'ZZZZZZZ' }),
    await send(host, room, 0, { remove: 9 }),
    await join(host, { ...room, invite: 'wrong' }, 'Eve'),
    await join(host, room, ' '),
    await host.call(`/${room.id}/save`, { token: room.tokens[0] }),
  ];
  expect(answers.map(outcome)).toEqual([
    '409 ROUND_CLOSED',
    '409 ROUND_CLOSED',
    '422 BAD_INPUT',
    '422 BAD_INPUT',
    '422 BAD_INPUT',
    '403 WRONG_INVITE',
    '400 BAD_INPUT',
    '409 NOT_OVER',
  ]);
  expect(answers[3].message).toMatch(/bag cannot supply/);
  expect(file()).toBe(before);
});

test("a slip on a square with no name neither stops the clock nor fails the others' slips", async () => {
  const room = await sheetRoom(['Ann', 'Bob', 'Cy']);
  await send(host, room, 0, START);
  const slips = ['8D RETAINS', '88D RETAINS'].map((move, at) => send(host, room, 1 + at, { round: 1, move }));
  expect((await Promise.all(slips)).map(outcome)).toEqual(['200 OK', '422 OUT_OF_BOUNDS']);
  expect(await host.look(room)).toMatchObject({ isClockStopped: false, view: { answered: 1 } });
});

test('a removed player can only watch, and the room leaves their games', async () => {
  const room = await sheetRoom(['Ann', 'Rex']);
  const listed = async () => (await host.call('/my-games', { token: keyOf('Rex') })).games;
  await send(host, room, 0, START);
  expect(await listed()).toMatchObject([{ id: room.id, kind: 'duplicate', seat: 2, isYourTurn: true }]);
  const stream = await host.listen(room, 2);
  expect(names(await send(host, room, 0, { remove: 2 }))).toEqual(['Ann']);
  await stream.until(({ view }) => !view.isPlaying);
  stream.close();
  const answers = [
    await send(host, room, 2, { round: 1, move: 'pass' }),
    await join(host, room, 'Rex again', keyOf('Rex')),
    await host.call(`/${room.id}/claim`, { token: room.tokens[2], body: { key: keyOf('new') } }),
  ];
  expect([answers.map(outcome), await listed()]).toEqual([answers.map(() => '403 REMOVED'), []]);
});

test('a key that is claimed while others join loses nobody their seat', async () => {
  const room = await sheetRoom(['Ann']);
  const claim = (key: string) => host.call(`/${room.id}/claim`, { token: room.tokens[1], body: { key: keyOf(key) } });
  await Promise.all(['p', 'q', 'r'].flatMap((name) => [join(host, room, name), claim(`new ${name}`)]));
  const seats = await Promise.all(room.tokens.map(async (_, seat) => (await host.look(room, seat)).seat));
  expect(seats).toEqual([0, 1, 2, 3, 4]);
});

test('a join that cannot be stored leaves no seat, and can be sent again', async () => {
  const room = await sheetRoom(['Ann']);
  const asBob = () => host.call(`/${room.id}/join`, { body: { invite: room.invite, name: 'Bob' } });
  renameSync(host.place.path('games'), host.place.path('away'));
  const refused = await asBob();
  renameSync(host.place.path('away'), host.place.path('games'));
  expect([outcome(refused), (await host.look(room)).seats.length]).toEqual(['507 NOT_SAVED', 2]);
  expect([(await asBob()).seat, names(await host.look(room))]).toEqual([2, ['Ann', 'Bob']]);
});

test("the server's word list chooses the top and marks the slips", async () => {
  const room = await openRoom(host, {}, ['Ann']);
  await send(host, room, 0, { round: 1, rack: 'RETAINS' });
  await send(host, room, 0, START);
  const { view } = await send(host, room, 1, { round: 1, move: '8D RETAINS' });
  expect(view.rounds).toMatchObject([{ top: { word: 'STAINER' }, slip: { score: 0 } }]);
});

test('a room survives a kill with its slips and its clock, even in an edition with no list', async () => {
  const first = await startHost();
  const room = await openRoom(first, { edition: 'german', rules: { sheet: SHEET } });
  await send(first, room, 0, START);
  await first.server.moveClock(2);
  await send(first, room, 1, { round: 1, move: '8D STAINER' });
  await first.kill();
  const second = await startHost('', first.place);
  const stream = await second.listen(room, 1);
  const { view } = await stream.until(() => true);
  expect([view.phase, view.slip.word, Math.round(view.timeLeft)]).toEqual(['running', 'STAINER', 178]);
  expect((await send(second, room, 2, { round: 1, move: 'pass' })).view.standings[0].total).toBeGreaterThan(50);
  stream.close();
});

test('a round closes on time with nobody asking', async () => {
  const room = await sheetRoom(['Ann'], { secondsPerRound: 2 });
  const stream = await host.listen(room);
  await send(host, room, 0, START);
  await host.server.moveClock(2.5);
  expect((await stream.until(({ view }) => view.round === 2)).view.phase).toBe('waiting');
  stream.close();
});

test('a stored room has its rounds, slips and removed player, and goes on', async () => {
  const { view } = await host.look(STORED, 1);
  expect(view).toMatchObject({ round: 2, phase: 'running', slip: { word: 'DRUM' }, rounds: [{ slip: { score: 66 } }] });
  expect(outcome(await send(host, STORED, 3, { round: 2, move: 'pass' }))).toBe('403 REMOVED');
  expect((await join(host, STORED, 'Di')).seat).toBe(4);
  expect((await send(host, STORED, 0, { round: 2, close: true })).view.standings[0]).toMatchObject({ percent: 100 });
});
