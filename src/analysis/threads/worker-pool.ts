// The pool of analysis workers. A worker is kept for a while after its last task, because a fresh one needs a few
// tenths of a second to reach full speed.
import { coreCount, startWorker } from '#platform';
import type { EditionSpec } from '../../editions/spec';
import type { WorkerHandle } from '../../platform/worker';
import { requireInteger } from '../../support/arguments';
import type { Graph } from '../../words/graph';
import type { Evaluator } from '../equity/equity';
import { weightsFor, type Weights } from '../equity/leaves';
import type { Outcome, Trial, TrialSetup } from '../simulation/trials';
import type { MoverView } from '../view';

/** An `Evaluator` as plain data, so that a worker need not load any packs. */
export interface EvaluatorData {
  readonly edition: string | EditionSpec;
  readonly graph: Graph;
  readonly weights: Weights | null;
}

/** The worker answers with the outcomes of as many of the trials as it has time for, from the first on. */
export interface Task {
  /** These two are sent only if they differ from the last task's. */
  readonly evaluatorData?: EvaluatorData;
  readonly setup?: Omit<TrialSetup, 'view'> & { readonly view: Omit<MoverView, 'edition' | 'words'> };
  readonly trials: readonly Trial[];
  readonly isBrief: boolean;
}

const IDLE_MS = 3000;
const MOST_THREADS = 256;

/** A caller's number of threads, which is one for each core by default. */
export function requireThreads(threads = Math.min(coreCount(), MOST_THREADS)): number {
  return requireInteger(threads, 'threads', 1, MOST_THREADS);
}

export class PoolWorker {
  readonly #worker: WorkerHandle | null;
  /** A worker answers in the order in which it was asked. */
  readonly #waiting: ((outcomes: Outcome[] | null) => void)[] = [];
  #evaluator?: Evaluator;
  #setup?: TrialSetup;
  #idleTimer?: ReturnType<typeof setTimeout>;
  isStopped: boolean;

  constructor() {
    this.#worker = startWorker(
      (outcomes) => this.#answer(outcomes as Outcome[]),
      () => this.#stop(),
    );
    this.isStopped = this.#worker === null;
  }

  /** Null if the worker could not start or has failed. */
  run(evaluator: Evaluator, setup: TrialSetup, trials: readonly Trial[], isBrief: boolean): Promise<Outcome[] | null> {
    if (!this.#worker || this.isStopped) return Promise.resolve(null);
    const { edition, words } = evaluator;
    const isKnown = this.#evaluator?.edition === edition && this.#evaluator.words === words;
    const data = isKnown ? undefined : { edition: edition.choice, graph: words.graph(), weights: weightsFor(edition) };
    const view = { ...setup.view, edition: undefined, words: undefined };
    const sent = setup === this.#setup ? undefined : { ...setup, view };
    this.#setup = setup;
    this.#evaluator = evaluator;
    clearTimeout(this.#idleTimer);
    this.#worker.post({ evaluatorData: data, setup: sent, trials, isBrief } satisfies Task);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #answer(outcomes: Outcome[]): void {
    this.#waiting.shift()?.(outcomes);
    if (this.#waiting.length === 0) this.#idleTimer = this.#worker?.inBackground(() => this.#stop(), IDLE_MS);
  }

  #stop(): void {
    this.isStopped = true;
    this.#worker?.stop();
    for (const resolve of this.#waiting.splice(0)) resolve(null);
  }
}

let pool: PoolWorker[] = [];

export function takeWorkers(count: number): PoolWorker[] {
  pool = pool.filter(({ isStopped }) => !isStopped);
  while (pool.length < count) pool.push(new PoolWorker());
  return pool.slice(0, count);
}
