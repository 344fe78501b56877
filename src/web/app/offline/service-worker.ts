// Caches the page for use offline. The files in a version's folder never change, so they are served from the cache.
// index.html comes from the network where it can, so that an update needs no second visit. Offline, it is the copy
// that was cached with this version's files. It also shows the server's notifications.
import { say } from '../../../messages/message';
import type { PushNotice } from '../../../session/hosting';
import { withShownNames } from '../language/bot-names';
import { downloadWording } from '../language/download';
import { isCatalogFile } from '../language/languages';
import { notedLanguage } from '../language/noted-language';
import { currentWording, ENGLISH_WORDING, setWording, type Wording } from '../language/wording';

/** The name of this version's folder, filled in by the build. */
declare const VERSION: string;
/** The scripts that the page and its worker import, filled in likewise. */
declare const SHARED_SCRIPTS: string[];

// TypeScript cannot have a service worker's types beside those of a page.
interface WorkerEvent extends Event {
  request: Request;
  data: { json(): PushNotice };
  notification: Notification;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
interface WindowClient {
  url: string;
  focus(): Promise<unknown>;
  navigate(url: string): Promise<unknown>;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  navigator: Partial<Pick<Navigator, 'setAppBadge'>>;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { type: 'window' }): Promise<WindowClient[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const INDEX = 'index.html';
/** Enough for a game against the computer, the finder and a review, in English. */
const PRECACHED = [
  'page.js',
  'page.css',
  'worker.js',
  ...SHARED_SCRIPTS,
  'data/dictionary.bin.gz',
  'data/vocabulary.txt.gz',
  'data/leaves.bin.gz',
];
const VERSIONED = /^(v-\w+)\/(.+)/;
const NETWORK_TIMEOUT_MS = 3000;

/** One site may have the page under several paths. */
const CACHE_PREFIX = `scrabble-kit ${scope} `;
const cacheOf = (version: string): Promise<Cache> => caches.open(CACHE_PREFIX + version);
const addressOf = ({ url }: Request): string => url.slice(scope.length).replace(/[?#].*/, '');

/** The oldest comes first. */
async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_PREFIX + VERSION);
}

/** Caches index.html. Returns false, and caches nothing, if it belongs to another version. */
async function cacheIndex(response: Response): Promise<boolean> {
  const text = await response.text();
  if (!response.ok || !text.includes(`${VERSION}/`)) return false;
  // A copy, since a browser refuses to show a cached response that came by a redirect.
  await (await cacheOf(VERSION)).put(INDEX, new Response(text, { headers: response.headers }));
  return true;
}

async function cacheFirst(version: string, address: string): Promise<Response> {
  const cached = await caches.match(address, { cacheName: CACHE_PREFIX + version });
  if (cached) return cached;
  const response = await fetch(address);
  // Single-page hosts answer a wrong address with their home page. A full disk only means that it is not cached.
  if (response.ok && !response.headers.get('Content-Type')?.includes('html'))
    await cacheOf(version)
      .then((cache) => cache.put(address, response.clone()))
      .catch(() => {});
  return response;
}

/** The catalog of the page's language is kept, and no other is fetched. */
const pageWording = async (): Promise<Wording> =>
  downloadWording(await notedLanguage(), (file) => cacheFirst(VERSION, `${VERSION}/${file}`));

/** Rejects unless every file is cached, which leaves the previous version active. */
async function install(): Promise<void> {
  const cache = await cacheOf(VERSION);
  await cache.addAll([...PRECACHED.map((name) => `${VERSION}/${name}`), 'icon.svg']);
  await pageWording();
  // Fetch every file that an older version had cached, so that saved games still open offline.
  for (const name of await otherCaches()) {
    for (const request of await (await caches.open(name)).keys()) {
      const [, , file] = VERSIONED.exec(addressOf(request)) ?? [];
      if (file && !isCatalogFile(file)) await cacheFirst(VERSION, `${VERSION}/${file}`);
    }
  }
  if (!(await cacheIndex(await fetch(INDEX, { cache: 'no-cache' })))) throw new Error('The site has changed again.');
  await self.skipWaiting();
}

/** Deletes old caches, except the previous version, which open tabs may still use. */
async function activate(): Promise<void> {
  await Promise.all((await otherCaches()).slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
  // The language may have been switched during the installation, by a page whose fetches did not come through here.
  pageWording().catch(() => {});
}

async function networkFirst(request: Request, address: string): Promise<Response> {
  const cached = await (await cacheOf(VERSION)).match(address);
  if (!cached) return fetch(request);
  const tooSlow = new Promise<null>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, null));
  const response = await Promise.race([fetch(request).catch(() => null), tooSlow]);
  if (!response || response.status >= 500) return cached;
  if (address === INDEX) cacheIndex(response.clone()).catch(() => {});
  return response;
}

async function notify({ id, title, body, waiting }: PushNotice): Promise<void> {
  setWording(await pageWording().catch(() => ENGLISH_WORDING));
  // A game's newest notice takes the place of its last, and still makes a sound.
  const options = {
    body: say(withShownNames(body)),
    lang: currentWording().language,
    tag: id,
    renotify: true,
    icon: 'icon-192.png',
  };
  await self.registration.showNotification(say(withShownNames(title)), options);
  await self.navigator.setAppBadge?.(waiting).catch(() => {});
}

async function openGame(notification: Notification): Promise<unknown> {
  notification.close();
  const route = `#/online/${notification.tag}`;
  const windows = await self.clients.matchAll({ type: 'window' });
  const showing = windows.find(({ url }) => url.includes(route));
  if (showing) return showing.focus();
  if (windows.length === 0) return self.clients.openWindow(scope + route);
  return Promise.all([windows[0].focus(), windows[0].navigate(scope + route)]);
}

self.addEventListener('push', (event) => event.waitUntil(notify(event.data.json())));
self.addEventListener('notificationclick', (event) => event.waitUntil(openGame(event.notification)));
self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = addressOf(request) || INDEX;
  if (request.method !== 'GET' || !request.url.startsWith(scope) || address.startsWith('api/')) return;
  const [, version] = VERSIONED.exec(address) ?? [];
  event.respondWith(version ? cacheFirst(version, address) : networkFirst(request, address));
});
