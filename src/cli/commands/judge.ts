import type { Command } from 'commander';
import { describeJudgement } from '../../records/describe';
import { wordsIn } from '../../words/look-up';
import {
  addWordListOptions,
  jsonOption,
  loadDictionary,
  wordsOrInput,
  type DictionaryFlag,
  type JsonFlag,
} from './options';
import { EXIT, print, printJson } from '../terminal/output';

export function addJudge(program: Command): void {
  const command = program
    .command('judge')
    .description("give one verdict on all of a challenged play's words")
    .argument('[word...]', 'the words; with none, they are read from standard input');
  addWordListOptions(command).addOption(jsonOption());
  command.action((words: string[], flags: DictionaryFlag & JsonFlag) => {
    const dictionary = loadDictionary(flags);
    const given = words.flatMap((typed) => (wordsIn(typed).length > 0 ? wordsIn(typed) : typed));
    let valid = true;
    for (const word of wordsOrInput(given, flags)) valid &&= dictionary.isValidWord(word);
    if (!valid) process.exitCode = EXIT.negativeAnswer;
    if (flags.json) printJson({ valid });
    else print(describeJudgement(valid));
  });
}
