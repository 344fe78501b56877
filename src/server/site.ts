// The web server: the page's files, and the routes of hosted games under /api.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { html } from 'hono/html';
import { networkAddresses, type Reach } from './addresses';
import { createApi } from './api';
import type { Lobby } from './lobby';

export interface SiteOptions extends Reach {
  port: number;
  /** Each file's address under the page, and its path. An address is only looked up here, and never becomes a path. */
  files: ReadonlyMap<string, string>;
  /** Without one, it serves only the page. */
  lobby: Lobby | null;
  warn: (message: string) => void;
}

// The page carries its full policy in a meta tag, for other hosts. A tag cannot forbid framing or bind the worker.
const HEADERS = {
  'Content-Security-Policy': "default-src 'self'; object-src 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
};

/** A request must arrive promptly, and an idle connection outlasts the minute for which proxies keep theirs. */
const TIMEOUTS = {
  headersTimeout: 10_000,
  requestTimeout: 20_000,
  connectionsCheckingInterval: 5000,
  keepAliveTimeout: 65_000,
};

/** The tag tells the page that it can host games, and at what address other devices reach it, if any do. */
async function hostingPage(path: string, address: string): Promise<string> {
  const tag = await html`<meta name="scrabble-kit-server" content="${address}" />`;
  return (await readFile(path, 'utf8')).replace('</head>', () => `${tag}</head>`);
}

export async function startSite(options: SiteOptions): Promise<AddressInfo> {
  const { host, port, origin, files, lobby, warn } = options;
  const app = new Hono();
  const server = createAdaptorServer({ fetch: app.fetch, serverOptions: TIMEOUTS }) as Server;
  const listening = (): AddressInfo => server.address() as AddressInfo;

  app.use((call, next) => {
    for (const [name, value] of Object.entries(HEADERS)) call.header(name, value);
    return next();
  });
  if (lobby) app.route('/api', createApi(lobby, options, warn));
  app.use(etag());
  const index = files.get('index.html') as string;
  const sharedAddress = (): string => (origin ? `${origin}/` : (networkAddresses(listening())[0] ?? ''));
  if (lobby) app.on('GET', ['/', '/index.html'], async (call) => call.html(await hostingPage(index, sharedAddress())));
  for (const [name, path] of [['', index], ...files]) app.get(`/${name}`, serveStatic({ path }));
  app.get('*', (call) => call.text('Not found\n', 404));
  app.all('*', (call) => call.body(null, 405, { Allow: 'GET, HEAD' }));

  await once(server.listen(port, host), 'listening');
  return listening();
}
