/** The analysis worker's files are in data/, so that a site or a bundled program that has the packs has them too. */
export const WORKER_FILE = 'analysis-worker.js';
export const NODE_WORKER_FILE = 'analysis-worker.cjs';

export interface WorkerHandle {
  post(task: unknown): void;
  stop(): void;
  /** A timer that, like the worker itself, does not keep the program alive. */
  inBackground(action: () => void, milliseconds: number): ReturnType<typeof setTimeout>;
}
