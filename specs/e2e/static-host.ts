import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { workspace } from '../support/command';

const TYPES: Record<string, string> = {
  html: 'text/html',
  css: 'text/css',
  js: 'text/javascript',
  svg: 'image/svg+xml',
};

/** The exported page on a plain host that compresses, under a path. */
export async function staticHost() {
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
  const version = readdirSync(path('games')).find((name) => name.startsWith('v-'))!;
  /** Puts the version v-next in this one's place. */
  const update = () => {
    cpSync(path(`games/${version}`), path('games/v-next'), { recursive: true });
    renameSync(path(`games/${version}`), path('gone'));
    for (const file of ['games/index.html', 'games/service-worker.js'].map(path))
      writeFileSync(file, readFileSync(file, 'utf8').replaceAll(version, 'v-next'));
  };
  return { address, sent, stop, version, update };
}

export const isKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
