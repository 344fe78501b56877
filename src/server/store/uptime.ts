// The clock that hosted games go by: how long servers have run on their folder, so that time while none did is charged
// to no one. It is written down every second, which also tells a second server that the folder is in use.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ScrabbleError } from '../../support/errors';
import { isRunning } from '../../support/processes.node';
import type { UptimeFile } from './uptime-file';

const TICK_MS = 1000;
/** A longer gap between ticks means that the machine slept, or the process was stopped. */
const LONGEST_GAP_MS = 3 * TICK_MS;
const POLL_MS = 100;

async function readLine(file: UptimeFile): Promise<{ line: string; ms: number; pid: number; run?: string }> {
  const [line = ''] = await file.readLines(1);
  const [, ms = 0, pid = 0, run] = /^(\d{1,15}) (\d{1,9}) (\S+)/.exec(line) ?? [];
  return { line, ms: Number(ms), pid: Number(pid), run };
}

/** A process id can be used again, so only a line that is still changing proves that its server lives. */
async function isInUse(file: UptimeFile): Promise<boolean> {
  const { line, pid } = await readLine(file);
  for (let waited = 0; waited < LONGEST_GAP_MS && pid > 0 && isRunning(pid); waited += POLL_MS) {
    await sleep(POLL_MS);
    if ((await readLine(file)).line !== line) return true;
  }
  return false;
}

export class Uptime {
  readonly #file: UptimeFile;
  readonly #run = randomUUID();
  #ms: number;
  #readAt = performance.now();
  #ticks = 0;

  private constructor(file: UptimeFile, ms: number) {
    this.#file = file;
    this.#ms = ms;
  }

  /** `onLost` is called if another server takes the folder over, as one may while this process is stopped. */
  static async claim(file: UptimeFile, onLost: () => void): Promise<Uptime> {
    if (await isInUse(file)) {
      await file.close();
      throw new ScrabbleError('BAD_FILE', 'another server is using it');
    }
    const uptime = new Uptime(file, (await readLine(file)).ms);
    await uptime.#write();
    void uptime.#tickUntilLost().then(onLost);
    return uptime;
  }

  /** In milliseconds. */
  now(): number {
    const time = performance.now();
    this.#ms += Math.min(time - this.#readAt, LONGEST_GAP_MS);
    this.#readAt = time;
    return Math.round(this.#ms);
  }

  async #tickUntilLost(): Promise<void> {
    for (;;) {
      await sleep(TICK_MS, undefined, { ref: false });
      try {
        const { run = this.#run } = await readLine(this.#file);
        if (run !== this.#run) return;
        await this.#write();
      } catch {
        // A missed tick only gives players a little time back after a restart.
      }
    }
  }

  async #write(): Promise<void> {
    await this.#file.writeLine(0, `${this.now()} ${process.pid} ${this.#run} ${this.#ticks++ % 1000}`);
  }
}
