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
  const times = [];
  for (let seed = 0; seed < GAMES; seed++) times.push(await timeToProve(seed, 1, MOST_MS));
  report(`endgames proven within a second on one thread, of ${GAMES}`, times.filter((time) => time <= 1000).length, '');
  const pairs = [];
  for (const [seed, one] of times.entries())
    if (one >= SLOW_MS && one < Infinity) pairs.push({ one, two: await timeToProve(seed, 2, MOST_MS) });
  const gains = pairs.map(({ one, two }) => one / two);
  report(`  the ${pairs.length} slow proofs on two threads, against one: the median`, median(gains), '×');
  report('  the same, in all', mean(pairs.map(({ one }) => one)) / mean(pairs.map(({ two }) => two)), '×');
}
