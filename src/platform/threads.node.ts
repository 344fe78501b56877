import { WORKER_FILE, type WorkerHandle } from './worker';
import { join } from 'node:path';
import { packageRoot } from './package-root.node';

export const coreCount = (): number => process.getBuiltinModule('node:os').availableParallelism();

export const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

export function startWorker(onReply: (reply: unknown) => void, onFailure: () => void): WorkerHandle | null {
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  const worker = new Worker(join(packageRoot(), 'dist', WORKER_FILE), { execArgv: [] });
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
