import type { Command } from 'commander';
import { editionOption, type EditionFlag } from './options/edition';
import { encodingOption, jsonOption, wordsOrInput, type EncodingFlag, type JsonFlag } from './options';
import { print, printJson } from '../terminal/output';
import { bestIn, scoreIn } from '../terminal/word-scores';

export function addBest(program: Command): void {
  program
    .command('best')
    .description('pick the word that scores most')
    .argument('[word...]', 'the words; with none, they are read from standard input')
    .addOption(editionOption())
    .addOption(encodingOption())
    .addOption(jsonOption())
    .action((words: string[], { json, edition, encoding }: EditionFlag & EncodingFlag & JsonFlag) => {
      const word = bestIn(edition, [...wordsOrInput(words, { edition, encoding })]);
      if (json) printJson({ word, score: scoreIn(edition, word) });
      else print(`${word} ${scoreIn(edition, word)}`);
    });
}
