// The web server: the page's files, and the routes of hosted games under /api.
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { Hono } from 'hono';
import { networkAddresses, type Reach } from './routes/addresses';
import { createApi } from './routes/api';
import type { Lobby } from './rooms/lobby';
import { createPage, withTag, type PageFiles } from './routes/page';
import { createListRoute } from './store/word-lists';

export interface SiteOptions extends Reach {
  port: number;
  files: PageFiles;
  /** Without one, it serves only the page. */
  lobby: Lobby | null;
  warn: (message: string) => void;
}

// The page carries its full policy in a meta tag, for other hosts. A tag cannot forbid framing or bind the worker.
const HEADERS = {
  'Content-Security-Policy': "default-src 'self'; object-src 'none'; frame-ancestors 'none'",
  // With these two, a browser lets the threads of an endgame's search share memory.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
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

export async function startSite(options: SiteOptions): Promise<AddressInfo> {
  const { host, port, origin, lobby, warn } = options;
  const app = new Hono();
  const server = createAdaptorServer({ fetch: app.fetch, serverOptions: TIMEOUTS }) as Server;

  app.use((call, next) => {
    for (const [name, value] of Object.entries(HEADERS)) call.header(name, value);
    return next();
  });
  if (lobby) app.route('/api', createApi(lobby, options, warn));
  let { files } = options;
  if (lobby) app.route('/lists', createListRoute(lobby.folder, files));
  app.route(
    '/',
    createPage(() => files),
  );

  await once(server.listen(port, host), 'listening');
  const listening = server.address() as AddressInfo;
  // The tag tells the page that it can host games, and at what address other devices reach it, if any do.
  if (lobby)
    files = withTag(files, 'scrabble-kit-server', origin ? `${origin}/` : (networkAddresses(listening)[0] ?? ''));
  return listening;
}
