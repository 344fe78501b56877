// On Windows, a rename fails while another program, such as a virus scanner, has either file open. That soon passes,
// so it is tried again.
import fs from 'node:fs';

const IN_USE = ['EPERM', 'EBUSY', 'EACCES'];
const PAUSES_MS = [10, 20, 40, 80, 160, 320, 640];

/** How long to wait before the next try. It throws the error if there should be none. */
function pauseAfter(error: unknown, retries: number): number {
  if (!IN_USE.includes((error as NodeJS.ErrnoException).code ?? '') || retries === PAUSES_MS.length) throw error;
  return PAUSES_MS[retries];
}

export function renameWithRetriesSync(from: string, to: string): void {
  for (let retries = 0; ; retries++) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseAfter(error, retries));
    }
  }
}

export async function renameWithRetries(from: string, to: string): Promise<void> {
  for (let retries = 0; ; retries++) {
    try {
      return await fs.promises.rename(from, to);
    } catch (error) {
      const pauseMs = pauseAfter(error, retries);
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  }
}
