// The page's side of the worker.
import { wrap, type Remote } from 'comlink';
import type { Calls } from './worker';

const NOT_STARTED = 'The game could not start. Reload the page, and open it through a web server, not as a file.';

let calls: Remote<Calls> | null = null;
/** A call to a worker that did not start would otherwise wait for ever. */
const waiting = new Set<(error: Error) => void>();

function startWorker(): Remote<Calls> {
  try {
    const worker = new Worker('worker.js');
    worker.addEventListener('error', () => {
      calls = null;
      for (const reject of waiting) reject(new Error(NOT_STARTED));
    });
    return wrap<Calls>(worker);
  } catch {
    throw new Error(NOT_STARTED);
  }
}

/** Calls the engine. A refusal comes back as an Error with a message for the player. */
export function engine<Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<Awaited<ReturnType<Calls[Name]>>> {
  return new Promise((resolve, reject) => {
    const call = (calls ??= startWorker())[name] as unknown as (...all: unknown[]) => Promise<never>;
    waiting.add(reject);
    void call(...args)
      .then(resolve, reject)
      .finally(() => waiting.delete(reject));
  });
}
