import type { Command } from 'commander';
import { editionOption, type EditionFlag } from './options/edition';
import { encodingOption, jsonOption, wordsOrInput, type EncodingFlag, type JsonFlag } from './options';
import { print, printJson } from '../terminal/output';
import { scoreIn } from '../terminal/word-scores';

export function addScore(program: Command): void {
  program
    .command('score')
    .description('score words that fit on a rack')
    .argument('[word...]', 'the words; with none, they are read from standard input')
    .addOption(editionOption())
    .addOption(encodingOption())
    .addOption(jsonOption())
    .action((words: string[], { json, edition, encoding }: EditionFlag & EncodingFlag & JsonFlag) => {
      const scores = [...wordsOrInput(words, { edition, encoding })].map((word) => ({
        word,
        score: scoreIn(edition, word),
      }));
      if (json) printJson(scores);
      else print(scores.map((scored) => `${scored.word} ${scored.score}`));
    });
}
