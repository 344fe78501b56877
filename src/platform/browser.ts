// '#platform' in a browser. Its twin is node.ts, which exports the same names.
import { PACKS } from '../messages/packs';
import { ScrabbleError, textOf } from '../support/errors';
import { download } from './download';
import { loadCall, packFile, type PackName } from './packs';
import { WORKER_FILE, type WorkerHandle } from './worker';

const packs = new Map<string, Uint8Array>();
/** Where the packs came from, which is where the analysis worker is too. */
let dataFolder = 'data';
const downloads = new Map<string, Promise<void>>();

/** A pack's unzipped bytes. */
export function readPack(name: PackName, variant?: string): Uint8Array {
  const bytes = packs.get(packFile(name, variant));
  if (!bytes)
    throw new ScrabbleError('NOT_LOADED', `The ${name} data is not loaded. First await ${loadCall(name, variant)}.`);
  return bytes;
}

export function fetchPack(name: PackName, baseUrl = 'data', variant?: string): Promise<void> {
  const file = packFile(name, variant);
  let pending = downloads.get(file);
  if (!pending) {
    dataFolder = baseUrl.replace(/\/$/, '');
    const url = `${dataFolder}/${file}`;
    pending = download(url).then(
      (bytes) => void packs.set(file, bytes),
      (error: Error) => {
        downloads.delete(file);
        throw new ScrabbleError('NOT_LOADED', PACKS.notDownloaded({ url, cause: textOf(error) }));
      },
    );
    downloads.set(file, pending);
  }
  return pending;
}

export async function converse(): Promise<never> {
  throw new ScrabbleError('SERVER_UNAVAILABLE', 'A browser cannot reach a DICT server. Leave out the server option.');
}

export const coreCount = (): number => navigator.hardwareConcurrency;

/** Yields to the event loop. It uses a message, since a timer would wait 4 ms, or a second in a hidden tab. */
export function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

/** Starts the analysis worker. Null if the browser forbids it, as when its data is on another origin. */
export function startWorker(onReply: (reply: unknown) => void, onFailure: () => void): WorkerHandle | null {
  try {
    const worker = new Worker(`${dataFolder}/${WORKER_FILE}`);
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onFailure();
    };
    return {
      post: (task) => worker.postMessage(task),
      stop: () => worker.terminate(),
      inBackground: (action, milliseconds) => setTimeout(action, milliseconds),
    };
  } catch {
    return null;
  }
}

export function serveTasks(perform: (task: unknown) => unknown): void {
  addEventListener('message', ({ data }) => postMessage(perform(data)));
}
