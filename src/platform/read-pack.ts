import { readPack } from '#platform';
import type { PackName } from './packs';

/** The lines of a text pack. */
export function readPackLines(name: PackName, variant?: string): string[] {
  return new TextDecoder().decode(readPack(name, variant)).trimEnd().split('\n');
}

/** Bytes as 32-bit numbers, copied only if they are not aligned. */
export function asInt32Array(bytes: Uint8Array): Int32Array {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.byteLength >> 2);
}
