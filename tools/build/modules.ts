// Builds the library for other people's bundlers, as one ES module for each source file. A bundler leaves out the modules
// that a program does not import, which it cannot do with the parts of one large file.
import { rmSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { imports } from '../../package.json';
import { bundle } from './bundle';

type Platform = 'node' | 'browser';

const ENTRY = 'scrabble.ts';

/** Leaves each import of a source file as an import of that file's module. */
function keepingModulesApart(platform: Platform): Plugin {
  const twin = resolve(imports['#platform'][platform === 'node' ? 'default' : 'browser']);
  return {
    name: 'modules',
    setup: (build) =>
      build.onResolve({ filter: /^[.#]/ }, ({ path, importer }) => {
        if (!importer.endsWith('.ts') || path.endsWith('.json')) return undefined;
        const source = path === '#platform' ? twin : require.resolve(resolve(dirname(importer), path));
        return {
          path: `./${relative(dirname(importer), source).replaceAll('\\', '/').replace(/ts$/, 'mjs')}`,
          external: true,
        };
      }),
  };
}

async function buildModules(platform: Platform): Promise<void> {
  const outdir = `dist/${platform}`;
  const options = { platform, format: 'esm', target: 'es2022' } as const;
  const inputs = await bundle({ ...options, entryPoints: [ENTRY], write: false });
  rmSync(outdir, { recursive: true, force: true });
  await bundle({
    ...options,
    entryPoints: inputs.filter((input) => input.endsWith('.ts')),
    // The CSV reader is loaded with require, which an ES module has only for what is copied into it.
    external: [],
    plugins: [keepingModulesApart(platform)],
    outbase: '.',
    outdir,
    outExtension: { '.js': '.mjs' },
  });
}

void buildModules('node');
void buildModules('browser');
// For tools that want a browser's build but take only CommonJS, such as Jest with jsdom.
void bundle({ platform: 'browser', format: 'cjs', target: 'es2022', entryPoints: [ENTRY], outfile: 'dist/browser.js' });
