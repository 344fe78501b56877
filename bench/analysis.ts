import { gameAt, median, milliseconds, report, Scrabble } from './measure';

const MEGABYTE = 1_000_000;

async function benchThreads(): Promise<void> {
  const game = gameAt(({ history }) => history.length === 8, 1);
  const samplesOn = async (threads: number): Promise<number> =>
    (await Scrabble.analyze(game, { timeMs: 2000, threads })).samples;
  await samplesOn(2);
  const pairs = [];
  for (let run = 0; run < 5; run++) pairs.push([await samplesOn(2), await samplesOn(1)]);
  report('analyze: deals a second for the best move, on one thread', median(pairs.map(([, one]) => one / 2)), '');
  report('  on two threads, against one', median(pairs.map(([two, one]) => two / one)), '×');
}

/** Half of the runs are ended by their time, and half by an abort. */
async function benchStopping(): Promise<void> {
  const TIME_MS = 150;
  let latest = 0;
  for (let run = 0; run < 60; run++) {
    const game = gameAt((each) => each.tilesRemaining() <= [50, 4, 0][run % 3], run);
    if (game.result) continue;
    const start = performance.now();
    await Scrabble.analyze(
      game,
      run % 2 ? { timeMs: TIME_MS } : { timeMs: 9000, signal: AbortSignal.timeout(TIME_MS) },
    );
    latest = Math.max(latest, performance.now() - start - TIME_MS);
  }
  report('analyze: the latest of 60 stops', latest, 'ms', 100);
}

function benchReview(): void {
  const games = [1, 2, 3, 4, 5, 6, 7].map((seed) => gameAt(() => false, seed));
  report('review of a game', median(games.map((game) => milliseconds(() => Scrabble.review(game)))), 'ms');
  const passes = '>a: AEINS?? - +0 0\n>b: DEGILOR - +0 0\n';
  const record = Scrabble.parseGCG(`#player1 a\n#player2 b\n${passes.repeat(MEGABYTE / passes.length)}`);
  report(
    'review of a megabyte of passes',
    milliseconds(() => Scrabble.review(record)),
    'ms',
    10_000,
  );
}

export async function benchAnalysis(): Promise<void> {
  await benchThreads();
  await benchStopping();
  benchReview();
}
