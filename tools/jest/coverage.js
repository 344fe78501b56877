// Counts the lines that run in the library's bundle, with Istanbul, which Jest then reports as usual. The places of the
// statements are 2 MB, which Jest would compile and copy for each file of specs. So the bundle has only the counters,
// and the runner puts the places back as each result comes in.
const { hash } = require('node:crypto');
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { default: TestRunner } = require('jest-runner');

const PLACES = /statementMap: \{.*?(?=\n +s: \{)/s;

const placesByFile = new Map();

function instrument(source, path) {
  const options = { esModules: true, parserPlugins: ['typescript'], produceSourceMap: true, compact: false };
  const instrumenter = require('istanbul-lib-instrument').createInstrumenter(options);
  // The line breaks stay, so that the source map still fits.
  const code = instrumenter.instrumentSync(source, path).replace(PLACES, (places) => places.replace(/.+/g, ''));
  const map = Buffer.from(JSON.stringify(instrumenter.lastSourceMap())).toString('base64');
  const { statementMap, fnMap, branchMap } = instrumenter.lastFileCoverage();
  return {
    contents: `${code}\n//# sourceMappingURL=data:application/json;base64,${map}`,
    places: JSON.stringify({ statementMap, fnMap, branchMap }),
  };
}

/** An esbuild plug-in that adds counters to these files. That takes seconds, so the results are kept between runs. */
function countingLinesOf(files, { cache, cacheDirectory }) {
  const load = ({ path }) => {
    if (!files.includes(path)) return undefined;
    const source = readFileSync(path, 'utf8');
    const kept = join(cacheDirectory, `counted-${hash('sha1', instrument + path + source)}.json`);
    if (!cache || !existsSync(kept)) writeFileSync(kept, JSON.stringify(instrument(source, path)));
    const { contents, places } = JSON.parse(readFileSync(kept, 'utf8'));
    placesByFile.set(path, places);
    return { contents, loader: 'ts' };
  };
  return { name: 'istanbul', setup: ({ onLoad }) => onLoad({ filter: /\.ts$/ }, load) };
}

class RunnerWithPlaces extends TestRunner {
  constructor(...args) {
    super(...args);
    this.on('test-file-success', ([, { coverage = {} }]) => {
      for (const [path, counts] of Object.entries(coverage)) Object.assign(counts, JSON.parse(placesByFile.get(path)));
    });
  }
}

module.exports = Object.assign(RunnerWithPlaces, { countingLinesOf });
