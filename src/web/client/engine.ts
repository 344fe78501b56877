// The page's side of the workers.
import { proxy, wrap, type Remote } from 'comlink';
import { SESSION } from '../../messages/session';
import { ScrabbleError } from '../../support/errors';
import { currentWording, ENGLISH_WORDING, type Wording } from '../app/language/wording';
import { inVersionFolder } from '../app/version-folder';
import type { AnalysisRequest, LiveAnalysis } from '../worker/analysis';
import type { TrainingCalls } from '../worker/training/worker';
import type { Calls } from '../worker/worker';

const notStarted = (): Error => new ScrabbleError('NOT_LOADED', SESSION.notStarted);

/** The wording that each worker was last sent. They all start in English. */
const wordings = new WeakMap<object, Wording>();

/** A worker takes its calls in order, so whatever is asked after this is answered in the page's language. */
function inPageLanguage<Wrapped extends object>(worker: Wrapped): Wrapped {
  const wording = currentWording();
  if (wording !== (wordings.get(worker) ?? ENGLISH_WORDING)) void (worker as Remote<Calls>).setWording(wording);
  wordings.set(worker, wording);
  return worker;
}

function startWorker(file: string, onFailure: (error: Error) => void): Worker {
  try {
    const worker = new Worker(inVersionFolder(file), { type: 'module' });
    worker.addEventListener('error', () => onFailure(notStarted()));
    return worker;
  } catch {
    throw notStarted();
  }
}

type Functions = Record<string, (...args: never[]) => unknown>;
type Caller<All extends Functions> = <Name extends keyof All>(
  name: Name,
  ...args: Parameters<All[Name]>
) => Promise<Awaited<ReturnType<All[Name]>>>;

/** Calls the functions of a worker, which starts at the first call. A refusal comes back as a ScrabbleError. */
function callerOf<All extends Functions>(file: string): Caller<All> {
  let calls: Remote<All> | null = null;
  /** A call to a worker that did not start would otherwise wait for ever. */
  const waiting = new Set<(error: Error) => void>();
  const failAll = (error: Error): void => {
    calls = null;
    for (const reject of waiting) reject(error);
  };
  return (name, ...args) =>
    new Promise((resolve, reject) => {
      const call = inPageLanguage((calls ??= wrap<All>(startWorker(file, failAll))))[name] as unknown as (
        ...all: unknown[]
      ) => Promise<never>;
      waiting.add(reject);
      void call(...args)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
}

export const engine = callerOf<Calls>('worker.js');
export const trainer = callerOf<TrainingCalls>('training-worker.js');

/** It has a worker to itself, so that the engine stays free. An abort ends that at once, and the promise never settles. */
export function analyzeInBackground(
  request: AnalysisRequest,
  report: (soFar: LiveAnalysis) => void,
  signal: AbortSignal,
): Promise<LiveAnalysis> {
  return new Promise((resolve, reject) => {
    const worker = startWorker('worker.js', reject);
    signal.addEventListener('abort', () => worker.terminate());
    void inPageLanguage(wrap<Calls>(worker))
      .analyzeLive(request, proxy(report))
      .then(resolve, reject)
      .finally(() => worker.terminate());
  });
}
