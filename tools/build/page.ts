// The page: dist/web/ holds all of it but the data packs.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { bundle, bundledNotices } from './bundle';

export function buildPage(): void {
  cpSync('src/web/static', 'dist/web', { recursive: true });
  bundle({
    platform: 'browser',
    target: 'es2022',
    minify: true,
    entryPoints: { page: 'src/web/main.tsx', worker: 'src/web/engine/worker.ts' },
    outdir: 'dist/web',
  });
  bundle({ minify: true, entryPoints: ['src/web/styles/page.css'], outdir: 'dist/web' });

  const licenses = readdirSync('data/licenses').map(
    (file) => `${file}\n\n${readFileSync(`data/licenses/${file}`, 'utf8')}`,
  );
  const own = ['LICENSE', 'data/README.md'].map((file) => readFileSync(file, 'utf8'));
  writeFileSync('dist/web/credits.txt', [...own, ...licenses, bundledNotices()].join('\n\n----\n\n'));
}
