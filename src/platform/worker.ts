/** The analysis worker's file. Node's is in dist/, and the browser's is in data/, which a site already serves. */
export const WORKER_FILE = 'analysis-worker.js';

export interface WorkerHandle {
  post(task: unknown): void;
  stop(): void;
  /** A timer that, like the worker itself, does not keep the program alive. */
  inBackground(action: () => void, milliseconds: number): ReturnType<typeof setTimeout>;
}
