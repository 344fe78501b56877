// Fills the offline cache. The service worker caches whatever the page fetches, so fetching a file is enough.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { allPackFiles } from '../../../editions/packs';
import { START_TEXT } from '../../../messages/page/start';
import { PACK_FILES, packFile } from '../../../platform/packs';
import { WORKER_FILE } from '../../../platform/worker';
import { engine } from '../../client/engine';
import { Button } from '../../parts/buttons';
import { SERVER_LIST } from '../../screens/lists/known-lists';
import { inVersionFolder } from '../version-folder';

/** Background downloads wait this long, so that they do not slow the first load. */
const PREFETCH_DELAY_MS = 10_000;
const LAZY_FILES = ['training.js', 'training.css', 'training-worker.js', 'duplicate.js', 'duplicate.css'];
const inData = (file: string): string => `data/${file}`;
/** With these, everything in English works offline except meanings, which are large. */
const SMALL_FILES = [
  ...LAZY_FILES,
  ...[
    packFile('leaves', 'feud'),
    packFile('leaves', 'friends'),
    packFile('leaves', 'super'),
    WORKER_FILE,
    PACK_FILES.properNouns,
    PACK_FILES.cities,
    PACK_FILES.movies,
    PACK_FILES.rhymes,
  ].map(inData),
];

/** Browsers offer service workers only over HTTPS and on localhost. */
const canCache = 'serviceWorker' in navigator;

async function prefetch(files: readonly string[], onProgress?: (done: number) => void): Promise<void> {
  await navigator.serviceWorker.ready;
  if (SERVER_LIST) await engine('keepList', SERVER_LIST);
  for (const [done, file] of files.entries()) {
    onProgress?.(done);
    const response = await fetch(inVersionFolder(file));
    if (!response.ok) throw new Error(`status ${response.status}`);
    await response.arrayBuffer();
  }
}

export function workOffline(): void {
  if (!canCache) return;
  // The page works without any of this, so a failure is not worth an error.
  navigator.serviceWorker.register('service-worker.js').catch(() => {});
  // New games use the site's list, so nothing works offline without it.
  prefetch([]).catch(() => {});
  setTimeout(() => navigator.onLine && prefetch(SMALL_FILES).catch(() => {}), PREFETCH_DELAY_MS);
}

export function KeepEverything(): JSX.Element | null {
  const [status, setStatus] = useState('');
  const files = [...LAZY_FILES, ...[WORKER_FILE, ...allPackFiles()].map(inData)];
  const start = (): Promise<void> =>
    prefetch(files, (done) => setStatus(START_TEXT.downloading({ number: done + 1, count: files.length }))).then(
      () => setStatus(START_TEXT.allCached),
      () => setStatus(START_TEXT.downloadFailed),
    );
  return canCache ? (
    <Button look="quiet" label={status || START_TEXT.cacheAll} onClick={start} aria-live="polite" />
  ) : null;
}
