// Rolls the public types into dist/scrabble.d.ts, and writes the report of the public API.
// With --update-report it replaces the committed report; with --check-report it fails if that is out of date.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';

const DECLARATIONS = '.cache/types';
const updatesReport = process.argv.includes('--update-report');
const checksReport = process.argv.includes('--check-report');

rmSync(DECLARATIONS, { recursive: true, force: true });
execFileSync(process.execPath, [require.resolve('typescript/bin/tsc'), '-p', 'tools/build/tsconfig.types.json'], {
  stdio: 'inherit',
});

const ignored = { logLevel: ExtractorLogLevel.None };
const fatal = { logLevel: ExtractorLogLevel.Error };
const config = ExtractorConfig.prepare({
  configObjectFullPath: undefined,
  packageJsonFullPath: resolve('package.json'),
  configObject: {
    projectFolder: resolve(),
    mainEntryPointFilePath: `${DECLARATIONS}/src/index.d.ts`,
    newlineKind: 'lf',
    compiler: { overrideTsconfig: { compilerOptions: { lib: ['es2022'], types: [], skipLibCheck: true } } },
    dtsRollup: { enabled: true, untrimmedFilePath: 'dist/api.d.ts' },
    apiReport: {
      enabled: updatesReport || checksReport,
      reportFileName: 'api-report',
      reportFolder: 'docs',
      reportTempFolder: '.cache',
    },
    tsdocMetadata: { enabled: false },
    messages: {
      extractorMessageReporting: {
        'ae-missing-release-tag': ignored,
        // A public signature must not mention a type that is private.
        'ae-forgotten-export': fatal,
        'ae-unresolved-link': fatal,
      },
    },
  },
});

const { succeeded } = Extractor.invoke(config, {
  localBuild: !checksReport,
  messageCallback: (message) => {
    message.handled ||= /^console-(preamble|compiler-version-notice)$/.test(message.messageId);
  },
});
if (!succeeded) {
  console.error('If the public API was meant to change, run "npm run api" and commit the report.');
  process.exit(1);
}

// TypeScript 5 compiles for ES5 unless it is told otherwise, and ES5 has neither iterators nor #private members.
const api = readFileSync('dist/api.d.ts', 'utf8').replaceAll('#private;', 'private "#private";');
writeFileSync('dist/api.d.ts', `/// <reference lib="es2015" />\n\n${api}`);

// The declared twin of scrabble.ts, for import, and through a second file for require, whose result has a default too.
const twin = "import * as Scrabble from './api.js';\n\nexport * from './api.js';\nexport default Scrabble;\n";
for (const file of ['dist/scrabble.d.mts', 'dist/exports.d.ts']) writeFileSync(file, twin);
writeFileSync('dist/scrabble.d.ts', "import Scrabble = require('./exports.js');\n\nexport = Scrabble;\n");
