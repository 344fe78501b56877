// Runs a planner's trials, on the calling thread alone or with workers. A budget of searches gives the same result both ways.
import type { Evaluator } from '../equity/equity';
import { finish, type Budget } from './budget';
import type { Deadline } from './deadline';
import { Schedule, type Planner } from './schedule';
import { QUEUED_TASKS, takeWorkers, type PoolWorker } from './worker-pool';

const MOST_TRIALS_IN_TASK = 200;

export function runTrialsNow(evaluator: Evaluator, planner: Planner, budget: Budget): void {
  if (planner.prepare) finish(planner.prepare(evaluator, budget));
  finish(new Schedule(planner, budget).work(evaluator));
}

export async function runTrials(
  evaluator: Evaluator,
  planner: Planner,
  { budget, deadline, threads }: { budget: Budget; deadline: Deadline; threads: number },
): Promise<void> {
  if (planner.prepare) await deadline.run(planner.prepare(evaluator, budget));
  const schedule = new Schedule(planner, budget);
  let hasEnded = false;

  async function keepBusy(worker: PoolWorker): Promise<void> {
    // The first task is empty, so that no trial waits while a worker starts.
    for (let most = 0; !hasEnded; most = MOST_TRIALS_IN_TASK) {
      const jobs = schedule.take(most, 1 / (threads * QUEUED_TASKS));
      const trials = jobs.map(({ trial }) => trial);
      const outcomes = await worker.run(evaluator, planner.setup, trials, deadline.isBrief);
      if (hasEnded) return;
      schedule.giveBack(jobs.slice(outcomes?.length ?? 0));
      if (!outcomes) return;
      outcomes.forEach((outcome, at) => schedule.finish(jobs[at], outcome));
    }
  }

  try {
    for (const worker of deadline.isOver || schedule.isOver ? [] : takeWorkers(threads - 1)) {
      for (let task = 0; task < QUEUED_TASKS; task++) void keepBusy(worker);
    }
    await deadline.run(schedule.work(evaluator));
  } finally {
    hasEnded = true;
  }
}
