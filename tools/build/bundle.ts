// Bundling, and the notices of the packages that it copies into dist/.
import { readdirSync, readFileSync } from 'node:fs';
import { buildSync, type BuildOptions } from 'esbuild';
import { dependencies } from '../../package.json';

const bundledPackages = new Set<string>();

/** In Node, run-time dependencies stay outside the bundle. The parts in use of any other package go in. */
export function bundle(options: BuildOptions): void {
  const { metafile } = buildSync({
    bundle: true,
    metafile: true,
    external: options.platform === 'node' ? Object.keys(dependencies) : [],
    logLevel: 'warning',
    ...options,
  });
  for (const input of Object.keys(metafile?.inputs ?? {})) {
    const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name) bundledPackages.add(name);
  }
}

export function bundledNotices(): string {
  const notices = [...bundledPackages].sort().map((name) => {
    const file = readdirSync(`node_modules/${name}`).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}`;
  });
  return notices.join('\n\n----\n\n');
}
