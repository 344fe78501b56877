// A school behind one address. The server's clock stands still, so all of a test falls within one period of each limit.
import { workspace } from '../support/command';
import { startHost, type Host } from '../support/host';
import { join, keyOf, openRoom, outcome, send, SHEET, type OpenRoom } from '../support/room';

const SCHOOL = { 'X-Forwarded-For': '192.0.2.1' };
const PUPILS = Array.from({ length: 200 }, (_, at) => `Pupil ${at}`);

const behindProxy = (place = workspace()) => startHost('--origin https://games.example', place, undefined, SCHOOL);
const statusesOf = (answers: { status?: number }[]) => [...new Set(answers.map(({ status }) => status))].sort();
const listenAll = (host: Host, room: OpenRoom) => Promise.all(room.tokens.map((_, seat) => host.listen(room, seat)));

async function inTurns<Answer>(count: number, call: (at: number) => Promise<Answer>) {
  const answers: Answer[] = [];
  while (answers.length < count)
    answers.push(...(await Promise.all(Array.from({ length: 50 }, (_, at) => call(answers.length + at)))));
  return answers;
}

test('a full room loads, joins, follows, outlives a restart and answers, within the limits', async () => {
  const first = await behindProxy();
  const room = await openRoom(first, { rules: { sheet: SHEET } }, []);
  const arrivals = PUPILS.map(async (name) => {
    const page = await fetch(first.address, { headers: SCHOOL });
    await page.text();
    const games = await first.call('/my-games', { token: keyOf(name) });
    return [page, games, await first.look(room), await first.look(room), await join(first, room, name)];
  });
  expect(statusesOf((await Promise.all(arrivals)).flat())).toEqual([200]);
  const before = first.place.read(`games/table-${room.id}.json`);
  expect(await join(first, room, 'Late')).toMatchObject({
    status: 409,
    code: 'GAME_FULL',
    message: expect.stringMatching(/200/),
  });
  expect(first.place.read(`games/table-${room.id}.json`)).toBe(before);

  // After a drop in the network, each device has a new stream before its old one is found dead.
  expect(statusesOf([...(await listenAll(first, room)), ...(await listenAll(first, room))])).toEqual([200]);
  await send(first, room, 0, { round: 1, start: true });
  const slip = (host: Host, seat: number) => send(host, room, seat, { round: 1, move: '8D RETAINS' });
  expect(statusesOf(await inTurns(100, (at) => slip(first, 1 + at)))).toEqual([200]);
  await first.kill();

  const second = await behindProxy(first.place);
  const streams = await listenAll(second, room);
  const polls = await Promise.all(room.tokens.map((_, seat) => second.look(room, seat)));
  const slips = await inTurns(100, (at) => slip(second, 101 + at));
  expect(statusesOf([...streams, ...polls, ...slips])).toEqual([200]);
  const results = await Promise.all(streams.map((stream) => stream.until(({ view }) => view.round === 2)));
  expect(results[0].view.standings.filter(({ total }: { total: number }) => total === 66)).toHaveLength(200);
  // A player's stream had the round and its result, and nothing for each slip.
  expect(new Set(streams.slice(1).map(({ events }) => events.length))).toEqual(new Set([2]));

  await send(second, room, 0, { remove: 1 });
  expect((await join(second, room, 'Late')).seat).toBe(201);
  await second.kill();
});

test("one seat, or people with none, cannot use up their neighbours' share", async () => {
  const host = await behindProxy();
  const room = await openRoom(host);
  const allowed = async (count: number, call: () => Promise<{ status: number }>) =>
    (await inTurns(count, call)).filter(({ status }) => status !== 429).length;
  expect(await allowed(250, () => host.look(room, 1))).toBe(200);
  // Two joins and the making of the room have been counted already.
  expect(await allowed(1550, () => host.call(`/${room.id}`, { token: 'wrong' }))).toBe(1498);
  expect(await allowed(650, () => host.call(`/${'0'.repeat(20)}`))).toBe(599);
  expect(outcome(await host.look(room, 2))).toBe('200 OK');
  await host.kill();
});

test('an address has only so many joins and streams, however many rooms it opens', async () => {
  const host = await behindProxy();
  const rooms = await Promise.all([1, 2, 3, 4].map(() => openRoom(host, {}, [])));
  const joins = await inTurns(650, async (at) => {
    const room = rooms[at % rooms.length];
    const joined = await host.call(`/${room.id}/join`, { body: { invite: room.invite, name: `Pupil ${at}` } });
    if (joined.token) room.tokens[joined.seat] = joined.token;
    return joined;
  });
  expect(joins.filter(({ status }) => status === 200)).toHaveLength(600);
  const streams = [];
  for (const room of rooms) streams.push(...(await listenAll(host, room)));
  expect([streams.filter(({ status }) => status === 200).length, statusesOf(streams)]).toEqual([500, [200, 429]]);
  await host.kill();
});
