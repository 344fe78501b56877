// A list that hosted games use is kept beside them, so that they go on when the server is given another, or none.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { editionOf } from '../editions/edition';
import { asInt32Array } from '../platform/read-pack';
import { dictionaryOf, type ListLabel } from '../session/word-lists';
import { ScrabbleError } from '../support/errors';
import type { Dictionary } from '../words/dictionary';

const opened = new Map<string, Dictionary>();

export const listPath = (folder: string, { fingerprint }: ListLabel): string =>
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
