// Tries an analysis's trials on several threads. The calling thread takes its share, and any that a worker fails to do.
import type { Work } from './budget';
import { helpers, type Helper } from './worker-pool';
import type { Evaluator } from '../equity/equity';
import type { Deadline } from './deadline';
import type { Tally } from '../simulation/tally';
import { tryOne } from '../simulation/trials';

const TASK_MS = 25;
/** A worker has its next task in hand, so that it need not wait for the calling thread. */
const TASKS_IN_HAND = 2;
const POLL_MS = 2;

export async function runTrials(
  evaluator: Evaluator,
  tally: Tally,
  rows: number,
  threads: number,
  pace: Deadline,
): Promise<void> {
  const { trials } = tally;
  const total = rows * trials.moves.length;
  const returned: number[] = [];
  let next = 0;
  let hasEnded = false;

  async function employ(helper: Helper): Promise<void> {
    // The first task is empty, so that no trial waits while a worker starts.
    for (let size = 0; !hasEnded && next < total;) {
      const [first, count] = [next, Math.min(size, total - next)];
      next += count;
      const reply = await helper.run(evaluator, trials, first, count);
      if (!reply) return void returned.push(...Array.from({ length: count }, (_, at) => first + at));
      if (!hasEnded) reply.prospects.forEach((prospect, at) => tally.add(first + at, prospect));
      size = Math.max(1, Math.min(2 * count, Math.floor((count * TASK_MS) / (reply.milliseconds + 0.1))));
    }
  }

  function* ownShare(): Work<void> {
    while (returned.length > 0 || next < total) {
      const trial = returned.shift() ?? next++;
      tally.add(trial, yield* tryOne(evaluator, trials, trial));
      yield;
    }
  }

  try {
    for (const helper of pace.isOver ? [] : helpers(threads - 1)) {
      for (let task = 0; task < TASKS_IN_HAND; task++) void employ(helper);
    }
    for (await pace.run(ownShare()); !pace.isOver && tally.rows < rows; await pace.run(ownShare())) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  } finally {
    hasEnded = true;
  }
}
