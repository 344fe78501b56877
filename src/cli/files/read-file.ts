// Users' files, with the system's errors turned into advice.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import type { Edition } from '../../editions/edition';
import { likelyEncoding } from '../../editions/named';
import { inContext, printable, ScrabbleError } from '../../support/errors';
import { describeFileError } from '../../support/file-errors';
import { MEGABYTE, readText, requireSize, type FileKind } from '../../support/text-file';
import { warn } from '../terminal/output';

export const STANDARD_INPUT = '-';

/** A path for a message: whole if it is of any usual length, else just its end. */
export function shownPath(path: string): string {
  if (path === STANDARD_INPUT) return 'standard input';
  return printable(path.length > 200 ? `…${path.slice(-60)}` : path);
}

/** For a file name that no other program will choose. */
export function randomHex(bytes: number): string {
  // Fetched here so that a command which writes no file does not wait for it to load.
  return process.getBuiltinModule('node:crypto').randomBytes(bytes).toString('hex');
}

/** Runs a file operation. `verb` says what it is, as in "Cannot read …". */
export function onFile<Result>(verb: string, path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (error instanceof ScrabbleError || !code) throw error;
    throw new ScrabbleError('BAD_FILE', `Cannot ${verb} ${shownPath(path)}: ${describeFileError(code)}.`);
  }
}

function readChunk(descriptor: number, buffer: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EOF') return 0;
      if (code !== 'EAGAIN') throw error;
      // Standard input can be non-blocking, and then there is nothing for it but to wait a moment.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

/** Stops at the size limit, so that an endless pipe is refused as promptly as a huge file. */
function readUpTo(descriptor: number, kind: FileKind): Buffer {
  requireSize(fstatSync(descriptor).size, kind);
  const buffer = Buffer.allocUnsafe(MEGABYTE);
  const chunks: Buffer[] = [];
  for (let total = 0, count; (count = readChunk(descriptor, buffer)) > 0;) {
    requireSize((total += count), kind);
    chunks.push(Buffer.from(buffer.subarray(0, count)));
  }
  return Buffer.concat(chunks);
}

/** Reads a file, or standard input for "-", and gives its bytes to `parse`. Any refusal names the file. */
export function readFile<Result>(path: string, kind: FileKind, parse: (bytes: Uint8Array) => Result): Result {
  return onFile('read', path, () => {
    const descriptor = path === STANDARD_INPUT ? 0 : openSync(path, 'r');
    try {
      return inContext('BAD_FILE', shownPath(path), () => parse(readUpTo(descriptor, kind)));
    } finally {
      if (path !== STANDARD_INPUT) closeSync(descriptor);
    }
  });
}

/** Passes a reader's warnings on, with the name of their file. */
export function warnAbout(path: string): (message: string) => void {
  return (message) => warn(`Warning: ${shownPath(path)}: ${message}`);
}

/** As `readFile`, for a reader of text that --encoding applies to. */
export function readTextFile<Result>(
  path: string,
  kind: FileKind,
  { encoding, edition }: { encoding?: string; edition?: Edition },
  parse: (text: string) => Result,
): Result {
  return readFile(path, kind, (bytes) => parse(readText(bytes, kind, { encoding, likely: likelyEncoding(edition) })));
}
