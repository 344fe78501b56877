// Timing, for the benchmarks. They run the built package, since that is what users get.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

export const LAUNCHER = resolve('scrabble.js');
// Not the launcher, for which tsx would load scrabble.ts.
export const Scrabble = createRequire(__filename)(resolve('dist/scrabble.js')) as typeof import('../scrabble');

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

export function milliseconds(action: () => unknown): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}

export interface Run {
  milliseconds: number;
  megabytes: number;
}

const REPORT_MEMORY = "process.on('exit', () => console.error(process.resourceUsage().maxRSS));";

/** The median time and peak memory of each script in a new process. They take turns, so that they share any noise. */
export function runScripts(scripts: readonly string[], rounds: number): Run[] {
  const runs = scripts.map((): Run[] => []);
  for (let round = 0; round < rounds; round++) {
    scripts.forEach((script, index) => {
      const start = performance.now();
      // Settings such as NODE_EXTRA_CA_CERTS can add 100 ms to the start of Node itself.
      const { status, stderr } = spawnSync(process.execPath, ['-e', REPORT_MEMORY + script], {
        encoding: 'utf8',
        env: {},
      });
      if (status !== 0) throw new Error(stderr);
      runs[index].push({
        milliseconds: performance.now() - start,
        megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024,
      });
    });
  }
  return runs.map((all) => ({
    milliseconds: median(all.map((run) => run.milliseconds)),
    megabytes: median(all.map((run) => run.megabytes)),
  }));
}

/** A script that does what the launcher does with these arguments. */
export function command(...args: string[]): string {
  return `require(${JSON.stringify(resolve('dist/cli.js'))}).main(${JSON.stringify(args)})`;
}

export function report(what: string, value: number, unit: string, most?: number): void {
  const verdict = most === undefined ? '' : `${value <= most ? 'within' : 'OVER'} ${most}`;
  console.log(
    `${what.padEnd(58)}${value.toFixed(value < 1 ? 2 : value < 100 ? 1 : 0).padStart(8)} ${unit.padEnd(4)}${verdict}`,
  );
}

type Game = InstanceType<typeof Scrabble.Game>;

/** A game of strong against itself, played until it `isThere` or over. */
export function gameAt(isThere: (game: Game) => boolean, seed: number): Game {
  const game = new Scrabble.Game({ seed, rules: 'tournament' });
  while (!game.result && !isThere(game)) game.play(Scrabble.chooseMove(game));
  return game;
}
