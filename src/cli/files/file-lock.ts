// Lets programs take turns at a file. The lock is a file beside it, which holds its owner's process id.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { CARDS } from '../../messages/cards';
import { ScrabbleError } from '../../support/errors';
import { pause } from '../../support/pause';
import { isRunning } from '../../support/processes.node';
import { asFileRefusal, shownPath } from './read-file';

const PAUSE_MS = 25;
const MOST_TRIES = 600;
/** A lock is empty only for a moment, unless its owner died in that moment. */
const MOST_TRIES_WHILE_EMPTY = 80;

function take(lock: string): boolean {
  try {
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw asFileRefusal('write', lock, error);
  }
}

/** 0 for an empty lock, and undefined for one that is gone. */
function ownerOf(lock: string): number | undefined {
  try {
    return Number(readFileSync(lock, 'utf8')) || 0;
  } catch {
    return undefined;
  }
}

export async function withLock<Result>(path: string, task: () => Promise<Result>): Promise<Result> {
  const lock = `${path}.lock`;
  for (let tries = 0, whileEmpty = 0; !take(lock); tries++) {
    if (tries === MOST_TRIES)
      throw new ScrabbleError('BAD_FILE', CARDS.locked({ path: shownPath(path), lock: shownPath(lock) }));
    const owner = ownerOf(lock);
    whileEmpty = owner === 0 ? whileEmpty + 1 : 0;
    // In a container, each run can have the same id.
    const isLeftOver = owner ? owner === process.pid || !isRunning(owner) : whileEmpty > MOST_TRIES_WHILE_EMPTY;
    // An owner that has just finished is not running either, and by now the lock may be someone else's.
    if (isLeftOver && ownerOf(lock) === owner) rmSync(lock, { force: true });
    else await pause(PAUSE_MS);
  }
  try {
    return await task();
  } finally {
    rmSync(lock, { force: true });
  }
}
