// Runs an analysis's trials on several threads. The calling thread does a share, and any that a failed worker drops.
import type { Work } from './budget';
import { takeWorkers, type PoolWorker } from './worker-pool';
import type { Evaluator } from '../equity/equity';
import type { Deadline } from './deadline';
import type { Tally } from '../simulation/tally';
import { runTrial } from '../simulation/trials';

const TASK_MS = 25;
/** Each worker has its next task queued, so that it need not wait for the calling thread. */
const QUEUED_TASKS = 2;
const POLL_MS = 2;

export async function runTrials(
  evaluator: Evaluator,
  tally: Tally,
  rows: number,
  threads: number,
  deadline: Deadline,
): Promise<void> {
  const { trials } = tally;
  const total = rows * trials.moves.length;
  const dropped: number[] = [];
  let next = 0;
  let hasEnded = false;

  async function keepBusy(worker: PoolWorker): Promise<void> {
    // The first task is empty, so that no trial waits while a worker starts.
    for (let size = 0; !hasEnded && next < total;) {
      const [first, count] = [next, Math.min(size, total - next)];
      next += count;
      const result = await worker.run(evaluator, trials, first, count);
      if (!result) return void dropped.push(...Array.from({ length: count }, (_, at) => first + at));
      if (!hasEnded) result.forecasts.forEach((forecast, at) => tally.add(first + at, forecast));
      size = Math.max(1, Math.min(2 * count, Math.floor((count * TASK_MS) / (result.milliseconds + 0.1))));
    }
  }

  function* ownShare(): Work<void> {
    while (dropped.length > 0 || next < total) {
      const trial = dropped.shift() ?? next++;
      tally.add(trial, yield* runTrial(evaluator, trials, trial));
      yield;
    }
  }

  try {
    for (const worker of deadline.isOver ? [] : takeWorkers(threads - 1)) {
      for (let task = 0; task < QUEUED_TASKS; task++) void keepBusy(worker);
    }
    for (await deadline.run(ownShare()); !deadline.isOver && tally.rows < rows; await deadline.run(ownShare())) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  } finally {
    hasEnded = true;
  }
}
