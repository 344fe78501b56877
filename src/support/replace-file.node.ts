// Replacing a file so that, whenever the disk fills or the program dies, it holds either the old bytes or the new.
// The usual libraries for this take a short write for a whole one.
import { promises as fs } from 'node:fs';
import { dirname, join } from 'node:path';
import { pause } from './pause';
import { isRunning } from './processes.node';

/** The first number is the writer's process id. */
const TEMPORARY_NAME = /^\.scrabble-kit-(\d+)-[\da-f]{8}\.tmp$/;
const IN_USE = ['EPERM', 'EBUSY', 'EACCES'];
const PAUSES_MS = [10, 20, 40, 80, 160, 320, 640];

/** For a step that the write can do without, such as a change of owner, or flushing a folder on Windows. */
const ignore = (): undefined => undefined;

/** For a file name that no other program will choose. */
export function randomHex(bytes: number): string {
  // Fetched here so that a command which writes no file does not wait for it to load.
  return process.getBuiltinModule('node:crypto').randomBytes(bytes).toString('hex');
}

/** Clears what programs that were killed while writing left in a folder. This one must have no write under way there. */
export async function clearLeftovers(folder: string): Promise<void> {
  for (const name of (await fs.readdir(folder).catch(ignore)) ?? []) {
    const writer = Number(TEMPORARY_NAME.exec(name)?.[1]);
    // In a container, each run can have the same id.
    if (writer && (writer === process.pid || !isRunning(writer))) await fs.rm(join(folder, name)).catch(ignore);
  }
}

/** On Windows, a rename fails while another program, such as a virus scanner, has either file open. That soon passes. */
async function rename(from: string, to: string, pausesMs = PAUSES_MS): Promise<void> {
  try {
    await fs.rename(from, to);
  } catch (error) {
    if (!IN_USE.includes((error as NodeJS.ErrnoException).code ?? '') || pausesMs.length === 0) throw error;
    await pause(pausesMs[0]);
    await rename(from, to, pausesMs.slice(1));
  }
}

async function flushFolder(folder: string): Promise<void> {
  const handle = await fs.open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

/** When it resolves, the contents would survive a power cut. An old file keeps its owner, its mode and any link to it. */
export async function replaceFile(path: string, contents: string | Uint8Array, modeIfNew?: number): Promise<void> {
  const old = await fs.stat(path).catch(ignore);
  // Renaming over a device, such as /dev/null, would replace it.
  if (old?.isFile() === false) throw Object.assign(new Error('Not a plain file'), { code: 'EFTYPE' });
  const target = old ? await fs.realpath(path) : path;
  const temporary = join(dirname(target), `.scrabble-kit-${process.pid}-${randomHex(4)}.tmp`);
  try {
    await fs.writeFile(temporary, contents, { flag: 'wx', mode: old?.mode ?? modeIfNew, flush: true });
    if (old) await Promise.allSettled([fs.chmod(temporary, old.mode), fs.chown(temporary, old.uid, old.gid)]);
    await rename(temporary, target);
  } catch (error) {
    await fs.rm(temporary).catch(ignore);
    throw error;
  }
  await flushFolder(dirname(target)).catch(ignore);
}
