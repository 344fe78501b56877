// The files that make up the page, for serving and for exporting.
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ScrabbleError } from '../support/errors';
import { packageRoot } from '../platform/package-root.node';
import { WORKER_FILE } from '../platform/worker';
import { allPackFiles } from '../editions/packs';
import { onFile, shownPath } from './files';
import { writeSafely } from './write-file';

/** Each file's address under the page, and its path on disk. */
export function pageFiles(): Map<string, string> {
  const page = join(packageRoot(), 'dist', 'web');
  return new Map([
    ...onFile('read', page, () => readdirSync(page)).map((name): [string, string] => [name, join(page, name)]),
    ...[...allPackFiles(), WORKER_FILE].map((name): [string, string] => [
      `data/${name}`,
      join(packageRoot(), 'data', name),
    ]),
  ]);
}

/** Writes the page into a folder, and returns the number of files. It replaces only an earlier export. */
export function exportPage(folder: string): number {
  const files = pageFiles();
  onFile('write', folder, () => {
    const index = join(folder, 'index.html');
    const isEarlierExport =
      existsSync(index) && readFileSync(index, 'utf8').includes('name="generator" content="scrabble-kit"');
    const clash = [...files.keys()].map((name) => join(folder, name)).find(existsSync);
    if (clash && !isEarlierExport) {
      throw new ScrabbleError('BAD_INPUT', `Exporting would replace ${shownPath(clash)}. Choose an empty folder.`);
    }
    for (const [name, path] of files) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeSafely(join(folder, name), readFileSync(path));
    }
  });
  return files.size;
}
