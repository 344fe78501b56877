// Before a run, joins the library's source into one file. Its searches run three times as fast that way as they do
// across Jest's modules. transform.js then sends each import of a source file to this bundle.
const { relative } = require('node:path');
const { build } = require('esbuild');
const { dependencies } = require('../../package.json');
const { countingLinesOf } = require('./coverage');
const { BUNDLE, libraryFiles, ROOT } = require('./library');

/** Counting their lines doubles their time, so only the full run does it. */
const HOT_LOOPS = /^src.(solver|analysis|words.graph|editions.alphabet)/;

/** Reading a global is slow in Jest's sandbox, so the bundle keeps its own references to the busiest ones. */
const GLOBALS = `Array, Boolean, Float32Array, Float64Array, Infinity, Int8Array, Int16Array, Int32Array, Map, Math, NaN,
  Number, Object, Set, String, Symbol, Uint8Array, Uint16Array, Uint32Array, undefined`;

module.exports = async ({ collectCoverage }, project) => {
  const files = libraryFiles();
  const counted = files.filter((file) => project.globals.IS_FULL_RUN || !HOT_LOOPS.test(relative(ROOT, file)));
  const imports = files.map((file, at) => `import * as module${at} from ${JSON.stringify(file)};`);
  const entries = files.map((file, at) => `${JSON.stringify(file)}: module${at}`);
  await build({
    stdin: { contents: `${imports.join('\n')}\nexport const modules = { ${entries.join()} };`, resolveDir: ROOT },
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: Object.keys(dependencies),
    banner: { js: `'use strict'; const { ${GLOBALS} } = globalThis;` },
    plugins: collectCoverage ? [countingLinesOf(counted, project)] : [],
    outfile: BUNDLE,
    sourcemap: 'external',
    sourcesContent: false,
  });
};
