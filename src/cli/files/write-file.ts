// Replacing a file so that, whenever the disk fills or the program dies, it holds either the old bytes or the new.
// The usual libraries for this take a short write for a whole one.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { ScrabbleError } from '../../support/errors';
import { isRunning } from '../../support/processes.node';
import { renameWithRetriesSync } from '../../support/rename.node';
import { onFile, randomHex, shownPath } from './read-file';

/** The first number is the writer's process id. */
const TEMPORARY_NAME = /^\.scrabble-kit-(\d+)-[\da-f]{8}\.tmp$/;

/** Runs a step that the write can do without. */
function optionally(step: () => void): void {
  try {
    step();
  } catch {
    // Such as a change of owner without the right to make it, or flushing a folder on Windows.
  }
}

/** Clears what programs that were killed in the middle of a write left in a folder. */
function clearLeftovers(folder: string): void {
  for (const name of fs.readdirSync(folder)) {
    const writer = Number(TEMPORARY_NAME.exec(name)?.[1]);
    // In a container, each run can have the same id.
    if (writer && (writer === process.pid || !isRunning(writer))) optionally(() => fs.rmSync(join(folder, name)));
  }
}

function withDescriptor(descriptor: number, use: (descriptor: number) => void): void {
  try {
    use(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function writeSafely(path: string, contents: string | Uint8Array): void {
  onFile('write', path, () => {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    // Renaming over a device, such as /dev/null, would replace it.
    if (old?.isFile() === false) {
      throw new ScrabbleError('BAD_FILE', `Cannot write ${shownPath(path)}: it is not a plain file.`);
    }
    const target = old ? fs.realpathSync(path) : path;
    const folder = dirname(target);
    optionally(() => clearLeftovers(folder));
    const temporary = join(folder, `.scrabble-kit-${process.pid}-${randomHex(4)}.tmp`);
    try {
      withDescriptor(fs.openSync(temporary, 'wx', old?.mode), (file) => {
        if (old) optionally(() => fs.fchmodSync(file, old.mode));
        if (old) optionally(() => fs.fchownSync(file, old.uid, old.gid));
        fs.writeFileSync(file, contents);
        fs.fsyncSync(file);
      });
      renameWithRetriesSync(temporary, target);
    } catch (error) {
      optionally(() => fs.rmSync(temporary));
      throw error;
    }
    optionally(() => withDescriptor(fs.openSync(folder, 'r'), fs.fsyncSync));
  });
}
