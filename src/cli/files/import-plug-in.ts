// Node treats a .js file as CommonJS or ESM by the nearest package.json, which a plug-in's author may not control. Here
// the file's own syntax decides.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';

const COMMONJS_NAMES = ['module', 'exports', 'require', '__filename', '__dirname'];

/** The `type` in the nearest package.json. Without one, Node goes by the syntax too. */
function packageType(folder: string): unknown {
  const file = join(folder, 'package.json');
  if (existsSync(file)) return (JSON.parse(readFileSync(file, 'utf8')) as { type?: unknown }).type;
  return folder === dirname(folder) ? undefined : packageType(dirname(folder));
}

/** Source with an `import` or an `export` does not compile as a function, and gives null. */
function asCommonJs(source: string, filename: string): ReturnType<typeof compileFunction> | null {
  try {
    return compileFunction(source, COMMONJS_NAMES, { filename });
  } catch {
    return null;
  }
}

export async function importPlugIn(path: string): Promise<unknown> {
  const file = resolve(path);
  const source = readFileSync(file, 'utf8');
  const run = asCommonJs(source, file);
  const type = file.endsWith('.js') ? packageType(dirname(file)) : undefined;
  if (run && type === 'module') {
    const module = { exports: {} };
    run(module, module.exports, createRequire(file), file, dirname(file));
    return { default: module.exports };
  }
  return import(
    !run && type === 'commonjs' ? `data:text/javascript,${encodeURIComponent(source)}` : pathToFileURL(file).href
  );
}
