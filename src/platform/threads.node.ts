import { findDataFile } from './data-folder.node';
import { NODE_WORKER_FILE, type WorkerHandle } from './worker';

export const coreCount = (): number => process.getBuiltinModule('node:os').availableParallelism();

export const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** Starts the analysis worker. Null if its file is missing, as when a bundled program has copied only the packs. */
export function startWorker(onReply: (reply: unknown) => void, onFailure: () => void): WorkerHandle | null {
  const path = findDataFile(NODE_WORKER_FILE);
  if (path === undefined) return null;
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  const worker = new Worker(path, { execArgv: [] });
  worker.on('message', onReply).on('error', onFailure).unref();
  return {
    post: (task) => worker.postMessage(task),
    stop: () => void worker.terminate(),
    inBackground: (action, milliseconds) => setTimeout(action, milliseconds).unref(),
  };
}

export function serveTasks(perform: (task: unknown) => unknown): void {
  const { parentPort } = process.getBuiltinModule('node:worker_threads');
  parentPort?.on('message', (task) => parentPort.postMessage(perform(task)));
}
