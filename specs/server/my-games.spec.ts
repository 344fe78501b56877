import { readdirSync } from 'node:fs';
import { PASS, RESIGN, startHost, type Host } from '../support/host';

let host: Host;
beforeAll(async () => void (host = await startHost()));

let keyCount = 0;
const newKey = () => `key-${keyCount++}-`.padEnd(40, 'k');
const outcome = ({ status, code }: { status: number; code: string }) => `${status} ${code}`;
const gamesOf = async (key: string) => (await host.call('/my-games', { token: key })).games;
const post = (path: string, token: string, body: object = {}) => host.call(path, { token, body });

/** A game between Ann and Bob, who each have a key. */
async function keyed(asked: object = {}, [ann, bob] = [newKey(), newKey()]) {
  const { id, invite, tokens } = await host.game({ key: ann, ...asked }, []);
  tokens.push((await host.call(`/${id}/join`, { body: { invite, name: 'Bob', key: bob } })).token);
  return { id, tokens, ann, bob };
}

test('a key lists its games, those that wait for it first, and the disk has no key or token', async () => {
  const first = await keyed();
  const { ann, bob } = first;
  const [second, third] = [await keyed({}, [ann, bob]), await keyed({}, [ann, bob])];
  await host.act(first, 0, PASS);
  await host.act(third, 1, RESIGN);
  expect(await gamesOf(ann)).toMatchObject([
    {
      id: second.id,
      kind: 'game',
      seat: 0,
      token: second.tokens[0],
      players: ['Ann', 'Bob'],
      scores: [0, 0],
      isYourTurn: true,
      result: null,
    },
    { id: first.id, isYourTurn: false },
    { id: third.id, isYourTurn: false, result: { winners: [0], reason: 'resigned' } },
  ]);
  expect([(await gamesOf(bob))[0].id, await gamesOf(newKey())]).toEqual([first.id, []]);
  expect(outcome(await host.act({ ...second, tokens: first.tokens }, 0, PASS))).toBe('401 BAD_TOKEN');

  const stored = readdirSync(host.place.path('games'))
    .map((name) => name + host.place.read(`games/${name}`))
    .join();
  expect([ann, bob, ...first.tokens].filter((secret) => stored.includes(secret))).toEqual([]);
  await post('/my-games/forget', ann, { ids: [first.id, third.id] });
  expect(await gamesOf(ann)).toMatchObject([{ id: second.id }]);
});

test('a key that is too short is refused wherever one is taken', async () => {
  const { id, tokens, ann } = await keyed();
  const key = 'k'.repeat(31);
  const answers = [
    await host.call('', { body: { name: 'Ann', key } }),
    await host.call(`/${id}/join`, { body: { name: 'Cy', key } }),
    await post(`/${id}/claim`, tokens[0], { key }),
    await host.call('/my-games', { token: key }),
    await post('/my-games/key', ann, { key }),
  ];
  for (const answer of answers) expect(answer).toMatchObject({ status: 400, message: expect.stringContaining('32') });
  expect(outcome(await host.call('/my-games'))).toBe('401 BAD_TOKEN');
});

test('a seat with no key joins one, and a new key ends every old token and stream', async () => {
  const [table, key, next] = [await host.game(), newKey(), newKey()];
  const { token } = await post(`/${table.id}/claim`, table.tokens[0], { key });
  expect([await gamesOf(key), await host.look(table, 0)]).toMatchObject([[{ token }], { seat: 0, revision: 1 }]);

  const stream = await host.listen(table, 0);
  for (let tries = 0; tries < 2; tries++) expect((await post('/my-games/key', key, { key: next })).status).toBe(200);
  const [game] = await gamesOf(next);
  const old = [table.tokens[0], token].map((each) => host.call(`/${table.id}`, { token: each }));
  expect([await gamesOf(key), (await Promise.all(old)).map(outcome)]).toEqual([[], ['401 BAD_TOKEN', '401 BAD_TOKEN']]);
  expect((await host.act({ ...table, tokens: [game.token] }, 0, PASS)).status).toBe(200);
  await stream.ended;
  expect(stream.events.map(({ revision }) => revision)).toEqual([1]);
});

test('another game with the same people needs no link', async () => {
  const { id, tokens, bob } = await keyed({ edition: 'french' });
  const made = await post(`/${id}/another`, tokens[0]);
  const [invitation] = await gamesOf(bob);
  expect([made, invitation]).toMatchObject([
    { status: 201, seat: 1 },
    { id: made.id, seat: 0, isInvited: true, hasBegun: false },
  ]);
  expect((await post(`/${made.id}/accept`, invitation.token)).view).toMatchObject({
    player: 0,
    turn: 0,
    edition: 'french',
  });
});

