// The server's restarts, disk and limits.
import { existsSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expectRefusal, workspace } from '../support/command';
import { fixture } from '../support/helpers';
import { PASS, RESIGN, startHost } from '../support/host';
import { START } from '../support/repeatable/clock';

test('after a kill everyone carries on, and only the time for which a server ran is charged', async () => {
  const first = await startHost();
  const table = await first.game({ rules: { minutes: 10 } });
  const chain = await first.game({ kind: 'chain', rules: { range: 'cities', turnSeconds: 600 } });
  const withComputer = await first.game({ computers: ['casual'] }, []);
  const { revision, view } = await first.act(table, 0, PASS);
  await first.act(chain, 0, { move: 'London' });
  await first.server.moveClock(2.5);
  // The server writes its running time down once a second.
  while (parseInt(first.place.read('games/scrabble-kit-uptime.txt')) < 2500) await sleep(50);
  await first.act(withComputer, 0, PASS);
  const timesOn = async (host: typeof first) => [
    (await host.look(table)).view.clocks[1],
    (await host.look(chain)).view.secondsLeft,
  ];
  const before = await timesOn(first);
  await first.kill();
  writeFileSync(first.place.path(`games/table-${table.id}.tmp`), '{"cut sho');

  const second = await startHost('', first.place);
  const after = await timesOn(second);
  for (const [at, left] of after.entries()) {
    expect(before[at] - left).toBeLessThan(1);
    expect(left).toBeLessThan(599);
  }
  expect(await second.look(table, 0)).toMatchObject({ revision, view: { rack: view.rack, moves: view.moves } });
  expect((await second.act(table, 0, PASS, revision - 1)).status).toBe(409);
  expect((await second.act(table, 1, PASS, revision)).status).toBe(200);
  expect((await second.act(chain, 1, { move: 'Naples' })).status).toBe(200);
  await (await second.listen(withComputer)).until(({ view }) => view.moves.length === 2);
  expect(existsSync(first.place.path(`games/table-${table.id}.tmp`))).toBe(false);
});

test('a full disk refuses the move, stops the clocks and loses nothing', async () => {
  const cramped = await startHost('', workspace(), 2);
  const table = await cramped.game({ rules: { minutes: 10, stalledRounds: 100 } });
  let [good, answer] = [null, await cramped.look(table)];
  while (answer.status === 200) [good, answer] = [answer, await cramped.act(table, answer.view.turn, PASS)];
  expect(answer).toMatchObject({ status: 507, code: 'NOT_SAVED', message: expect.stringContaining('size of a file') });
  const held = await cramped.look(table);
  await cramped.server.moveClock(2);
  expect(await cramped.look(table)).toMatchObject({ revision: good!.revision, view: { clocks: held.view.clocks } });
  expect(readdirSync(cramped.place.path('games'))).toHaveLength(2);
  await cramped.kill();

  const roomy = await startHost('', cramped.place);
  expect((await roomy.act(table, held.view.turn, PASS, held.revision)).view.moves).toHaveLength(
    held.view.moves.length + 1,
  );
});

test('stored games of every version open, and a damaged one harms no other', async () => {
  const [game, chain, damaged] = ['a', 'b', 'c'].map((digit) => digit.repeat(20));
  const place = workspace({
    [`games/table-${game}.json`]: fixture('saves/table-v1-game.json'),
    [`games/table-${chain}.json`]: fixture('saves/table-v1-chain.json'),
    [`games/table-${damaged}.json`]: fixture('saves/table-v1-game.json').subarray(0, 300),
  });
  const host = await startHost('', place);
  const tokens = ['ann', 'bob'];
  expect(await host.call(`/${damaged}`)).toMatchObject({ status: 500, message: expect.stringContaining('cut short') });
  expect((await host.act({ id: game, tokens }, 1, RESIGN)).view).toMatchObject({
    moves: { length: 3 },
    result: { winners: [0] },
  });
  expect((await host.act({ id: chain, tokens }, 1, { move: 'Naples' })).view.words).toHaveLength(2);
});

