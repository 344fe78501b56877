// Where Node finds the files of the package's data folder.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { badArgument } from '../support/arguments';
import { packageRoot } from './package-root.node';

/** The folder that was last given to `load`, for a program that was bundled away from the package. */
let givenFolder: string | undefined;

function pathOf(fileUrl: string): string {
  try {
    return process.getBuiltinModule('node:url').fileURLToPath(fileUrl);
  } catch {
    throw badArgument('baseUrl', 'a path, or a file: URL on this machine', fileUrl);
  }
}

/** Makes `baseUrl` the data folder if it has the file. A web address, from code shared with a browser, is ignored. */
export function useDataFolder(baseUrl: string, file: string): void {
  const folder = baseUrl.startsWith('file:') ? pathOf(baseUrl) : baseUrl;
  if (existsSync(join(folder, file))) givenFolder = resolve(folder);
}

/** A data file's path, or undefined if it is neither in the given folder nor in the package. */
export function findDataFile(file: string): string | undefined {
  // A bundle in the form of an ES module has no __dirname, and so no package around it.
  const folders = [givenFolder, typeof __dirname === 'string' ? join(packageRoot(), 'data') : undefined];
  return folders.flatMap((folder) => (folder === undefined ? [] : join(folder, file))).find(existsSync);
}
