import type { Command } from 'commander';
import { highestScoreFrom, score } from '../../tiles/score';
import { jsonOption, wordsOrInput, type JsonFlag } from '../options';
import { print, printJson } from '../output';

export function addBest(program: Command): void {
  program
    .command('best')
    .description('pick the word that scores most')
    .argument('[word...]', 'the words; with none, they are read from standard input')
    .addOption(jsonOption())
    .action((words: string[], { json }: JsonFlag) => {
      const word = highestScoreFrom(wordsOrInput(words));
      if (json) printJson({ word, score: score(word) });
      else print(`${word} ${score(word)}`);
    });
}
