// The files that make up the page, for serving and for exporting.
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { allPackFiles } from '../../editions/packs';
import { packageRoot } from '../../platform/package-root.node';
import { WORKER_FILE } from '../../platform/worker';
import { withTag, type PageFiles } from '../../server/routes/page';
import { graphOf, labelOf, listAddress, type ListLabel } from '../../session/word-lists';
import { ScrabbleError } from '../../support/errors';
import type { Dictionary } from '../../words/dictionary';
import { onFile, shownPath } from './read-file';
import { writeSafely } from './write-file';

export interface OfferedList {
  label: ListLabel;
  bytes: Uint8Array;
}

export function offeredList(dictionary: Dictionary, path: string): OfferedList {
  const { buffer, byteOffset, byteLength } = graphOf(dictionary);
  return { label: labelOf(dictionary, basename(path)), bytes: new Uint8Array(buffer, byteOffset, byteLength) };
}

/** They are read at once, so that a server which is running while the package is updated serves one version whole. */
export function pageFiles(list?: OfferedList): PageFiles {
  const [web, data] = [join(packageRoot(), 'dist', 'web'), join(packageRoot(), 'data')];
  const files = new Map<string, Uint8Array>();
  const add = (address: string, path: string): unknown =>
    files.set(
      address,
      onFile('read', path, () => readFileSync(path)),
    );
  for (const entry of onFile('read', web, () => readdirSync(web, { withFileTypes: true }))) {
    const { name } = entry;
    if (entry.isFile()) add(name, join(web, name));
    else {
      for (const file of readdirSync(join(web, name))) add(`${name}/${file}`, join(web, name, file));
      for (const file of [...allPackFiles(), WORKER_FILE]) add(`${name}/data/${file}`, join(data, file));
    }
  }
  if (!list) return files;
  files.set(listAddress(list.label.fingerprint), gzipSync(list.bytes));
  return withTag(files, 'scrabble-kit-list', JSON.stringify(list.label));
}

/** Writes the page into a folder. It replaces only an earlier export, whose own folder stays for tabs that are still open. */
export async function exportPage(folder: string, files: PageFiles): Promise<void> {
  const index = join(folder, 'index.html');
  const oldPage = existsSync(index) ? onFile('write', folder, () => readFileSync(index, 'utf8')) : '';
  const clash = [...files.keys()].map((name) => join(folder, name)).find(existsSync);
  if (clash && !oldPage.includes('name="generator" content="scrabble-kit"'))
    throw new ScrabbleError('BAD_INPUT', `Exporting would replace ${shownPath(clash)}. Choose an empty folder.`);
  // The files at the top name the others, so they come last.
  for (const [name, bytes] of [...files].sort(([a], [b]) => Number(b.includes('/')) - Number(a.includes('/')))) {
    onFile('write', folder, () => mkdirSync(dirname(join(folder, name)), { recursive: true }));
    await writeSafely(join(folder, name), bytes);
  }
}
