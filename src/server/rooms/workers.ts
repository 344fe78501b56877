import { join } from 'node:path';
import { Piscina } from 'piscina';
import { packageRoot } from '../../platform/package-root.node';
import { ScrabbleError } from '../../support/errors';
import type { Jobs, Outcome } from './worker';

/** A thread holds tens of megabytes of tables, and takes about a second to build them again. */
const IDLE_MS = 10 * 60_000;

export type RunJob = <Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
) => Promise<ReturnType<Jobs[Job]>>;

/** Threads start when they are first needed, and end when they have long been idle. */
export function workerPool(maxThreads: number): RunJob {
  const filename = join(packageRoot(), 'dist', 'server-worker.js');
  const pool = new Piscina({ filename, minThreads: 0, maxThreads, idleTimeout: IDLE_MS });
  return async (job, ...args) => {
    const outcome = (await pool.run({ job, args })) as Outcome<never>;
    if (!outcome.ok) throw new ScrabbleError(outcome.code, outcome.message, outcome);
    return outcome.value;
  };
}
