import { gameAt, mean, median, report, Scrabble } from './measure';

const GAMES = 100;
/** An endgame that one thread proves sooner than this is over before a second has warmed up. */
const SLOW_MS = 300;
const MOST_MS = 10_000;

/** The time that it takes to prove the best move and its margin, or Infinity. */
async function timeToProve(seed: number, threads: number, timeMs: number): Promise<number> {
  const game = gameAt((each) => each.tilesRemaining() === 0, seed);
  const start = performance.now();
  const { exact } = await Scrabble.analyze(game, { limit: 1, timeMs, threads });
  return exact ? performance.now() - start : Infinity;
}

export async function benchEndgames(): Promise<void> {
  const times: number[] = [];
  for (let seed = 0; seed < GAMES; seed++) times.push(await timeToProve(seed, 1, MOST_MS));
  report(`endgames proven within a second on one thread, of ${GAMES}`, times.filter((time) => time <= 1000).length, '');
  const pairs = [];
  const slow = [...times.keys()].filter((seed) => times[seed] >= SLOW_MS && times[seed] < Infinity);
  for (const seed of slow) {
    // The first run starts the worker, which has stopped if it was idle for long.
    await timeToProve(seed, 2, MOST_MS);
    pairs.push({ two: await timeToProve(seed, 2, MOST_MS), one: await timeToProve(seed, 1, MOST_MS) });
  }
  const gains = pairs.map(({ one, two }) => one / two);
  report(`  the ${pairs.length} slow proofs' speed on two threads: the median`, 100 * median(gains), '%');
  report('  the same, in all', (100 * mean(pairs.map(({ one }) => one))) / mean(pairs.map(({ two }) => two)), '%');
}
