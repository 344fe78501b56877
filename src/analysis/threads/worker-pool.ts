// The pool of analysis workers. A worker is kept for a while after its last task, because a fresh one needs a few
// tenths of a second to reach full speed.
import { coreCount, startWorker } from '#platform';
import type { EditionSpec } from '../../editions/spec';
import type { WorkerHandle } from '../../platform/worker';
import { requireInteger } from '../../support/arguments';
import type { Graph } from '../../words/graph';
import type { SharedMemory } from '../endgame/sharing';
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

/** An endgame whose search the worker is to join. */
export interface EndgameSetup {
  readonly view: MoverView;
  /** How many of the best moves need exact margins. */
  readonly count: number;
  readonly shared: SharedMemory;
}

/** A setup as plain data. The worker has the rest in its evaluator. */
type Sent<Setup> = Omit<Setup, 'view'> & { readonly view: Omit<MoverView, 'edition' | 'words'> };

/**
 * For trials, the worker answers with the outcomes of as many as it has time for, from the first on. For an endgame it
 * searches for a while, and answers whether there is more to do.
 */
export interface Task {
  /** These two are sent only if they differ from the last task's. */
  readonly evaluatorData?: EvaluatorData;
  readonly setup?: Sent<TrialSetup> | Sent<EndgameSetup>;
  readonly trials?: readonly Trial[];
  readonly isBrief?: boolean;
}

/** Each worker has its next task queued, so that it need not wait for the calling thread. */
export const QUEUED_TASKS = 2;
const IDLE_MS = 3000;
const MOST_THREADS = 256;

/** A caller's number of threads, which is one for each core by default. */
export function requireThreads(threads = Math.min(coreCount(), MOST_THREADS)): number {
  return requireInteger(threads, 'threads', 1, MOST_THREADS);
}

export class PoolWorker {
  readonly #worker: WorkerHandle | null;
  /** A worker answers in the order in which it was asked. */
  readonly #waiting: ((answer: unknown) => void)[] = [];
  #evaluator?: Evaluator;
  #setup?: TrialSetup | EndgameSetup;
  #idleTimer?: ReturnType<typeof setTimeout>;
  isStopped: boolean;

  constructor() {
    this.#worker = startWorker(
      (answer) => this.#answer(answer),
      () => this.#stop(),
    );
    this.isStopped = this.#worker === null;
  }

  /** Null if the worker could not start or has failed. */
  run(evaluator: Evaluator, setup: TrialSetup, trials: readonly Trial[], isBrief: boolean): Promise<Outcome[] | null> {
    return this.#ask(evaluator, setup, { trials, isBrief }) as Promise<Outcome[] | null>;
  }

  /** Whether the worker has more to search. */
  async help(evaluator: Evaluator, setup: EndgameSetup): Promise<boolean> {
    return (await this.#ask(evaluator, setup, {})) === true;
  }

  #ask(evaluator: Evaluator, setup: TrialSetup | EndgameSetup, task: Task): Promise<unknown> {
    if (!this.#worker || this.isStopped) return Promise.resolve(null);
    const { edition, words } = evaluator;
    const isKnown = this.#evaluator?.edition === edition && this.#evaluator.words === words;
    const data = isKnown ? undefined : { edition: edition.choice, graph: words.graph(), weights: weightsFor(edition) };
    const view = { ...setup.view, edition: undefined, words: undefined };
    const sent = setup === this.#setup ? undefined : { ...setup, view };
    this.#setup = setup;
    this.#evaluator = evaluator;
    clearTimeout(this.#idleTimer);
    this.#worker.post({ evaluatorData: data, setup: sent, ...task } satisfies Task);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #answer(answer: unknown): void {
    this.#waiting.shift()?.(answer);
    if (this.#waiting.length === 0) this.#idleTimer = this.#worker?.inBackground(() => this.#stop(), IDLE_MS);
  }

  #stop(): void {
    this.isStopped = true;
    // The pool keeps a stopped worker until it is next used, and an endgame's setup holds a large table.
    this.#setup = undefined;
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
