// Builds everything that runs: the word graphs in data/, and the library, command line and page in dist/.
import { writeFileSync } from 'node:fs';
import { NODE_WORKER_FILE, WORKER_FILE } from '../../src/platform/worker';
import { bundle, bundledNotices } from './bundle';
import { buildGraphs } from './graphs';
import { buildLibrary, schedulerApart } from './library';
import { buildPage } from './page';

// Each program is one file because Node opens one file far faster than a hundred.
const NODE = { platform: 'node', format: 'cjs', target: 'node20' } as const;
const BROWSER = { platform: 'browser', target: 'es2022' } as const;
// Less text is quicker to start. Names stay, and lines are short, so that a stack trace can be read.
const COMPACT = { minifyWhitespace: true, lineLimit: 120 } as const;

async function buildCode(): Promise<void> {
  const worker = { entryPoints: ['src/analysis/threads/worker.ts'], minify: true };
  const builds = Promise.all([
    buildLibrary(NODE),
    bundle({
      ...NODE,
      ...COMPACT,
      entryPoints: ['src/cli/main.ts'],
      plugins: [schedulerApart],
      outfile: 'dist/cli.js',
    }),
    bundle({ ...NODE, entryPoints: ['src/cli/commands/serve.ts'], outfile: 'dist/serve.js' }),
    bundle({ ...NODE, entryPoints: ['src/server/rooms/worker.ts'], outfile: 'dist/server-worker.js' }),
    bundle({ ...NODE, entryPoints: ['src/cli/commands/match-worker.ts'], outfile: 'dist/match-worker.js' }),
    bundle({ ...NODE, ...worker, outfile: `data/${NODE_WORKER_FILE}` }),
    bundle({ ...BROWSER, ...worker, outfile: `data/${WORKER_FILE}` }),
  ]);
  buildGraphs(process.argv.includes('--changed'));
  await builds;
  await buildPage();
  writeFileSync('dist/THIRD-PARTY-NOTICES.txt', bundledNotices());
}

void buildCode();
