import { readdirSync, renameSync, statSync } from 'node:fs';
import { bestPlay, Board, Game } from '../../scrabble';
import { networkAddresses } from '../../src/server/routes/addresses';
import { PASS, RESIGN, startHost, type Host } from '../support/host';

let host: Host;
beforeAll(async () => void (host = await startHost()));

const outcome = ({ status, code }: { status: number; code: string }) => `${status} ${code}`;

test('a game waits for its players, and then deals each a rack that only they see', async () => {
  const created = await host.call('', { body: { name: ' Ann ', seats: 3 } });
  const { id, token, invite } = created;
  const table = { id, tokens: [token] };
  expect(created).toMatchObject({ status: 201, seat: 0 });
  expect(await host.look(table, 0)).toMatchObject({ status: 200, revision: 0, view: null });
  expect(outcome(await host.act(table, 0, PASS))).toBe('409 NOT_STARTED');

  const join = (body: object) => host.call(`/${id}/join`, { body: { invite, name: 'Ann', ...body } });
  expect(outcome(await join({ invite: token }))).toBe('403 WRONG_INVITE');
  expect(outcome(await join({ name: ' ' }))).toBe('400 BAD_INPUT');
  const racing = await Promise.all([join({}), join({}), join({})]);
  expect(racing.map(({ status, seat }) => `${status} ${seat}`).sort()).toEqual(['200 1', '200 2', '409 undefined']);

  const { view } = await host.look(table, 0);
  expect(view.players.map(({ name }: { name: string }) => name)).toEqual(['Ann', 'Ann 2', 'Ann 3']);
  expect([view.rack.length, view.racks, (await host.look(table)).view.rack]).toEqual([7, null, null]);
});

test('a join that is sent again with its key gets the same seat', async () => {
  const { id, invite } = await host.game({}, []);
  const join = () => host.call(`/${id}/join`, { body: { invite, name: 'Bob', key: 'k'.repeat(32) } });
  const [first, second] = [await join(), await join()];
  expect([second.status, second.seat, second.token]).toEqual([200, 1, first.token]);
});

test('each refusal of an action has its status, and changes nothing', async () => {
  const table = await host.game();
  const stranger = { ...table, tokens: (await host.game()).tokens };
  const { revision, view } = await host.look(table, 0);
  const answers = [
    await host.act(table, 5, PASS),
    await host.act(stranger, 0, PASS),
    await host.act(table, 1, PASS),
    await host.act(table, 0, PASS, revision - 1),
    await host.act(table, 0, { move: `1A ${view.rack.slice(0, 2).join('')}` }),
    await host.act(table, 0, { move: null }),
    await host.act(table, 0, { challenge: true }),
    await host.act(table, 0, { undo: true }),
    await host.act(table, 0, { resign: false }),
    await host.call(`/${table.id}/save`, { token: table.tokens[0] }),
    await host.call(`/${table.id}/rematch`, { token: table.tokens[0], body: {} }),
  ];
  expect(answers.map(outcome)).toEqual([
    '401 BAD_TOKEN',
    '401 BAD_TOKEN',
    '403 NOT_YOUR_TURN',
    '409 STALE',
    '422 MISSES_CENTER',
    '422 BAD_INPUT',
    '422 BAD_INPUT',
    '400 BAD_INPUT',
    '400 BAD_INPUT',
    '409 NOT_OVER',
    '409 NOT_OVER',
  ]);
  expect(await host.look(table, 0)).toMatchObject({ revision, view });
});

