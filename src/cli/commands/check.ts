import type { Command } from 'commander';
import { editionOption } from '../edition-option';
import {
  columnOption,
  dictionaryOption,
  encodingOption,
  jsonOption,
  loadDictionary,
  wordsOrInput,
  type DictionaryFlag,
  type JsonFlag,
} from '../options';
import { EXIT, print, printJson } from '../output';
import { fit } from '../terminal/text';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('say whether words are in the dictionary')
    .argument('[word...]', 'the words; with none, they are read from standard input')
    .addOption(editionOption())
    .addOption(dictionaryOption())
    .addOption(columnOption())
    .addOption(encodingOption())
    .addOption(jsonOption())
    .action((words: string[], flags: DictionaryFlag & JsonFlag) => {
      const dictionary = loadDictionary(flags);
      const verdicts = wordsOrInput(words, flags.encoding).map((word) => ({
        word,
        valid: dictionary.isValidWord(word),
      }));
      if (verdicts.some(({ valid }) => !valid)) process.exitCode = EXIT.negativeAnswer;
      if (flags.json) printJson(verdicts);
      else print(verdicts.map(({ word, valid }) => `${fit(word, 40)} ${valid ? 'is valid' : 'is not a word'}`));
    });
}
