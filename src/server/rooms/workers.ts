import { constants } from 'node:os';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import { packageRoot } from '../../platform/package-root.node';
import { fromSent } from '../../support/errors';
import type { JobResult, Jobs } from './worker';

/** A thread holds tens of megabytes of tables, and takes about a second to build them again. */
const IDLE_MS = 10 * 60_000;

/** Threads that take jobs in order of arrival. They start when first needed, and end when they have long been idle. */
export class Workers {
  readonly #pool: Piscina;

  constructor(maxThreads: number, priority: number = constants.priority.PRIORITY_BELOW_NORMAL) {
    const filename = join(packageRoot(), 'dist', 'server-worker.js');
    // By default each thread keeps 48 MB just for short-lived objects.
    const resourceLimits = { maxYoungGenerationSizeMb: 3 };
    this.#pool = new Piscina({
      filename,
      minThreads: 0,
      maxThreads,
      idleTimeout: IDLE_MS,
      resourceLimits,
      workerData: { priority },
    });
  }

  get hasThreads(): boolean {
    return this.#pool.threads.length > 0;
  }

  async run<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    const result = (await this.#pool.run({ job, args })) as JobResult;
    if ('refusal' in result) throw fromSent(result.refusal);
    return result.value as Awaited<ReturnType<Jobs[Job]>>;
  }
}
