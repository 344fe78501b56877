// A list that hosted games use is kept beside them, so that they go on when the server is given another, or none.
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import { editionOf } from '../editions/edition';
import { asInt32Array } from '../platform/read-pack';
import { dictionaryOf, listAddress, type ListLabel } from '../session/word-lists';
import { ScrabbleError } from '../support/errors';
import type { Dictionary } from '../words/dictionary';
import type { PageFiles } from './page';

const opened = new Map<string, Dictionary>();

export const listPath = (folder: string, { fingerprint }: Pick<ListLabel, 'fingerprint'>): string =>
  join(folder, `words-${fingerprint}.bin`);

/** With no label, the game has the built-in list. */
export function storedList(folder: string, label: ListLabel | undefined): Dictionary | undefined {
  if (!label) return undefined;
  const key = JSON.stringify(label);
  try {
    if (!opened.has(key))
      opened.set(key, dictionaryOf(editionOf(label.edition), asInt32Array(readFileSync(listPath(folder, label)))));
    return opened.get(key);
  } catch {
    throw new ScrabbleError('BAD_FILE', `Its word list, ${label.name}, is gone. Give it with --dictionary again.`);
  }
}

/** The page needs a game's list too, to check a move in the making and to review the game. */
export function createListRoute(folder: string, files: PageFiles): Hono {
  return new Hono().get('/:file{\\w+\\.bin\\.gz}', async (call, next) => {
    const [fingerprint] = call.req.param('file').split('.');
    // The one that is offered now is among the page's files, and zipped.
    if (files.has(listAddress(fingerprint))) return next();
    const bytes = await readFile(listPath(folder, { fingerprint })).catch(() => null);
    return bytes ? call.body(bytes, 200, { 'Content-Type': 'application/octet-stream' }) : next();
  });
}
