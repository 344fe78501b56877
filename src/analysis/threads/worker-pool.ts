// The pool of analysis workers. A worker is kept for a while after its last task, because a fresh one needs a few
// tenths of a second to reach full speed.
import { startWorker } from '#platform';
import type { EditionSpec } from '../../editions/spec';
import type { WorkerHandle } from '../../platform/worker';
import type { Graph } from '../../words/graph';
import type { Evaluator } from '../equity/equity';
import { weightsFor, type Weights } from '../equity/leaves';
import type { Forecast } from '../simulation/rollout';
import type { Trials } from '../simulation/trials';
import type { MoverView } from '../view';

/** An `Evaluator` as plain data, so that a worker need not load any packs. */
export interface EvaluatorData {
  readonly edition: string | EditionSpec;
  readonly graph: Graph;
  readonly weights: Weights | null;
}

export interface Task {
  /** Sent only if it differs from the last task's. */
  readonly evaluatorData?: EvaluatorData;
  readonly trials: Omit<Trials, 'view'> & { readonly view: Omit<MoverView, 'edition' | 'words'> };
  readonly first: number;
  readonly count: number;
}

export interface TaskResult {
  readonly forecasts: readonly Forecast[];
  readonly milliseconds: number;
}

const IDLE_MS = 3000;

export class PoolWorker {
  readonly #worker: WorkerHandle | null;
  /** A worker answers in the order in which it was asked. */
  readonly #waiting: ((result: TaskResult | null) => void)[] = [];
  #evaluator?: Evaluator;
  #idleTimer?: ReturnType<typeof setTimeout>;
  isStopped: boolean;

  constructor() {
    this.#worker = startWorker(
      (result) => this.#answer(result as TaskResult),
      () => this.#stop(),
    );
    this.isStopped = this.#worker === null;
  }

  /** Null if the worker could not start or has failed. */
  run(evaluator: Evaluator, trials: Trials, first: number, count: number): Promise<TaskResult | null> {
    if (!this.#worker || this.isStopped) return Promise.resolve(null);
    const { edition, words } = evaluator;
    const isKnown = this.#evaluator?.edition === edition && this.#evaluator.words === words;
    const data = isKnown ? undefined : { edition: edition.choice, graph: words.graph(), weights: weightsFor(edition) };
    const view = { ...trials.view, edition: undefined, words: undefined };
    this.#evaluator = evaluator;
    clearTimeout(this.#idleTimer);
    this.#worker.post({ evaluatorData: data, trials: { ...trials, view }, first, count } satisfies Task);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #answer(result: TaskResult): void {
    this.#waiting.shift()?.(result);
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
