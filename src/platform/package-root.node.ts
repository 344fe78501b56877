import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The folder with package.json, which is two levels above the source and one above the build. */
export function packageRoot(): string {
  let folder = __dirname;
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}
