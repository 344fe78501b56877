// The page's side of the worker.
import type { Calls, Reply, Request } from './worker';

const NOT_STARTED = 'The game could not start. Reload the page, and open it through a web server, not as a file.';

const waiting = new Map<number, (reply: Reply) => void>();
let lastId = 0;
let worker: Worker | null = null;

function startWorker(): Worker {
  const started = new Worker('worker.js');
  started.addEventListener('message', ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data));
  started.addEventListener('error', () => {
    worker = null;
    for (const [id, settle] of waiting) settle({ id, failure: NOT_STARTED });
  });
  return started;
}

/** Calls the engine. A refusal comes back as an Error with a message for the player. */
export function engine<Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<Awaited<ReturnType<Calls[Name]>>> {
  return new Promise((resolve, reject) => {
    const request: Request = { id: ++lastId, name, args };
    waiting.set(request.id, (reply) => {
      waiting.delete(request.id);
      if ('failure' in reply) reject(new Error(reply.failure));
      else resolve(reply.result as Awaited<ReturnType<Calls[Name]>>);
    });
    try {
      (worker ??= startWorker()).postMessage(request);
    } catch {
      waiting.get(request.id)?.({ id: request.id, failure: NOT_STARTED });
    }
  });
}
