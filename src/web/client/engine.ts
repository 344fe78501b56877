// The page's side of the workers.
import { proxy, wrap, type Remote } from 'comlink';
import { SESSION } from '../../messages/session';
import { ScrabbleError } from '../../support/errors';
import { inVersionFolder } from '../app/version-folder';
import type { AnalysisRequest, LiveAnalysis } from '../worker/analysis';
import type { Calls } from '../worker/worker';

const notStarted = (): Error => new ScrabbleError('NOT_LOADED', SESSION.notStarted);

let calls: Remote<Calls> | null = null;
/** A call to a worker that did not start would otherwise wait for ever. */
const waiting = new Set<(error: Error) => void>();

function startWorker(onFailure: (error: Error) => void): Worker {
  try {
    const worker = new Worker(inVersionFolder('worker.js'), { type: 'module' });
    worker.addEventListener('error', () => onFailure(notStarted()));
    return worker;
  } catch {
    throw notStarted();
  }
}

function failAll(error: Error): void {
  calls = null;
  for (const reject of waiting) reject(error);
}

/** Calls the engine. A refusal comes back as a ScrabbleError. */
export function engine<Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<Awaited<ReturnType<Calls[Name]>>> {
  return new Promise((resolve, reject) => {
    const call = (calls ??= wrap<Calls>(startWorker(failAll)))[name] as unknown as (
      ...all: unknown[]
    ) => Promise<never>;
    waiting.add(reject);
    void call(...args)
      .then(resolve, reject)
      .finally(() => waiting.delete(reject));
  });
}

/** It has a worker to itself, so that the engine stays free. An abort ends that at once, and the promise never settles. */
export function analyzeInBackground(
  request: AnalysisRequest,
  report: (soFar: LiveAnalysis) => void,
  signal: AbortSignal,
): Promise<LiveAnalysis> {
  return new Promise((resolve, reject) => {
    const worker = startWorker(reject);
    signal.addEventListener('abort', () => worker.terminate());
    void wrap<Calls>(worker)
      .analyzeLive(request, proxy(report))
      .then(resolve, reject)
      .finally(() => worker.terminate());
  });
}
