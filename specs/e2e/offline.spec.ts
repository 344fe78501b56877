import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { workspace } from '../support/command';
import { fill, press, see, servedPage, startGame } from './browser';

const site = servedPage();
const TYPES: Record<string, string> = {
  html: 'text/html',
  css: 'text/css',
  js: 'text/javascript',
  svg: 'image/svg+xml',
};

/** The exported page on a plain host that compresses, under a path. */
async function staticHost() {
  const { run, path } = workspace();
  run('web --export games');
  const sent = new Map<string, number>();
  const server = createServer(({ url }, response) => {
    if (!existsSync(path(url!))) return void response.writeHead(404).end();
    const body = gzipSync(readFileSync(path(url!)));
    sent.set(url!, body.length);
    const type = TYPES[url!.split('.').at(-1)!] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip' }).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/index.html`;
  const stop = () => server.close().closeAllConnections();
  return { address, path, sent, stop, version: readdirSync(path('games')).find((name) => name.startsWith('v-'))! };
}

const isKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('a first visit takes under 1 MB, after which the page can be installed and works offline', async () => {
  const host = await staticHost();
  const page = await site.open({ serviceWorkers: 'allow' }, host.address);
  try {
    await isKept(page);
    const bytes = [...host.sent.values()].reduce((sum, size) => sum + size);
    expect([bytes > 900_000, Math.max(bytes, 1_000_000)]).toEqual([true, 1_000_000]);
    const { installabilityErrors } = await (
      await page.context().newCDPSession(page)
    ).send('Page.getInstallabilityErrors');
    // A spec's browser is a private one, which is the only reason against.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  } finally {
    host.stop();
  }

  site.expectErrors(/ERR_|Failed to (load|fetch)/);
  await page.reload();
  await startGame(page, { 'Player 2 is': 'casual' });
  await press(page, 'Hint');
  await see(page, / for \d+ points/);
  await page.keyboard.press('Enter');
  await see(page, /Bob (played|exchanged)/);
  await page.goto(`${host.address}#/find`);
  await fill(page, { Rack: 'quotaes' });
  await see(page, /^Best: /);
});

test('the other English editions and the training screens work offline, without having been used online', async () => {
  const host = await staticHost();
  const page = await site.open({ serviceWorkers: 'allow' }, host.address);
  try {
    await isKept(page);
    await page.clock.install();
    await page.reload();
    const kept = page.waitForResponse(/cities/);
    await page.clock.fastForward(10_000);
    await kept;
  } finally {
    host.stop();
  }

  site.expectErrors(/ERR_|Failed to (load|fetch)/);
  await page.goto(`${host.address}#/find`);
  for (const edition of ['feud', 'friends', 'super']) {
    await press(page, 'Position');
    await fill(page, { Edition: edition, Rack: 'uuvviiw' });
    await press(page, 'Plays');
    await fill(page, { Sort: 'equity' });
    await see(page, /^Best: exchange/);
  }
  await page.goto(`${host.address}#/cards/add/english/QI,RETAINS`);
  await press(page, 'Add these 2 words');
  await see(page, '2 cards are due, of 2.');
  await page.goto(`${host.address}#/puzzle`);
  await press(page, 'Hint');
  await page.goto(`${host.address}#/progress`);
  await see(page, 'Open GCG files');
});

test('an update brings all its own files, keeps a saved game playable offline, and leaves an open tab whole', async () => {
  const host = await staticHost();
  const old = await site.open({ serviceWorkers: 'allow' }, host.address);
  const fresh = await old.context().newPage();
  try {
    await isKept(old);
    await startGame(old, { Edition: 'french' });

    const [from, to] = [host.path(`games/${host.version}`), host.path('games/v-next')];
    cpSync(from, to, { recursive: true });
    renameSync(from, host.path('gone'));
    for (const file of ['games/index.html', 'games/service-worker.js'].map(host.path))
      writeFileSync(file, readFileSync(file, 'utf8').replaceAll(host.version, 'v-next'));
    await old.evaluate(
      `window.updated = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve)); 0`,
    );
    host.sent.clear();
    await fresh.goto(host.address);
    await fresh.evaluate(() =>
      navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {}),
    );
    await old.evaluate('updated.then(() => {})');
    expect([...host.sent.keys()].filter((url) => url.includes(host.version))).toEqual([]);
  } finally {
    host.stop();
  }

  site.expectErrors(/ERR_|Failed to (load|fetch)/);
  await fresh.reload();
  expect(await fresh.locator('script').getAttribute('src')).toBe('v-next/page.js');
  await fresh.getByRole('link', { name: /Ann 0/ }).click();
  await see(fresh, "Ann's turn");
  await old.getByRole('link', { name: 'scrabble-kit' }).click();
  await press(old, 'Play the computer');
  await see(old, 'Your turn');
});