test('a move that is sent many times at once counts once, and reaches every stream', async () => {
  const table = await host.game();
  const [bob, spectator] = [await host.listen(table, 1), await host.listen(table)];
  const { revision, view } = await host.look(table, 0);
  const action = { move: { exchange: view.rack.slice(0, 3).join('') } };
  const answers = await Promise.all([1, 2, 3].map(() => host.act(table, 0, action, revision)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  for (const stream of [bob, spectator]) {
    const { view } = await stream.until((event) => event.revision === revision + 1);
    expect(view.moves).toEqual([{ player: 0, type: 'exchange', rack: [], tiles: [], count: 3, score: 0, total: 0 }]);
    stream.close();
  }
});

test('anyone can resign, and then there is a save, and a rematch that the other begins', async () => {
  const table = await host.game({ edition: 'french', rules: { challenge: 'double' } });
  expect((await host.act(table, 1, RESIGN)).view.result).toEqual({ winners: [0], reason: 'resigned' });
  expect(outcome(await host.act(table, 1, PASS))).toBe('422 GAME_OVER');
  const save = await host.call(`/${table.id}/save`);
  expect([save.secureShuffle, Game.fromJSON(save).result?.winners]).toEqual([true, [0]]);

  const ask = (seat: number) => host.call(`/${table.id}/rematch`, { token: table.tokens[seat], body: {} });
  const offer = await ask(0);
  const next = { id: offer.id, tokens: table.tokens };
  expect([offer.seat, (await host.look(table)).rematch, (await host.look(next)).view]).toEqual([1, offer.id, null]);
  expect(outcome(await host.call(`/${next.id}/join`, { body: { invite: table.invite, name: 'Cy' } }))).toBe(
    '403 WRONG_INVITE',
  );
  expect(await ask(1)).toMatchObject({ id: offer.id, seat: 0 });
  expect((await host.look(next, 1)).view).toMatchObject({
    player: 0,
    turn: 0,
    edition: 'french',
    rules: { challenge: 'double' },
  });
});

test('a computer challenges a bad word, and then moves', async () => {
  const table = await host.game({ computers: ['strong'], rules: { challenge: 'single' } }, []);
  const stream = await host.listen(table, 0);
  const { rack } = (await host.look(table, 0)).view;
  const board = new Board();
  const rotations = rack.map((_: string, at: number) => [...rack.slice(at), ...rack.slice(0, at)].join(''));
  await host.act(table, 0, { move: `8H ${rotations.find((word: string) => !board.check(`8H ${word}`).ok)}` });
  const { view, news } = await stream.until(({ view }) => view.moves.length === 3);
  expect(view.moves[1].type).toBe('withdrawal');
  expect(news).toMatch(/^Strong bot challenged: \w+ is not a word/);
  stream.close();
});

test('a play can be dropped tiles, and a bad one lists its words', async () => {
  const table = await host.game();
  const { rack } = (await host.look(table, 0)).view;
  const drop = (word: string) => ({ move: [...word].map((tile, at) => ({ row: 7, column: 7 + at, tile })) });
  expect(await host.act(table, 0, drop(rack[0]))).toMatchObject({ status: 422, code: 'NOT_A_WORD', words: [rack[0]] });
  const play = bestPlay(new Board(), rack);
  expect((await host.act(table, 0, play ? drop(play.word) : PASS)).view.turn).toBe(1);
});

test('a word chain is refereed, with its computers and its clock', async () => {
  const table = await host.game({ kind: 'chain', seats: 3, computers: ['hard'], rules: { range: 'cities' } });
  const stream = await host.listen(table);
  expect(outcome(await host.act(table, 0, { move: 'xyzzy' }))).toBe('422 OUT_OF_RANGE');
  await host.act(table, 0, { move: 'London' });
  await host.act(table, 1, { move: 'Naples' });
  expect((await stream.until(({ view }) => view.words.length === 3)).view.words[2]).toMatchObject({ player: 2 });
  expect((await host.act(table, 1, RESIGN)).view.players[1].out).toBe(true);

  const hurried = await host.listen(await host.game({ kind: 'chain', rules: { range: 'cities', turnSeconds: 2 } }));
  await host.server.moveClock(2.5);
  expect((await hurried.until(({ view }) => view.result)).view.result).toEqual({ winners: [1], reason: 'timeout' });
  for (const each of [stream, hurried]) each.close();
});

test('a loss on time reaches the streams with nobody asking', async () => {
  const stream = await host.listen(await host.game({ rules: { minutes: 0.03, overtimeMinutes: 0 } }), 1);
  await host.server.moveClock(2.5);
  const { revision, view } = await stream.until(({ view }) => view.result);
  expect([revision, view.result]).toEqual([2, { winners: [1], reason: 'resigned', onTime: true }]);
  stream.close();
});

test.each([
  ['{', /JSON object/],
  ['[]', /JSON object/],
  [{}, /needs "name"/],
  [{ name: 'a', seats: 5 }, /seats must be .* 2 to 4/],
  [{ name: 'a', kind: 'chess' }, /kind must be/],
  [{ name: 'a', computers: ['strong', 'strong'] }, /first seat is yours/],
  [{ name: 'a', computers: ['hard'] }, /one of beginner/],
  [{ name: 'a', edition: 'german' }, /no word list for the german/],
  [{ name: 'a', edition: '../package.json' }, /edition/],
  [{ name: 'a', rules: { seed: 1 } }, /rule's name/],
  [{ nmae: 'a' }, /unknown field, "nmae"/],
  [{ name: 'a', computer: ['strong'] }, /unknown field, "computer". Its fields are .*computers/],
  [{ name: 'a', rule: 'tournament' }, /unknown field, "rule"/],
  [{ name: 'a', rules: { minute: 5 } }, /"minute"/],
  [{ name: 'a', kind: 'chain', rules: { turnSecond: 5 } }, /"turnSecond"/],
  [{ name: 'a', edition: { racksize: 8 } }, /edition has an unknown field, "racksize"/],
  [{ name: 'a', edition: { tiles: { '?': { count: 2, points: 0 } } } }, /"points"/],
  [{ name: 'a', kind: 'chain', rules: { range: './mine.range.wordchain.js' } }, /range must be one of/],
  [{ name: 'a', kind: 'chain', rules: { range: ['cities', 'movies'] } }, /one range/],
])('a new game of %j is refused', async (body, message) =>
  expect(await host.call('', { body })).toMatchObject({ status: 400, message: expect.stringMatching(message) }),
);

test('every route names a field that it does not know, and changes nothing', async () => {
  const table = await host.game();
  const { revision } = await host.look(table);
  const play = { word: 'AT', row: 7, column: 7, direction: 'across' };
  const bodies: [route: string, field: string, body: object][] = [
    ['join', 'invitation', { name: 'Cy', invitation: table.invite }],
    ['rematch', 'rules', { rules: 'home' }],
    ['actions', 'seat', { revision, action: PASS, seat: 0 }],
    ['actions', 'resing', { revision, action: { ...PASS, resing: true } }],
    ['actions', 'blank', { revision, action: { move: { ...play, blank: [0] } } }],
    ['actions', 'isBlank', { revision, action: { move: [{ row: 7, column: 7, tile: 'A', isBlank: true }] } }],
  ];
  for (const [route, field, body] of bodies) {
    expect(await host.call(`/${table.id}/${route}`, { token: table.tokens[0], body })).toMatchObject({
      status: 400,
      message: expect.stringContaining(`unknown field, "${field}"`),
    });
  }
  expect((await host.look(table)).revision).toBe(revision);
  const found = bestPlay(new Board(), (await host.look(table, 0)).view.rack);
  expect((await host.act(table, 0, found ? { move: found } : PASS)).status).toBe(200);
});

test("a move that is refused for want of a folder stops that game's clock, and no other", async () => {
  const rules = { minutes: 0.03, overtimeMinutes: 0 };
  const [table, other] = [await host.game({ rules }), await host.game({ rules: { minutes: 10 } })];
  const stream = await host.listen(table, 1);
  renameSync(host.place.path('games'), host.place.path('away'));
  const refused = await host.act(table, 0, PASS);
  renameSync(host.place.path('away'), host.place.path('games'));
  expect(outcome(refused)).toBe('507 NOT_SAVED');
  const { view } = await stream.until(({ isClockStopped }) => isClockStopped);
  await host.act(other, 0, PASS);
  await host.server.moveClock(2.5);
  expect((await host.look(table, 1)).view).toEqual(view);
  expect((await host.look(other)).view.clocks[1]).toBeCloseTo(597.5, 0);

  expect(await host.act(table, 0, PASS)).toMatchObject({ isClockStopped: false, view: { result: null } });
  await host.server.moveClock(2.5);
  expect((await stream.until(({ view }) => view.result)).view.result).toMatchObject({ winners: [0], onTime: true });
  stream.close();
});

test('other origins and host names are refused', async () => {
  const { id } = await host.game();
  const statusWith = async (headers: object) => (await host.call(`/${id}`, { headers })).status;
  const { origin, port } = new URL(host.address);
  const refused = [
    { Origin: 'https://other.example' },
    { Origin: 'null' },
    { Origin: 'http://127.0.0.1:1' },
    { 'Sec-Fetch-Site': 'same-site' },
    { Host: `other.example:${port}`, Origin: `http://other.example:${port}` },
  ];
  expect(await Promise.all(refused.map(statusWith))).toEqual(refused.map(() => 403));
  expect([await statusWith({ Origin: origin }), await statusWith({ Host: `localhost:${port}` })]).toEqual([200, 200]);
});

test.each(['/0123456789abcdef0123', '/..%2Fscrabble-kit-uptime', '/x/y/z'])('%s is not found', async (path) =>
  expect(outcome(await host.call(path))).toBe('404 NOT_FOUND'),
);

test('the disk has no token or invitation, and only its owner can read it', async () => {
  const { tokens, invite } = await host.game();
  const names = readdirSync(host.place.path('games')).filter((name) => name.endsWith('.json'));
  const stored = names.map((name) => host.place.read(`games/${name}`)).join();
  expect([...tokens, invite].filter((secret) => stored.includes(secret))).toEqual([]);
  expect(statSync(host.place.path(`games/${names[0]}`)).mode & 0o077).toBe(0);
});

test("a home network's address comes first, and loopback has none", () => {
  const card = (address: string, internal = false) => [{ address, family: 'IPv4', internal }];
  const cards = { lo: card('127.0.0.1', true), docker0: card('172.17.0.1'), wlan0: card('192.168.1.5') };
  const listed = (address: string) => networkAddresses({ address, port: 80, family: 'IPv4' }, cards as never);
  expect(listed('0.0.0.0')).toEqual(['http://192.168.1.5:80/', 'http://172.17.0.1:80/']);
  expect([listed('127.0.0.1'), listed('fd00::1')]).toEqual([[], ['http://[fd00::1]:80/']]);
});
