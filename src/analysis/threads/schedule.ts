// Hands out a planner's trials, to any thread, and gives it their outcomes in the order in which it asked for them. So
// what the planner does next never depends on which thread was quicker.
import type { Evaluator } from '../equity/equity';
import { runTrial, type Outcome, type Trial, type TrialSetup } from '../simulation/trials';
import type { Budget, Work } from './budget';

export interface Planner {
  readonly setup: TrialSetup;
  /** Any work that must come before the trials. It may change `setup`. */
  prepare?(evaluator: Evaluator, budget: Budget): Work<void>;
  /** The next round of trials, while the one before may still be running. None if it must wait, or is finished. */
  plan(): readonly Trial[];
  record(trial: Trial, outcome: Outcome): void;
}

export interface Job {
  readonly trial: Trial;
  readonly endsRound: boolean;
  isTaken: boolean;
  outcome?: Outcome;
}

/** Threads go on with the second round while the last trials of the first come in. */
const ROUNDS_AHEAD = 2;

export class Schedule {
  /** The jobs before `#recorded` are finished, and none before `#firstFree` is free. */
  #jobs: Job[] = [];
  #recorded = 0;
  #firstFree = 0;
  #rounds = 0;

  constructor(
    private readonly planner: Planner,
    private readonly budget: Budget,
  ) {
    this.#planAhead();
  }

  get isOver(): boolean {
    return this.#rounds === 0 || this.budget.spent >= 1;
  }

  /** Takes that `share` of the free jobs, rounded up, but no more than `most`. */
  take(most: number, share = 1): Job[] {
    const count = Math.min(most, Math.ceil(share * (this.#jobs.length - this.#firstFree)));
    const taken: Job[] = [];
    for (; taken.length < count && this.#firstFree < this.#jobs.length; this.#firstFree++) {
      const job = this.#jobs[this.#firstFree];
      if (!job.isTaken && !job.outcome) taken.push(job);
      job.isTaken = true;
    }
    return taken;
  }

  giveBack(jobs: readonly Job[]): void {
    for (const job of jobs) job.isTaken = false;
    if (jobs.length > 0) this.#firstFree = this.#recorded;
  }

  finish(job: Job, outcome: Outcome): void {
    job.outcome ??= outcome;
    while (!this.isOver) {
      const { trial, outcome: next, endsRound } = this.#jobs[this.#recorded];
      if (!next) return;
      this.#recorded++;
      this.planner.record(trial, next);
      this.budget.countSearches(next.searches);
      if (!endsRound) continue;
      this.#rounds--;
      this.#planAhead();
    }
  }

  /** The calling thread's share. With no job free, it does the one that holds up the rest instead of waiting for it. */
  *work(evaluator: Evaluator): Work<void> {
    while (!this.isOver) {
      const [job = this.#jobs[this.#recorded]] = this.take(1);
      const run = runTrial(evaluator, this.planner.setup, job.trial);
      let step = run.next();
      for (; !step.done && !job.outcome; step = run.next()) yield;
      if (step.done) this.finish(job, step.value);
      yield;
    }
  }

  #planAhead(): void {
    this.#jobs = this.#jobs.slice(this.#recorded);
    this.#firstFree = Math.max(0, this.#firstFree - this.#recorded);
    this.#recorded = 0;
    for (; this.#rounds < ROUNDS_AHEAD; this.#rounds++) {
      const round = this.planner.plan();
      if (round.length === 0) return;
      round.forEach((trial, at) => this.#jobs.push({ trial, endsRound: at === round.length - 1, isTaken: false }));
    }
  }
}