test('--keep-days clears old games and nothing else, which makes room under --max-games', async () => {
  const first = await startHost('--max-games 2');
  const [old, recent] = [await first.game(), await first.game()];
  expect(await first.call('', { body: { name: 'Cy' } })).toMatchObject({ status: 503, code: 'SERVER_FULL' });
  await first.kill();
  const { path } = first.place;
  writeFileSync(path('games/notes.json'), '{}');
  const lastWeek = new Date(START - 7 * 86_400_000);
  for (const name of [`table-${old.id}.json`, 'notes.json']) utimesSync(path(`games/${name}`), lastWeek, lastWeek);

  const second = await startHost('--max-games 2 --keep-days 6', first.place);
  const answers = [await second.look(old), await second.look(recent), await second.call('', { body: { name: 'Cy' } })];
  expect([...answers.map(({ status }) => status), existsSync(path('games/notes.json'))]).toEqual([404, 200, 201, true]);
});

test('a folder has one server, and the page is served without the usual one', async () => {
  const place = workspace();
  const first = place.start('web --port 0');
  await first.waitFor(/http:/);
  expectRefusal(place.run('web --port 0 --data scrabble-kit/hosted'), /another server is using it/);
  const [address] = await place.start('web --port 0').waitFor(/http:\S+/);
  expect(await (await fetch(address)).text()).toMatch(/^(?![^]*scrabble-kit-server)<!doctype html>/);
});

test.each([
  ['--keep-days 0', /above 0/],
  ['--origin https://example.org/games', /no path/],
  ['--data /dev/null/games', /Cannot keep games in/],
  ['--export site --host 127.0.0.1', /cannot be used with/],
])('web %s is refused', (flags, message) => expectRefusal(workspace().run(`web ${flags}`), message));

test('bodies, requests and streams have limits, which spare other callers', async () => {
  const host = await startHost();
  const table = await host.game();
  const huge = { name: 'x'.repeat(20_000) };
  for (const headers of [{}, { 'Transfer-Encoding': 'chunked' }])
    expect(await host.call('', { body: huge, headers })).toMatchObject({ status: 413, code: 'TOO_LARGE' });

  for (let count = 0; count < 10; count++)
    await host.call(`/${table.id}/events`, { method: 'HEAD', token: table.tokens[0] });
  const streams = await Promise.all(Array.from({ length: 51 }, () => host.listen(table)));
  expect(streams.filter(({ status }) => status === 429)).toHaveLength(1);
  expect((await host.listen(table, 0)).status).toBe(200);
  for (const stream of streams) stream.close();
  // The server hears of the closed streams a moment later.
  let reopened = await host.listen(table);
  for (let tries = 0; tries < 100 && reopened.status !== 200; tries++)
    reopened = await sleep(100).then(() => host.listen(table));
  expect(reopened.status).toBe(200);

  const flood = await Promise.all(Array.from({ length: 410 }, () => host.look(table, 1)));
  expect(flood.find(({ status }) => status === 429)).toMatchObject({
    code: 'TOO_MANY_REQUESTS',
    headers: { 'retry-after': expect.any(String) },
  });
  expect((await host.act(table, 0, PASS)).status).toBe(200);
});

test('behind a proxy, its origin is allowed and each caller has their own limits', async () => {
  const host = await startHost('--origin https://games.example');
  const create = async (caller: string) => {
    const headers = {
      Host: 'games.example',
      Origin: 'https://games.example',
      'X-Forwarded-For': `127.0.0.1, ${caller}`,
    };
    return (await host.call('', { body: { name: 'Ann' }, headers })).status;
  };
  const statuses = await Promise.all(Array.from({ length: 61 }, () => create('192.0.2.1')));
  expect([statuses.filter((status) => status !== 201), await create('192.0.2.2')]).toEqual([[429], 201]);
});
