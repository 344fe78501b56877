// The file that a server keeps beside its games: the uptime on its first line, and then the games' clocks. Every line
// has one length and is rewritten in place, which works even on a full disk.
import { constants, open, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';

const NAME = 'scrabble-kit-uptime.txt';
const LINE_LENGTH = 80;

export class UptimeFile {
  readonly #handle: FileHandle;

  private constructor(handle: FileHandle) {
    this.#handle = handle;
  }

  static async open(folder: string): Promise<UptimeFile> {
    return new UptimeFile(await open(join(folder, NAME), constants.O_RDWR | constants.O_CREAT, 0o600));
  }

  /** What tells this file from a copy of it. */
  async identity(): Promise<string> {
    const { ino, birthtimeMs } = await this.#handle.stat();
    return `${ino}-${Math.floor(birthtimeMs)}`;
  }

  /** By default, all of them. */
  async readLines(count?: number): Promise<string[]> {
    const length = count === undefined ? (await this.#handle.stat()).size : count * LINE_LENGTH;
    const { buffer, bytesRead } = await this.#handle.read(Buffer.alloc(length), 0, length, 0);
    return Array.from({ length: Math.ceil(bytesRead / LINE_LENGTH) }, (_, line) =>
      buffer.toString('latin1', line * LINE_LENGTH, Math.min(bytesRead, (line + 1) * LINE_LENGTH)).trim(),
    );
  }

  async writeLine(line: number, text: string): Promise<void> {
    await this.#handle.write(`${text.padEnd(LINE_LENGTH - 1)}\n`, line * LINE_LENGTH);
  }

  close(): Promise<void> {
    return this.#handle.close();
  }
}
