import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRandom } from '../src/support/random';
import { command, LAUNCHER, report, runScripts, Scrabble } from './measure';

const LIST_SIZE = 280_000;

/** Halves of real words, joined at random. They share far fewer endings than a language does, so they are harder. */
function madeUpWords(count: number): string[] {
  const real = [...new Scrabble.Dictionary()];
  const random = createRandom(count);
  const words = new Set<string>();
  while (words.size < count) {
    const [first, second] = [real[random(real.length)], real[random(real.length)]];
    words.add(first.slice(0, first.length >> 1) + second.slice(second.length >> 1));
  }
  return [...words];
}

export function benchStartUp(): void {
  const library = `const Scrabble = require(${JSON.stringify(LAUNCHER)}); Scrabble.score('dog');`;
  const [bare, required, lookedUp] = runScripts(
    ['', library, `${library} new Scrabble.Dictionary().isValidWord('dog')`],
    31,
  );
  report('require and one score, over bare Node', required.milliseconds - bare.milliseconds, 'ms', 25);
  report('the first dictionary look-up, on top', lookedUp.milliseconds - required.milliseconds, 'ms', 60);
  const [ranked] = runScripts([`${library} new Scrabble.Dictionary().alphagrams({ length: 8 })`], 5);
  report('ranking all the eights, in all', ranked.milliseconds, 'ms', 1000);

  const folder = mkdtempSync(join(tmpdir(), 'scrabble-bench-'));
  const write = (name: string, text: string): string => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  try {
    const game = new Scrabble.Game({ seed: 1 });
    while (game.history.length < 12) game.play(Scrabble.chooseMove(game));
    const solve = ['solve', 'AEINRS?', '--board', write('board.txt', game.board.toString())];
    const [cold] = runScripts([command(...solve)], 15);
    report('a cold solve, in all', cold.milliseconds, 'ms', 250);
    report('  its memory', cold.megabytes, 'MB', 150);

    for (const edition of ['french', 'spanish', 'dutch', 'polish']) {
      const other = new Scrabble.Game({ edition, seed: 1 });
      while (other.history.length < 12) other.play(Scrabble.chooseMove(other));
      const board = write(`${edition}.txt`, other.board.toString());
      const [run] = runScripts([command('solve', 'AEINRS?', '--board', board, '--edition', edition)], 7);
      report(`a cold solve in ${edition}`, run.milliseconds, 'ms', 400);
    }
    for (const edition of ['english', 'polish']) {
      const play = `const game = new Scrabble.Game({ edition: '${edition}', seed }); while (!game.result) game.play(Scrabble.chooseMove(game));`;
      const [run] = runScripts([`${library} for (let seed = 0; seed < 20; seed++) { ${play} }`], 3);
      report(`20 games in ${edition}, which build the anagrams`, run.milliseconds, 'ms');
      report('  their memory', run.megabytes, 'MB', 300);
    }
    const polish = write('polish-words.txt', [...new Scrabble.Dictionary(undefined, { edition: 'polish' })].join('\n'));
    const [huge] = runScripts([command('solve', 'AEINRS?', '--edition', 'polish', '-d', polish)], 3);
    report('solve with a list of 3,275,781 Polish words', huge.milliseconds, 'ms', 15_000);
    report('  its memory', huge.megabytes, 'MB', 1000);

    const lists = [
      [...new Scrabble.Dictionary(), ...madeUpWords(10_000)],
      madeUpWords(LIST_SIZE),
      madeUpWords(10 * LIST_SIZE),
    ];
    const [real, small, large] = runScripts(
      lists.map((words, index) => command(...solve, '-d', write(`${index}.txt`, words.join('\n')))),
      3,
    );
    report('solve with a list of 280,000 words, nearly all real', real.milliseconds, 'ms', 2000);
    report('solve with 280,000 made-up words', small.milliseconds, 'ms', 2000);
    report('  ten times as many: time', large.milliseconds / small.milliseconds, '×', 15);
    report('  ten times as many: memory', large.megabytes / small.megabytes, '×', 15);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
