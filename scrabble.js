#!/usr/bin/env node
// The library when required, the command line when run. Both are built from scrabble.ts and src/.
'use strict';

const NOT_BUILT = 'scrabble-kit is not built yet. Run "npm install" in its folder, then try again.';
const isBuilt = require('node:fs').existsSync(require('node:path').join(module.path, 'dist', 'cli.js'));

if (require.main !== module) {
  if (!isBuilt) throw new Error(NOT_BUILT);
  module.exports = require('./dist/scrabble.js');
} else if (isBuilt) {
  require('./dist/cli.js').main(process.argv.slice(2));
} else {
  console.error(NOT_BUILT);
  process.exitCode = 2;
}
