// The library for Node. Merely parsing all of it takes longer than the start-up budget, so `require` loads only the
// scoring and the Player, and the rest when any other name is first read.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { bundle } from './bundle';

const CORE_MODULES = ['tiles/score', 'tiles/tile-value', 'tiles/player', 'support/errors'];

/** Sends imports of the core's modules to its file, so that there is one ScrabbleError. */
const sharingCore: Plugin = {
  name: 'core',
  setup: (build) =>
    build.onResolve({ filter: /\/(score|tile-value|player|errors)$/ }, ({ path, resolveDir }) =>
      CORE_MODULES.some((name) => resolve('src', name) === resolve(resolveDir, path))
        ? { path: './core.js', external: true }
        : undefined,
    ),
};

const entryFor = (names: readonly string[]): string => `'use strict';
const core = require('./core.js');

// Once loaded it is a plain object, which a console can show.
function loadAll() {
  const library = require('./library.js');
  for (const name of unloaded.splice(0)) Object.defineProperty(exports, name, { value: library[name], writable: true });
  return exports;
}

const unloaded = [];
for (const name of ${JSON.stringify(names)}) {
  if (name in core) exports[name] = core[name];
  else {
    const [get, set] = [() => loadAll()[name], (value) => (loadAll()[name] = value)];
    Object.defineProperty(exports, name, { get, set, enumerable: true, configurable: true });
    unloaded.push(name);
  }
}
Object.defineProperty(exports, 'default', { value: exports });
Object.defineProperty(exports, Symbol.for('nodejs.util.inspect.custom'), { value: () => ({ ...exports }) });
// This never runs, but tells Node the names that an ES module can import.
0 && (module.exports = { ${names.join(', ')} });
`;

export async function buildLibrary(options: BuildOptions): Promise<void> {
  const contents = CORE_MODULES.map((name) => `export * from './src/${name}';`).join('\n');
  await bundle({ ...options, stdin: { contents, resolveDir: '.' }, outfile: 'dist/core.js' });
  await bundle({ ...options, entryPoints: ['src/index.ts'], plugins: [sharingCore], outfile: 'dist/library.js' });
  const names = Object.keys(createRequire(__filename)(resolve('dist/library.js')) as object);
  writeFileSync('dist/scrabble.js', entryFor(names));
  // A wrapper, not a second copy, so that require and import share the same classes.
  writeFileSync('dist/scrabble.mjs', "export * from './scrabble.js';\nexport { default } from './scrabble.js';\n");
}
