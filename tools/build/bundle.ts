// Bundling, and the notices of the packages that it copies into dist/.
import { readdirSync, readFileSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';
import { dependencies } from '../../package.json';

const bundledPackages = new Set<string>();

/**
 * In Node, run-time dependencies stay outside the bundle. The parts in use of any other package go in.
 * It gives the files that it read.
 */
export async function bundle(options: BuildOptions): Promise<string[]> {
  const { metafile } = await build({
    bundle: true,
    metafile: true,
    external: options.platform === 'node' ? Object.keys(dependencies) : [],
    logLevel: 'warning',
    ...options,
  });
  const inputs = Object.keys(metafile?.inputs ?? {});
  for (const input of inputs) {
    const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name) bundledPackages.add(name);
  }
  return inputs;
}

export function bundledNotices(): string {
  const notices = [...bundledPackages].sort().map((name) => {
    const file = readdirSync(`node_modules/${name}`).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}`;
  });
  return notices.join('\n\n----\n\n');
}
