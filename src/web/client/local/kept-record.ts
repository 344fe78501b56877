// The format scrabble-kit/record: a GCG file that was opened, kept with the games. It has the file's own bytes, so that
// they can be read again in another encoding, and so that the same file is known when it is opened again.
import * as v from 'valibot';
import type { ParseGCGOptions } from '../../../records/parse-gcg';
import { fromBase64, toBase64 } from '../../../support/base64';
import { readSave } from '../../../support/saved-file';
import { allSlots, attempt, Slot } from './storage';

const FORMAT = 'scrabble-kit/record';
const VERSION = 1;

export interface RecordFile {
  name: string;
  bytes: Uint8Array;
  /** The reader's choice. Empty if the file is to say. */
  edition: string;
  /** Likewise. */
  encoding: string;
}

const SCHEMA = v.object({
  version: v.literal(VERSION),
  name: v.string(),
  bytes: v.pipe(
    v.string(),
    v.check((text) => text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text)),
  ),
  edition: v.string(),
  encoding: v.string(),
});

export function formatKeptRecord({ name, bytes, edition, encoding }: RecordFile): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, name, bytes: toBase64(bytes), edition, encoding });
}

export function parseKeptRecord(text: string): RecordFile {
  const { name, bytes, edition, encoding } = readSave(text, FORMAT, VERSION, SCHEMA);
  return { name, bytes: fromBase64(bytes), edition, encoding };
}

/** What the worker needs to read it. */
export function sourceOf({ bytes, edition, encoding }: RecordFile): { source: Uint8Array; options: ParseGCGOptions } {
  return { source: bytes, options: { edition: edition || undefined, encoding: encoding || undefined } };
}

/** The same for two kept records just when they hold the same file, whatever it was called or read as. */
export function contentsOf(text: string): string {
  return attempt(() => readSave(text, FORMAT, VERSION, SCHEMA).bytes) ?? text;
}

/** The slot that has this file already, or else a new one. */
export function slotFor({ bytes }: RecordFile): Slot {
  const contents = toBase64(bytes);
  const isSame = (slot: Slot): boolean => slot.kind === 'record' && contentsOf(slot.read() ?? '') === contents;
  return allSlots().find(isSame) ?? new Slot('record');
}
