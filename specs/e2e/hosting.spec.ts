// The server's restarts, disk and limits.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expectRefusal, workspace } from '../support/command';
import { fixture } from '../support/helpers';
import { PASS, RESIGN, startHost, type Host, type Table } from '../support/host';
import { START } from '../support/repeatable/clock';

const uptimeOf = ({ place }: Host) => parseInt(place.read('games/scrabble-kit-uptime.txt'));

/** Up to three seconds. The server writes its running time down once a second. */
async function runFor(host: Host, seconds: number) {
  const before = uptimeOf(host);
  await host.server.moveClock(seconds);
  while (uptimeOf(host) < before + 1000 * seconds) await sleep(50);
}

/** What the turn in hand has cost, to the nearest second, in a game of ten minutes. */
async function secondsSpent(host: Host, table: Table) {
  const { view } = await host.look(table);
  return Math.round(600 - (view.secondsLeft ?? view.clocks[view.turn]));
}

test('after a kill everyone carries on, and only the time for which a server ran is charged', async () => {
  const first = await startHost();
  const table = await first.game({ rules: { minutes: 10 } });
  const chain = await first.game({ kind: 'chain', rules: { range: 'cities', turnSeconds: 600 } });
  const withComputer = await first.game({ computers: ['casual'] }, []);
  const { revision, view } = await first.act(table, 0, PASS);
  await first.act(chain, 0, { move: 'London' });
  await runFor(first, 2.5);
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

test('a full disk refuses the move, stops its clock and loses nothing, though smaller games fit and the server restarts', async () => {
  const cramped = await startHost('', workspace(), 2);
  const table = await cramped.game({ rules: { minutes: 10, stalledRounds: 100 } });
  let [good, answer] = [null, await cramped.look(table)];
  while (answer.status === 200) [good, answer] = [answer, await cramped.act(table, answer.view.turn, PASS)];
  expect(answer).toMatchObject({ status: 507, code: 'NOT_SAVED', message: expect.stringContaining('size of a file') });
  const held = await cramped.look(table);
  const unchanged = { revision: good!.revision, view: { clocks: held.view.clocks } };
  expect(readdirSync(cramped.place.path('games'))).toHaveLength(2);
  await cramped.game();
  await runFor(cramped, 2);
  expect(await cramped.look(table)).toMatchObject(unchanged);
  await cramped.kill();

  const stillCramped = await startHost('', cramped.place, 2);
  await runFor(stillCramped, 2);
  expect(await stillCramped.look(table)).toMatchObject(unchanged);
  await stillCramped.kill();

  const roomy = await startHost('', cramped.place);
  expect((await roomy.act(table, held.view.turn, PASS, held.revision)).view.moves).toHaveLength(
    held.view.moves.length + 1,
  );
});

test('a game from a backup goes on from the copy, while the others are charged for all the running time', async () => {
  const first = await startHost();
  const timed = { rules: { minutes: 10 } };
  const [moved, unmoved, left] = [await first.game(timed), await first.game(timed), await first.game(timed)];
  const chain = await first.game({ kind: 'chain', rules: { range: 'cities', turnSeconds: 600 } });
  const paths = [moved, unmoved, chain].map(({ id }) => first.place.path(`games/table-${id}.json`));
  const backups = paths.map((path) => readFileSync(path));
  await runFor(first, 2);
  await first.act(moved, 0, PASS);
  await first.act(chain, 0, { move: 'London' });
  await first.kill();
  for (const [at, path] of paths.entries()) writeFileSync(path, backups[at]);

  const second = await startHost('', first.place);
  const spent = (host: Host) => Promise.all([moved, unmoved, chain, left].map((table) => secondsSpent(host, table)));
  await runFor(second, 2);
  expect(await spent(second)).toEqual([0, 0, 0, 4]);
  await runFor(second, 2);
  await second.kill();

  const elsewhere = workspace();
  cpSync(first.place.path('games'), elsewhere.path('games'), { recursive: true });
  expect(await spent(await startHost('', elsewhere))).toEqual([2, 2, 2, 6]);
});

test.each([
  ['uptime-v1.txt', [62, 62]],
  ['uptime-v2.txt', [32, 20]],
])('a folder with %s keeps its clocks', async (name, spent) => {
  const ids = ['a', 'c'].map((digit) => digit.repeat(20));
  const place = workspace({
    ...Object.fromEntries(ids.map((id) => [`games/table-${id}.json`, fixture('saves/table-v1-game.json')])),
    'games/scrabble-kit-uptime.txt': fixture(`saves/${name}`),
  });
  const first = await startHost('', place);
  await runFor(first, 2);
  await first.kill();
  const second = await startHost('', place);
  const updates = await Promise.all(ids.map((id) => second.call(`/${id}`)));
  expect(updates.map(({ view }) => Math.round(1500 - view.clocks[0]))).toEqual(spent);
});

test('a stored word list that is damaged is never used, and is rebuilt from the list', async () => {
  const words = [...'abcdefghijklmnopqrstuvwxyz'].flatMap((first, at, all) =>
    all.slice(at).map((last) => first + last),
  );
  const first = await startHost('--dictionary words.txt', workspace({ 'words.txt': words.join('\n') }));
  const table = await first.game();
  const { fingerprint } = (await first.look(table)).dictionary;
  await first.kill();
  const path = first.place.path(`games/words-${fingerprint}.bin`);
  const whole = readFileSync(path);
  writeFileSync(path, whole.subarray(0, whole.length / 2));

  const without = await startHost('', first.place);
  expect(await without.look(table)).toMatchObject({
    status: 500,
    message: expect.stringMatching(/words.txt, is missing or damaged.*--dictionary/),
  });
  expect((await fetch(`${without.address}lists/${fingerprint}.bin.gz`)).status).toBe(404);
  await without.kill();

  const mended = await startHost('--dictionary words.txt', first.place);
  expect([(await mended.look(table)).status, readFileSync(path)]).toEqual([200, whole]);
  expect(mended.server.output()).toMatch(/was damaged, and has been rebuilt from words.txt/);
  await mended.kill();
  const kept = await fetch(`${(await startHost('', first.place)).address}lists/${fingerprint}.bin.gz`);
  expect(Buffer.from(await kept.arrayBuffer())).toEqual(whole);
});

test('deleting games makes room under --max-games at once, and for no more than that many', async () => {
  const host = await startHost('--max-games 2');
  const createMany = async () => {
    const answers = await Promise.all([1, 2, 3, 4].map(() => host.call('', { body: { name: 'Cy' } })));
    return answers.filter(({ status }) => status === 201);
  };
  const created = await createMany();
  rmSync(host.place.path(`games/table-${created[0].id}.json`));
  expect([created.length, (await createMany()).length]).toEqual([2, 1]);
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
  expect(second.server.output().match(/Cleared .*/g)).toEqual([
    expect.stringContaining(`table-${old.id}.json, last changed on 2019-12-25`),
  ]);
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
