// Shares trials between the calling thread and workers. Workers stay for a while after their last task, because a
// fresh one needs a few tenths of a second to reach full speed.
import { startWorker } from '#platform';
import type { EditionSpec } from '../../editions/spec';
import type { WorkerHandle } from '../../platform/worker';
import type { Graph } from '../../words/graph';
import type { Evaluator } from '../equity/equity';
import { weightsFor, type Weights } from '../equity/leaves';
import type { Prospect } from '../simulation/rollout';
import type { Trials } from '../simulation/trials';
import type { MoverView } from '../view';

/** A judgement as plain data, so that a worker reads no packs. */
export interface Kit {
  readonly edition: string | EditionSpec;
  readonly graph: Graph;
  readonly weights: Weights | null;
}

export interface Task {
  /** Only if it differs from the last task's. */
  readonly kit?: Kit;
  readonly trials: Omit<Trials, 'view'> & { readonly view: Omit<MoverView, 'edition' | 'words'> };
  readonly first: number;
  readonly count: number;
}

export interface Reply {
  readonly prospects: readonly Prospect[];
  readonly milliseconds: number;
}

const IDLE_MS = 3000;

export class Helper {
  readonly #worker: WorkerHandle | null;
  /** A worker answers in the order in which it was asked. */
  readonly #waiting: ((reply: Reply | null) => void)[] = [];
  #evaluator?: Evaluator;
  #retirement?: ReturnType<typeof setTimeout>;
  isGone: boolean;

  constructor() {
    this.#worker = startWorker(
      (reply) => this.#answer(reply as Reply),
      () => this.#leave(),
    );
    this.isGone = this.#worker === null;
  }

  /** Null if the worker could not start or has failed. */
  run(evaluator: Evaluator, trials: Trials, first: number, count: number): Promise<Reply | null> {
    if (!this.#worker || this.isGone) return Promise.resolve(null);
    const { edition, words } = evaluator;
    const isKnown = this.#evaluator?.edition === edition && this.#evaluator.words === words;
    const kit = isKnown ? undefined : { edition: edition.choice, graph: words.graph(), weights: weightsFor(edition) };
    const view = { ...trials.view, edition: undefined, words: undefined };
    this.#evaluator = evaluator;
    clearTimeout(this.#retirement);
    this.#worker.post({ kit, trials: { ...trials, view }, first, count } satisfies Task);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #answer(reply: Reply): void {
    this.#waiting.shift()?.(reply);
    if (this.#waiting.length === 0) this.#retirement = this.#worker?.inBackground(() => this.#leave(), IDLE_MS);
  }

  #leave(): void {
    this.isGone = true;
    this.#worker?.stop();
    for (const resolve of this.#waiting.splice(0)) resolve(null);
  }
}

let crew: Helper[] = [];

export function helpers(count: number): Helper[] {
  crew = crew.filter(({ isGone }) => !isGone);
  while (crew.length < count) crew.push(new Helper());
  return crew.slice(0, count);
}