test('messages reach the players but no spectator, and make no move stale', async () => {
  const table = await keyed();
  const stream = await host.listen(table, 1);
  const say = (text: unknown, token = table.tokens[0]) => post(`/${table.id}/messages`, token, { text });
  const { revision } = await say(' <b>Hi</b>\n\u202eBob ');
  expect((await stream.until(({ messages }) => messages.length)).messages).toMatchObject([
    { seat: 0, text: '<b>Hi</b> Bob' },
  ]);
  expect([revision, (await host.look(table)).messages]).toEqual([1, []]);
  expect(
    [await say('😀'.repeat(200)), await say('x'.repeat(201)), await say(' '), await say(7), await say('Hi', '')].map(
      outcome,
    ),
  ).toEqual(['200 undefined', '400 TOO_LARGE', '400 BAD_INPUT', '400 BAD_INPUT', '401 BAD_TOKEN']);
  stream.close();
});

test('no clock starts until both are there', async () => {
  const table = await keyed({ rules: { minutes: 0.03, overtimeMinutes: 0 } });
  const bob = await host.listen(table, 1);
  await host.server.moveClock(2.5);
  expect(await host.look(table, 1)).toMatchObject({ absent: [0], view: { clocks: [1.8, 1.8], result: null } });
  const ann = await host.listen(table, 0);
  await ann.until(({ absent }) => absent.length === 0);
  ann.close();
  // A message is stored after the start of the clock.
  await post(`/${table.id}/messages`, table.tokens[1], { text: 'Go' });
  await host.server.moveClock(2.5);
  expect((await bob.until(({ view }) => view.result)).view.result).toMatchObject({ winners: [1], onTime: true });
  bob.close();
});

test('in a chain a near miss is offered, and the others can allow a word or decline it', async () => {
  const table = await host.game({ kind: 'chain', seats: 3, rules: { range: 'cities' } }, ['Bob', 'Cy']);
  const word = 'Appleby Vale';
  const ask = (seat: number) => post(`/${table.id}/proposal`, table.tokens[seat], { word });
  const vote = (seat: number, agree: boolean) => post(`/${table.id}/vote`, table.tokens[seat], { word, agree });
  expect((await host.act(table, 0, { move: 'Otawa' })).suggestion).toBe('Ottawa');
  expect([outcome(await ask(1)), (await ask(0)).proposal.waitingFor]).toEqual(['403 NOT_YOUR_TURN', [1, 2]]);
  expect([outcome(await vote(0, true)), (await vote(1, false)).proposal.isDeclined]).toEqual(['409 STALE', true]);
  await ask(0);
  expect((await vote(1, true)).view.words).toEqual([]);
  expect(await vote(2, true)).toMatchObject({ proposal: null, view: { words: [{ word, player: 0, allowed: true }] } });
});

test('one key cannot hold two seats of a game, and a claimed seat leaves no file behind', async () => {
  const { id, tokens, ann, bob } = await keyed();
  expect(outcome(await post(`/${id}/claim`, tokens[0], { key: bob }))).toBe('409 SEAT_HELD');
  const before = readdirSync(host.place.path('games')).length;
  await post(`/${id}/claim`, tokens[0], { key: newKey() });
  expect([await gamesOf(ann), readdirSync(host.place.path('games')).length]).toEqual([[], before]);
});

test('a new key takes over forgotten games, and one that is started meanwhile', async () => {
  const [old, next] = [await keyed(), newKey()];
  const busy = await keyed({}, [old.ann, old.bob]);
  await post('/my-games/forget', old.ann, { ids: [old.id] });
  const [, made] = await Promise.all([
    post('/my-games/key', old.ann, { key: next }),
    post(`/${busy.id}/another`, busy.tokens[1]),
  ]);
  expect((await gamesOf(next)).map(({ id }: { id: string }) => id).sort()).toEqual([busy.id, made.id].sort());
  expect([outcome(await host.look(old, 0)), outcome(await host.look({ ...busy, id: made.id }, 0))]).toEqual([
    '401 BAD_TOKEN',
    '401 BAD_TOKEN',
  ]);
});

test('an offer of another game is made once, and asking back accepts it', async () => {
  const { id, tokens } = await keyed();
  const ask = async (seat: number) => (await post(`/${id}/another`, tokens[seat])).id;
  const [first, ...again] = [await ask(0), await ask(0), await ask(1)];
  expect([again, (await host.call(`/${first}`)).view.turn]).toEqual([[first, first], 0]);
  expect(await ask(0)).not.toBe(first);
});

test('the first clock starts once each has moved, which is stored, and cannot be had with a limit of days', async () => {
  const table = await keyed({ rules: { minutes: 25 } });
  await host.act(table, 0, PASS);
  expect(JSON.parse(host.place.read(`games/table-${table.id}.json`))).toMatchObject({ isHeld: true, moved: [0] });
  expect((await host.act(table, 1, PASS)).absent).toEqual([]);
  const both = await host.call('', { body: { name: 'Ann', rules: { minutes: 25, daysPerTurn: 1 } } });
  expect(both).toMatchObject({ status: 400, message: expect.stringContaining('not both') });
});
