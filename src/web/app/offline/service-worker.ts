// Keeps the page for use offline. The files in a version's folder never change, so a kept one is always right. The
// page that names them comes from the network where it can, so an update needs no second visit, and is otherwise the
// one that was kept together with its files.

/** The build names its folder here. */
declare const VERSION: string;

// TypeScript cannot have a service worker's types beside those of a page.
interface LastingEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: LastingEvent) => void): void;
};

const { scope } = self.registration;
const INDEX = 'index.html';
/** Enough for a game against the computer, the finder and a review, in English. */
const FIRST = [
  'page.js',
  'page.css',
  'worker.js',
  'data/dictionary.bin.gz',
  'data/vocabulary.txt.gz',
  'data/leaves.bin.gz',
];
const VERSIONED = /^(v-\w+)\/(.+)/;
const PATIENCE_MS = 3000;

/** One site may have the page under several paths. */
const CACHE_PREFIX = `scrabble-kit ${scope} `;
const cacheOf = (version: string): Promise<Cache> => caches.open(CACHE_PREFIX + version);
const addressOf = ({ url }: Request): string => url.slice(scope.length).replace(/[?#].*/, '');

/** The oldest comes first. */
async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_PREFIX + VERSION);
}

/** It returns false if the page belongs to another version. */
async function keepIndex(response: Response): Promise<boolean> {
  const text = await response.text();
  if (!response.ok || !text.includes(`${VERSION}/`)) return false;
  // A copy, since a browser refuses to show a kept response that came by a redirect.
  await (await cacheOf(VERSION)).put(INDEX, new Response(text, { headers: response.headers }));
  return true;
}

async function keptOrFetched(version: string, address: string): Promise<Response> {
  const kept = await caches.match(address, { cacheName: CACHE_PREFIX + version });
  if (kept) return kept;
  const response = await fetch(address);
  // Single-page hosts answer a wrong address with their home page. A full disk only means that it is not kept.
  if (response.ok && !response.headers.get('Content-Type')?.includes('html'))
    await cacheOf(version)
      .then((cache) => cache.put(address, response.clone()))
      .catch(() => {});
  return response;
}

/** It fails unless all is kept, and the version before then stays in charge. */
async function install(): Promise<void> {
  const cache = await cacheOf(VERSION);
  await cache.addAll([...FIRST.map((name) => `${VERSION}/${name}`), 'icon.svg']);
  // Whatever a saved game could use offline before, it can after.
  for (const name of await otherCaches()) {
    for (const request of await (await caches.open(name)).keys()) {
      const [, , file] = VERSIONED.exec(addressOf(request)) ?? [];
      if (file) await keptOrFetched(VERSION, `${VERSION}/${file}`);
    }
  }
  if (!(await keepIndex(await fetch(INDEX, { cache: 'no-cache' })))) throw new Error('The site has changed again.');
  await self.skipWaiting();
}

/** The version before stays, for tabs that still have it open. */
async function activate(): Promise<void> {
  await Promise.all((await otherCaches()).slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function fetchedOrKept(request: Request, address: string): Promise<Response> {
  const kept = await (await cacheOf(VERSION)).match(address);
  if (!kept) return fetch(request);
  const tooSlow = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fetch(request).catch(() => null), tooSlow]);
  if (!response || response.status >= 500) return kept;
  if (address === INDEX) keepIndex(response.clone()).catch(() => {});
  return response;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = addressOf(request) || INDEX;
  if (request.method !== 'GET' || !request.url.startsWith(scope) || address.startsWith('api/')) return;
  const [, version] = VERSIONED.exec(address) ?? [];
  event.respondWith(version ? keptOrFetched(version, address) : fetchedOrKept(request, address));
});

export {};
