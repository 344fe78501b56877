// Asking the service worker to keep more than it does at first. It keeps whatever the page fetches.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { allPackFiles } from '../../../editions/packs';
import { PACK_FILES } from '../../../platform/packs';
import { WORKER_FILE } from '../../../platform/worker';
import { engine } from '../../client/engine';
import { SERVER_LIST } from '../../screens/lists/known-lists';
import { inVersionFolder } from '../version-folder';

/** The first load comes first. */
const SETTLING_MS = 10_000;
/** With these, all that is English works offline but for meanings, which are large. */
const SMALL_FILES = [WORKER_FILE, PACK_FILES.properNouns, PACK_FILES.cities, PACK_FILES.movies, PACK_FILES.rhymes];

/** Browsers have it only over HTTPS and on this machine. */
const canKeep = 'serviceWorker' in navigator;

async function keep(files: readonly string[], onProgress?: (done: number) => void): Promise<void> {
  await navigator.serviceWorker.ready;
  if (SERVER_LIST) await engine('keepList', SERVER_LIST.fingerprint);
  for (const [done, file] of files.entries()) {
    onProgress?.(done);
    const response = await fetch(inVersionFolder(`data/${file}`));
    if (!response.ok) throw new Error(`status ${response.status}`);
    await response.arrayBuffer();
  }
}

export function workOffline(): void {
  if (!canKeep) return;
  // The page works without any of this, so a failure is not worth an error.
  navigator.serviceWorker.register('service-worker.js').catch(() => {});
  // New games use the site's list, so nothing works offline without it.
  keep([]).catch(() => {});
  setTimeout(() => navigator.onLine && keep(SMALL_FILES).catch(() => {}), SETTLING_MS);
}

export function KeepEverything(): JSX.Element | null {
  const [status, setStatus] = useState('');
  const files = [WORKER_FILE, ...allPackFiles()];
  const start = (): Promise<void> =>
    keep(files, (done) => setStatus(`Downloading ${done + 1} of ${files.length}…`)).then(
      () => setStatus('Every language and meaning now works offline'),
      () => setStatus('The download failed. Try again'),
    );
  return canKeep ? (
    <button class="quiet" onClick={start} aria-live="polite">
      {status || 'Keep every language for offline use'}
    </button>
  ) : null;
}
