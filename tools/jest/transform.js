// Turns a spec, in TypeScript or JavaScript, into what Jest runs. Types are checked by `npm run typecheck`, not here.
const { readFileSync } = require('node:fs');
const { transformSync } = require('esbuild');
const { BUNDLE, libraryFiles } = require('./library');

const inBundle = new Set(libraryFiles());

module.exports = {
  // coverage.js has added the counters already.
  canInstrument: true,

  process(source, file, options) {
    if (file === BUNDLE) return { code: source, map: readFileSync(`${BUNDLE}.map`, 'utf8') };
    if (inBundle.has(file)) {
      const [bundle, name] = [BUNDLE, file].map((path) => JSON.stringify(path));
      return { code: `module.exports = { __esModule: true, ...require(${bundle}).modules[${name}] };` };
    }
    const isTypeScript = /\.[cm]?tsx?$/.test(file);
    // Jest's own transformer moves these calls above the imports. It is slow to load, so only such a spec gets it.
    const hasMocks = /\bjest\.(un)?mock\(/.test(source);
    const compiled = transformSync(source, {
      loader: !isTypeScript ? 'jsx' : file.endsWith('x') ? 'tsx' : 'ts',
      format: 'cjs',
      target: 'node20',
      supported: { 'dynamic-import': false },
      tsconfigRaw: { compilerOptions: { alwaysStrict: isTypeScript } },
      sourcemap: hasMocks ? 'inline' : true,
      sourcefile: file,
    });
    return hasMocks
      ? require('babel-jest')
          .createTransformer()
          .process(compiled.code, file, { ...options, instrument: false })
      : compiled;
  },
};
