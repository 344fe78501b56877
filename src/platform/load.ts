import { fetchPack, readPack } from '#platform';
import { requireLoadArguments, type LoadOptions, type PackName } from './packs';

/**
 * Fetches data packs. A browser must await this before it uses them; Node reads each on first use anyway.
 *
 * @throws Rejects with `BAD_INPUT` for an unknown pack, or `NOT_LOADED` if one cannot be fetched.
 */
export async function load(packs: readonly PackName[], options: LoadOptions = {}): Promise<void> {
  requireLoadArguments(packs, options);
  const { baseUrl = 'data' } = options;
  await Promise.all(packs.map((pack) => fetchPack(pack, typeof baseUrl === 'string' ? baseUrl : baseUrl.href)));
}

/** The lines of a text pack. */
export function readPackLines(name: PackName): string[] {
  return new TextDecoder().decode(readPack(name)).trimEnd().split('\n');
}

/** Bytes as 32-bit numbers, copied only if they are not aligned. */
export function asInt32Array(bytes: Uint8Array): Int32Array {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.byteLength >> 2);
}
