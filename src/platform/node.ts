// '#platform' in Node. Its twin is browser.ts, and both export the same names.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ScrabbleError } from '../support/errors';
import { packFile, type PackName } from './packs';

export { converse } from './line-client.node';

const packs = new Map<string, Uint8Array>();

/** The folder with package.json, which is two levels above the source and one above the build. */
export function packageRoot(): string {
  let folder = __dirname;
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

/** A pack's unzipped bytes. */
export function readPack(name: PackName, variant?: string): Uint8Array {
  const file = packFile(name, variant);
  let bytes = packs.get(file);
  if (!bytes) {
    try {
      // Fetched here so that a program which reads no pack does not wait for zlib to load.
      bytes = process.getBuiltinModule('node:zlib').gunzipSync(readFileSync(join(packageRoot(), 'data', file)));
    } catch {
      throw new ScrabbleError('NOT_LOADED', `data/${file} is missing or damaged. Run "npm install" again.`);
    }
    packs.set(file, bytes);
  }
  return bytes;
}

export async function fetchPack(name: PackName, _baseUrl: string, variant?: string): Promise<void> {
  readPack(name, variant);
}
