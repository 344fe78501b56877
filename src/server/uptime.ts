// The clock that hosted games go by: how long servers have run on their folder, so that time while none did is charged
// to no one. It is written down every second, which also tells a second server that the folder is in use.
import { randomUUID } from 'node:crypto';
import { constants, open, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ScrabbleError } from '../support/errors';
import { isRunning } from '../support/processes.node';

const FILE = 'scrabble-kit-uptime.txt';
/** The line is rewritten in place at one length, which works even on a full disk. */
const LINE_LENGTH = 80;
const TICK_MS = 1000;
/** A longer gap between ticks means that the machine slept, or the process was stopped. */
const LONGEST_GAP_MS = 3 * TICK_MS;
const POLL_MS = 100;

async function readLine(file: FileHandle): Promise<{ line: string; ms: number; pid: number; run?: string }> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(LINE_LENGTH), 0, LINE_LENGTH, 0);
  const line = buffer.toString('utf8', 0, bytesRead);
  const [, ms = 0, pid = 0, run] = /^(\d{1,15}) (\d{1,9}) (\S+)/.exec(line) ?? [];
  return { line, ms: Number(ms), pid: Number(pid), run };
}

/** A process id can be used again, so only a line that is still changing proves that its server lives. */
async function isInUse(file: FileHandle): Promise<boolean> {
  const { line, pid } = await readLine(file);
  for (let waited = 0; waited < LONGEST_GAP_MS && pid > 0 && isRunning(pid); waited += POLL_MS) {
    await sleep(POLL_MS);
    if ((await readLine(file)).line !== line) return true;
  }
  return false;
}

export class Uptime {
  readonly #file: FileHandle;
  readonly #run = randomUUID();
  #ms: number;
  #readAt = performance.now();
  #ticks = 0;
  /** Set while moves cannot be stored, so that nobody loses on time to a full disk. */
  #isHeld = false;

  private constructor(file: FileHandle, ms: number) {
    this.#file = file;
    this.#ms = ms;
  }

  /** `onLost` is called if another server takes the folder over, as one may while this process is stopped. */
  static async claim(folder: string, onLost: () => void): Promise<Uptime> {
    const file = await open(join(folder, FILE), constants.O_RDWR | constants.O_CREAT, 0o600);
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
    if (!this.#isHeld) this.#ms += Math.min(time - this.#readAt, LONGEST_GAP_MS);
    this.#readAt = time;
    return Math.round(this.#ms);
  }

  hold(isHeld: boolean): void {
    this.now();
    this.#isHeld = isHeld;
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
    const line = `${this.now()} ${process.pid} ${this.#run} ${this.#ticks++ % 1000}`;
    await this.#file.write(`${line.padEnd(LINE_LENGTH - 1)}\n`, 0);
  }
}
