// What all saves share: the format name and version, and how a damaged one is refused.
import * as v from 'valibot';
import type { Text } from '../messages/message';
import { SAVED } from '../messages/saved-file';
import { isObject } from './arguments';
import { printable, ScrabbleError } from './errors';
import { readText, requireSize, type FileKind } from './text-file';

export const SAVED_GAME: FileKind = { name: SAVED.fileKind, megabytes: 4 };

export function damagedSave(cause: Text): ScrabbleError {
  return new ScrabbleError('BAD_FILE', SAVED.damagedBy({ cause }));
}

/** A private copy of a save, given as an object or as its text. */
function readJson(json: unknown): unknown {
  let text: string | undefined;
  try {
    text = typeof json === 'string' ? json : JSON.stringify(json);
  } catch {
    throw damagedSave(SAVED.notJson);
  }
  const clean = readText(text ?? 'null', SAVED_GAME);
  requireSize(new TextEncoder().encode(clean).length, SAVED_GAME);
  try {
    return JSON.parse(clean);
  } catch {
    throw damagedSave(SAVED.cutShort);
  }
}

/** Checks a save's format name and shape, and that its version is at most `version`. */
export function readSave<Save>(json: unknown, format: string, version: number, schema: v.GenericSchema<Save>): Save {
  const save = readJson(json);
  if (!isObject(save) || save.format !== format) throw new ScrabbleError('BAD_FILE', SAVED.otherFormat({ format }));
  if (typeof save.version === 'number' && save.version > version)
    throw new ScrabbleError('BAD_FILE', SAVED.newer({ version: save.version, newest: version }));
  const result = v.safeParse(schema, save, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = printable(v.getDotPath(issue) ?? '').slice(0, 60) || SAVED.someField;
  throw damagedSave(SAVED[issue.input === undefined ? 'missing' : 'invalid']({ field }));
}
