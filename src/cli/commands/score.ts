import type { Command } from 'commander';
import { score } from '../../tiles/score';
import { jsonOption, wordsOrInput, type JsonFlag } from '../options';
import { print, printJson } from '../output';

export function addScore(program: Command): void {
  program
    .command('score')
    .description('score words of up to seven letters')
    .argument('[word...]', 'the words; with none, they are read from standard input')
    .addOption(jsonOption())
    .action((words: string[], { json }: JsonFlag) => {
      const scores = wordsOrInput(words).map((word) => ({ word, score: score(word) }));
      if (json) printJson(scores);
      else print(scores.map((scored) => `${scored.word} ${scored.score}`));
    });
}
