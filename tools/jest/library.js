// The source files that the specs load as one bundle, and where that bundle is.
const { readdirSync } = require('node:fs');
const { join } = require('node:path');

const ROOT = join(module.path, '..', '..');
const BUNDLE = join(ROOT, '.cache', 'specs', 'library.js');

/** These are tested as built programs, where Jest cannot count lines. */
const PROGRAMS = /^(cli|server|web)/;

function libraryFiles() {
  const names = readdirSync(join(ROOT, 'src'), { recursive: true });
  const sources = names.filter((name) => /(?<!\.spec|\.test)\.ts$/.test(name) && !PROGRAMS.test(name));
  return [join(ROOT, 'scrabble.ts'), ...sources.map((name) => join(ROOT, 'src', name))];
}

module.exports = { BUNDLE, libraryFiles, ROOT };
