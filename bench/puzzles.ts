import { median, report, Scrabble } from './measure';

const SEEDS = Number(process.env.SEEDS ?? 100);

/** Processor time, which other work on the machine does not add to. */
function processorMs(action: () => unknown): number {
  const start = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export function benchPuzzles(): void {
  for (const easy of [false, true]) {
    for (const kind of ['bingo', 'best-play', 'endgame'] as const) {
      const times = Array.from({ length: SEEDS }, (_, seed) =>
        processorMs(() => Scrabble.makePuzzle({ seed, kind, easy })),
      );
      const what = `puzzles: ${easy ? 'easy ' : ''}${kind}`;
      report(`${what}, the median`, median(times), 'ms');
      report(`${what}, the slowest of ${SEEDS}`, Math.max(...times), 'ms', 2000);
    }
  }
}
