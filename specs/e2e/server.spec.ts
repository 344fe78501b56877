import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expectRefusal, workspace } from '../support/command';
import { press, see, servedPage, startGame } from './browser';

const site = servedPage();

test("serves only the page's own files, on 127.0.0.1", async () => {
  const { hostname, port } = new URL(site.address);
  const statusOf = async (path: string) =>
    (await once(get({ hostname, port, path, agent: false }), 'response'))[0].resume().statusCode;
  const paths = [
    '/',
    '/data/cities.txt.gz?x',
    '/../package.json',
    '/data/../../scrabble.js',
    '/%2e%2e/package.json',
    '/data/words.txt.gz',
    '/%',
  ];
  expect([hostname, await Promise.all(paths.map(statusOf))]).toEqual([
    '127.0.0.1',
    [200, 200, 404, 404, 400, 404, 404],
  ]);
});

test('explains a busy port', () =>
  expectRefusal(workspace().run(`web --port ${new URL(site.address).port}`), /already in use.*--port/));

test('the exported page works on another host, under a path', async () => {
  const { run, path } = workspace();
  run('web --export some/where');
  const types: Record<string, string> = {
    html: 'text/html',
    css: 'text/css',
    js: 'text/javascript',
    svg: 'image/svg+xml',
  };
  const host = createServer(async ({ url }, response) => {
    const extension = url!.split('.').at(-1)!;
    // Like many hosts, this one has the browser unzip .gz files.
    response.writeHead(200, extension === 'gz' ? { 'Content-Encoding': 'gzip' } : { 'Content-Type': types[extension] });
    response.end(await readFile(path(url!)));
  }).listen(0, '127.0.0.1');
  try {
    await once(host, 'listening');
    const page = await startGame(
      await site.open({}, `http://127.0.0.1:${(host.address() as AddressInfo).port}/some/where/index.html`),
    );
    await press(page, 'Hint');
    await see(page, / for \d+ points/);
    await page.getByRole('link', { name: 'scrabble-kit' }).click();
    await see(page, 'Set up a board game');
    expect(await page.getByText('Play with a friend').count()).toBe(0);
  } finally {
    host.close();
  }
});
