// The report command on a folder of games, and on ten times as many. GAMES names a folder to use in place of self-play.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { command, report, runScripts, Scrabble } from './measure';

function writeGames(folder: string, count: number): void {
  for (let seed = 1; seed <= count; seed++) {
    const game = new Scrabble.Game({ players: ['Ann', 'Bob'], rules: 'tournament', seed });
    while (!game.result) game.play(Scrabble.chooseMove(game, { level: 'strong', seed }));
    writeFileSync(join(folder, `${seed}.gcg`), Scrabble.formatGCG(game));
  }
}

export function benchReport(): void {
  const own = mkdtempSync(join(tmpdir(), 'scrabble-kit-'));
  try {
    const folder = process.env.GAMES ?? own;
    if (folder === own) writeGames(own, 72);
    const scripts = [1, 10].map((times) => command('report', ...Array<string>(times).fill(folder)));
    const [once, tenfold] = runScripts(scripts, 1);
    report('A report on a folder of games', once.milliseconds / 1000, 's', 10);
    report('  its peak memory', once.megabytes, 'MB');
    report('A report on ten times as many', tenfold.milliseconds / 1000, 's', 100);
    report('  its peak memory', tenfold.megabytes, 'MB');
  } finally {
    rmSync(own, { recursive: true });
  }
}
