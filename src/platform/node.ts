// '#platform' in Node. Its twin is browser.ts, and both export the same names.
import { readFileSync } from 'node:fs';
import { PACKS } from '../messages/packs';
import { printable, ScrabbleError } from '../support/errors';
import { findDataFile, useDataFolder } from './data-folder.node';
import { loadCall, packFile, type PackName } from './packs';

export { converse } from './line-client.node';
export { coreCount, nextTurn, serveTasks, startWorker } from './threads.node';

const packs = new Map<string, Uint8Array>();

function unzipped(path: string): Uint8Array {
  try {
    // Fetched here so that a program which reads no pack does not wait for zlib to load.
    return process.getBuiltinModule('node:zlib').gunzipSync(readFileSync(path));
  } catch {
    throw new ScrabbleError('NOT_LOADED', PACKS.damaged({ path: printable(path) }));
  }
}

/** A pack's unzipped bytes. */
export function readPack(name: PackName, variant?: string): Uint8Array {
  const file = packFile(name, variant);
  let bytes = packs.get(file);
  if (!bytes) {
    const path = findDataFile(file);
    if (path === undefined) {
      const call = loadCall(name, variant, 'baseUrl: folder');
      const advice = `In a bundled program, copy the data folder of scrabble-kit, and first await ${call}.`;
      throw new ScrabbleError('NOT_LOADED', `${file} was not found. ${advice} Otherwise, run "npm install" again.`);
    }
    packs.set(file, (bytes = unzipped(path)));
  }
  return bytes;
}

export async function fetchPack(name: PackName, baseUrl: string | undefined, variant?: string): Promise<void> {
  const file = packFile(name, variant);
  if (baseUrl !== undefined) {
    useDataFolder(baseUrl, file);
    if (!packs.has(file) && findDataFile(file) === undefined) {
      const advice = 'baseUrl must be the path or the file: URL of a copy of the data folder of scrabble-kit.';
      throw new ScrabbleError('NOT_LOADED', `${file} is not in ${printable(baseUrl.slice(-120))}. ${advice}`);
    }
  }
  readPack(name, variant);
}
