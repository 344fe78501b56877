import { gameAt, median, report, Scrabble } from './measure';

const GAMES = 100;
/** An endgame that one thread proves sooner than this is over before a second has warmed up. */
const SLOW_MS = 300;
const MOST_MS = 4000;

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
  const gains = [];
  for (const [seed, time] of times.entries())
    if (time >= SLOW_MS && time < Infinity) gains.push(time / (await timeToProve(seed, 2, MOST_MS)));
  report(`  the ${gains.length} slow proofs on two threads, against one: the median`, median(gains), '×');
}
