// Runs an endgame's search on the calling thread, while workers make the same search and fill its table.
import type { Evaluator } from '../equity/equity';
import type { Work } from './budget';
import type { Deadline } from './deadline';
import { QUEUED_TASKS, takeWorkers, type EndgameSetup, type PoolWorker } from './worker-pool';

/** Many endgames are proven within this many searches, which is sooner than a worker starts. */
const SEARCHES_ALONE = 100;

export async function runWithHelp(
  evaluator: Evaluator,
  setup: EndgameSetup,
  work: Work<void>,
  deadline: Deadline,
  threads: number,
): Promise<void> {
  let hasEnded = false;
  async function keepBusy(worker: PoolWorker): Promise<void> {
    for (let hasMore = true; hasMore && !hasEnded;) hasMore = await worker.help(evaluator, setup);
  }
  function* helped(): Work<void> {
    for (let searches = 0; !work.next().done; yield) {
      if (++searches !== SEARCHES_ALONE) continue;
      for (const worker of takeWorkers(threads - 1))
        for (let task = 0; task < QUEUED_TASKS; task++) void keepBusy(worker);
    }
  }
  try {
    await deadline.run(helped());
  } finally {
    hasEnded = true;
  }
}
