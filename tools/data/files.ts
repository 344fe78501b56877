// Reading the sources and writing the packs, from the project's root. Install the sources first: npm ci --prefix tools
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';

const TOOLS = resolve('tools');
const DATA = resolve('data');

/** The path of a file in one of the source packages. */
export function sourcePath(path: string): string {
  return join(TOOLS, 'node_modules', path);
}

export function readSource(path: string): string {
  return readFileSync(sourcePath(path), 'utf8');
}

/** The lines of one of the project's own lists, without comments. */
export function readList(file: string): string[] {
  const lines = readFileSync(join(TOOLS, 'data', 'lists', file), 'utf8').split('\n');
  return lines.map((line) => line.trim()).filter((line) => line !== '' && !line.startsWith('#'));
}

export function readDataLines(file: string): string[] {
  return gunzipSync(readFileSync(join(DATA, file))).toString().trimEnd().split('\n');
}

export function writeData(file: string, content: readonly string[] | Uint8Array): void {
  const zipped = gzipSync(content instanceof Uint8Array ? content : `${content.join('\n')}\n`, { level: 9 });
  writeFileSync(join(DATA, file), zipped);
  console.log(`data/${file}: ${content.length} entries, ${Math.round(zipped.length / 1024)} KB`);
}

/** Copies a source's notice into data/licenses/. */
export function copyNotice(path: string, name: string): void {
  copyFileSync(sourcePath(path), join(DATA, 'licenses', `${name}.txt`));
}
