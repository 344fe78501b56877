// The page: dist/web/ holds all of it but the data packs. Whatever differs between versions goes in a folder that is
// named after its contents, so that no browser can be given one version's script and another's worker or data.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { allPackFiles } from '../../src/editions/packs';
import { WORKER_FILE } from '../../src/platform/worker';
import { catalogFile, TRANSLATED_LANGUAGES } from '../../src/web/app/language/languages';
import { compileCatalog } from '../messages/catalogs';
import { bundle, bundledNotices } from './bundle';

const WEB = 'dist/web';
const UNNAMED = `${WEB}/unnamed`;
const BROWSER = { platform: 'browser', target: 'es2022', minify: true } as const;

function versionOf(paths: readonly string[]): string {
  const hash = createHash('sha256');
  for (const path of paths) hash.update(readFileSync(path));
  return `v-${hash.digest('hex').slice(0, 12)}`;
}

export async function buildPage(): Promise<void> {
  rmSync(WEB, { recursive: true, force: true });
  cpSync('src/web/static', WEB, { recursive: true });
  const data = [...allPackFiles(), WORKER_FILE].map((name) => `data/${name}`);
  await bundle({
    ...BROWSER,
    entryPoints: {
      page: 'src/web/app/main.tsx',
      duplicate: 'src/web/screens/duplicate/screens.tsx',
      worker: 'src/web/worker/worker.ts',
      training: 'src/web/screens/training/screens.tsx',
    },
    // They all use most of the rules, which a first visit should download only once.
    format: 'esm',
    splitting: true,
    chunkNames: 'shared-[hash]',
    outdir: UNNAMED,
  });
  // It shares nothing, since that would cut a first visit's scripts into more pieces.
  const trainingWorker = { 'training-worker': 'src/web/worker/training/worker.ts' };
  await bundle({ ...BROWSER, format: 'esm', entryPoints: trainingWorker, outdir: UNNAMED });
  await bundle({
    minify: true,
    entryPoints: ['src/web/styles/page.css', 'src/web/styles/training.css', 'src/web/styles/duplicate.css'],
    outdir: UNNAMED,
  });
  for (const language of TRANSLATED_LANGUAGES)
    writeFileSync(`${UNNAMED}/${catalogFile(language)}`, JSON.stringify(compileCatalog(language)));
  const shared = readdirSync(UNNAMED).filter((name) => name.startsWith('shared-'));

  const inside = (folder: string): string[] => readdirSync(folder).map((name) => `${folder}/${name}`);
  const version = versionOf([...inside(UNNAMED), ...inside('src/web/static'), ...data]);
  renameSync(UNNAMED, `${WEB}/${version}`);
  const index = readFileSync(`${WEB}/index.html`, 'utf8').replace(/.*SHARED.*\n/, (line) =>
    shared.map((name) => line.replace('SHARED', name)).join(''),
  );
  writeFileSync(`${WEB}/index.html`, index.replaceAll('VERSION', version));
  await bundle({
    ...BROWSER,
    entryPoints: { 'service-worker': 'src/web/app/offline/service-worker.ts' },
    outdir: WEB,
    define: { VERSION: JSON.stringify(version), SHARED_SCRIPTS: JSON.stringify(shared) },
  });

  const licenses = readdirSync('data/licenses').map(
    (file) => `${file}\n\n${readFileSync(`data/licenses/${file}`, 'utf8')}`,
  );
  const own = ['LICENSE', 'data/README.md'].map((file) => readFileSync(file, 'utf8'));
  writeFileSync(`${WEB}/credits.txt`, [...own, ...licenses, bundledNotices()].join('\n\n----\n\n'));
}
