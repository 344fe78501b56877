// '#platform' in Node. Its twin is browser.ts, and both export the same names.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ScrabbleError } from '../support/errors';
import { packageRoot } from './package-root.node';
import { packFile, type PackName } from './packs';

export { converse } from './line-client.node';
export { coreCount, nextTurn, serveTasks, startWorker } from './threads.node';

const packs = new Map<string, Uint8Array>();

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
