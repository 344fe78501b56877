// What the saves of both games share: the envelope, and how a damaged one is refused.
import * as v from 'valibot';
import { isObject } from './arguments';
import { printable, ScrabbleError } from './errors';
import { readText, requireSize, type FileKind } from './text-file';

export const SAVED_GAME: FileKind = { name: 'saved game', megabytes: 4 };

export function damagedSave(cause: string): ScrabbleError {
  return new ScrabbleError('BAD_FILE', `This saved game is damaged: ${cause}.`);
}

/** A private copy of a save, given as an object or as its text. */
function readJson(json: unknown): unknown {
  let text: string | undefined;
  try {
    text = typeof json === 'string' ? json : JSON.stringify(json);
  } catch {
    throw damagedSave('it is not JSON');
  }
  const clean = readText(text ?? 'null', SAVED_GAME);
  requireSize(new TextEncoder().encode(clean).length, SAVED_GAME);
  try {
    return JSON.parse(clean);
  } catch {
    throw damagedSave('it is not JSON, or it was cut short');
  }
}

/** Checks a save's format name and shape, and that its version is at most `version`. */
export function readSave<Save>(json: unknown, format: string, version: number, schema: v.GenericSchema<Save>): Save {
  const save = readJson(json);
  if (!isObject(save) || save.format !== format) {
    throw new ScrabbleError('BAD_FILE', `This is not a saved game: its format is not "${format}".`);
  }
  if (typeof save.version === 'number' && save.version > version) {
    const versions = `format version ${save.version}, and this release reads up to ${version}`;
    throw new ScrabbleError('BAD_FILE', `This saved game is from a newer scrabble-kit: it has ${versions}.`);
  }
  const result = v.safeParse(schema, save, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = printable(v.getDotPath(issue) ?? 'a field').slice(0, 60);
  throw damagedSave(`${field} is ${issue.input === undefined ? 'missing' : 'not valid'}`);
}
