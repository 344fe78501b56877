// Users' files, with the system's errors turned into advice.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import type { Edition } from '../../editions/edition';
import { likelyEncoding } from '../../editions/named';
import { FILE_ERRORS, FILE_NOTES } from '../../messages/terminal-files';
import { inContext, printable, ScrabbleError } from '../../support/errors';
import { describeFileError } from '../../support/file-errors';
import { MEGABYTE, readText, requireSize, type FileKind } from '../../support/text-file';
import { warn } from '../terminal/output';

type FileVerb = 'read' | 'write' | 'create' | 'remove';

export const STANDARD_INPUT = '-';

/** A path for a message: whole if it is of any usual length, else just its end. */
export function shownPath(path: string): string {
  if (path === STANDARD_INPUT) return FILE_NOTES.standardInput;
  return printable(path.length > 200 ? `…${path.slice(-60)}` : path);
}

/** A system error as a refusal such as "Cannot read …". Any other error is left as it is. */
export function asFileRefusal(verb: FileVerb, path: string, error: unknown): unknown {
  const { code } = error as NodeJS.ErrnoException;
  if (error instanceof ScrabbleError || !code) return error;
  return new ScrabbleError('BAD_FILE', FILE_ERRORS[verb]({ path: shownPath(path), cause: describeFileError(code) }));
}

export function onFile<Result>(verb: FileVerb, path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw asFileRefusal(verb, path, error);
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
      // Standard input can be non-blocking, so wait a moment and try again.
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
  return (message) => warn(FILE_NOTES.warning({ path: shownPath(path), message }));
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
