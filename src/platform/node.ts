// '#platform' in Node. Its twin is browser.ts, and both export the same names.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ScrabbleError } from '../support/errors';
import { PACK_FILES, ANAGRAM_FILTER_FILE, type PackName } from './packs';

export { converse } from './line-client.node';

const packs = new Map<PackName, Uint8Array>();

/** The folder with package.json, which is two levels above the source and one above the build. */
export function packageRoot(): string {
  let folder = __dirname;
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

function readDataFile(file: string): Buffer {
  return readFileSync(join(packageRoot(), 'data', file));
}

/** A pack's unzipped bytes. */
export function readPack(name: PackName): Uint8Array {
  let bytes = packs.get(name);
  if (!bytes) {
    try {
      // Fetched here so that a program which reads no pack does not wait for zlib to load.
      bytes = process.getBuiltinModule('node:zlib').gunzipSync(readDataFile(PACK_FILES[name]));
    } catch {
      throw new ScrabbleError('NOT_LOADED', `data/${PACK_FILES[name]} is missing or damaged. Run "npm install" again.`);
    }
    packs.set(name, bytes);
  }
  return bytes;
}

export async function fetchPack(name: PackName, _baseUrl: string): Promise<void> {
  readPack(name);
}

/** The move finder's anagram filter for the built-in list, or null where it must build one. */
export function readPrebuiltFilter(): Uint8Array | null {
  try {
    return readDataFile(ANAGRAM_FILTER_FILE);
  } catch {
    return null;
  }
}
