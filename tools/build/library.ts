// The library for Node. Merely parsing all of it takes longer than the start-up budget, so `require` loads only the
// scoring and the Player, and the rest when any other name is first read.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { bundle } from './bundle';

const CORE_MODULES = ['tiles/score', 'tiles/tile-value', 'tiles/player', 'support/errors', 'messages/message'];

/** Sends imports of the core's modules to its file, so that there is one ScrabbleError. */
const sharingCore: Plugin = {
  name: 'core',
  setup: (build) =>
    build.onResolve({ filter: /\/(score|tile-value|player|errors|message)$/ }, ({ path, resolveDir }) =>
      CORE_MODULES.some((name) => resolve('src', name) === resolve(resolveDir, path))
        ? { path: './core.js', external: true }
        : undefined,
    ),
};

/** Sends the scheduler of word study to a file of its own, so that no other work waits for it to be parsed. */
export const schedulerApart: Plugin = {
  name: 'scheduler',
  setup: (build) => build.onResolve({ filter: /^ts-fsrs$/ }, () => ({ path: './scheduler.js', external: true })),
};

/** Anything but reading one of the core's names loads the rest, so that mocking or freezing it works as on any object. */
const entryFor = (names: readonly string[]): string => `'use strict';
const core = require('./core.js');

const names = ${JSON.stringify(names)};
const library = Object.fromEntries(names.map((name) => [name, core[name]]));
let isLoaded = false;

function loaded() {
  if (!isLoaded) Object.assign(library, require('./library.js'));
  isLoaded = true;
  return library;
}

const traps = { get: (_, name) => (names.includes(name) && !(name in core) ? loaded() : library)[name] };
for (const trap of ['set', 'defineProperty', 'deleteProperty', 'getOwnPropertyDescriptor', 'preventExtensions'])
  traps[trap] = (_, ...args) => Reflect[trap](loaded(), ...args);

module.exports = new Proxy(library, traps);
Object.defineProperty(library, 'default', { value: module.exports });
Object.defineProperty(library, Symbol.for('nodejs.util.inspect.custom'), { value: () => ({ ...loaded() }) });
// This never runs, but tells Node the names that an ES module can import.
0 && (module.exports = { ${names.join(', ')} });
`;

export async function buildLibrary(options: BuildOptions): Promise<void> {
  const contents = CORE_MODULES.map((name) => `export * from './src/${name}';`).join('\n');
  await bundle({ ...options, stdin: { contents, resolveDir: '.' }, outfile: 'dist/core.js' });
  await bundle({ ...options, entryPoints: ['ts-fsrs'], outfile: 'dist/scheduler.js' });
  const plugins = [sharingCore, schedulerApart];
  await bundle({ ...options, entryPoints: ['src/index.ts'], plugins, outfile: 'dist/library.js' });
  const names = Object.keys(createRequire(__filename)(resolve('dist/library.js')) as object);
  writeFileSync('dist/scrabble.js', entryFor(names));
  // A wrapper, not a second copy, so that require and import share the same classes.
  writeFileSync('dist/scrabble.mjs', "export * from './scrabble.js';\nexport { default } from './scrabble.js';\n");
}
