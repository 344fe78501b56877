// Work that takes a while: a progress bar on a terminal, and Ctrl-C to stop early and keep what there is.

export async function withProgress<Result>(
  work: (signal: AbortSignal, show: (share: number, note?: string) => void) => Promise<Result>,
): Promise<{ result: Result; wasStopped: boolean }> {
  const { default: progress } = await import('cli-progress');
  const bar = new progress.SingleBar({ format: '{bar} {percentage}% {note}', barsize: 24, clearOnComplete: true });
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  process.once('SIGINT', stop);
  bar.start(1, 0, { note: '' });
  try {
    const result = await work(stopper.signal, (share, note = '') => bar.update(share, { note }));
    return { result, wasStopped: stopper.signal.aborted };
  } finally {
    bar.stop();
    process.off('SIGINT', stop);
  }
}
