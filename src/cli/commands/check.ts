import { once } from 'node:events';
import type { Command } from 'commander';
import { printable } from '../../support/errors';
import {
  addWordListOptions,
  jsonOption,
  loadDictionary,
  wordsOrInput,
  type DictionaryFlag,
  type JsonFlag,
} from './options';
import { EXIT, print } from '../terminal/output';
import { fit } from '../terminal/text';

/** Results are printed this many at a time, to bound the memory that a long list needs. */
const BATCH = 10_000;

const asLine = (word: string, valid: boolean): string => `${fit(word, 40)} ${valid ? 'is valid' : 'is not a word'}`;
const asJson = (word: string, valid: boolean): string =>
  `  {\n    "word": ${JSON.stringify(printable(word))},\n    "valid": ${valid}\n  }`;

async function check(words: string[], flags: DictionaryFlag & JsonFlag): Promise<void> {
  const dictionary = loadDictionary(flags);
  const [describe, comma] = flags.json ? [asJson, ','] : [asLine, ''];
  let lines: string[] = [];
  let opening = flags.json ? '[\n' : '';
  for (const word of wordsOrInput(words, flags)) {
    if (lines.length === BATCH) {
      print(opening + lines.join(`${comma}\n`) + comma);
      [lines, opening] = [[], ''];
      if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
    }
    const valid = dictionary.isValidWord(word);
    if (!valid) process.exitCode = EXIT.negativeAnswer;
    lines.push(describe(word, valid));
  }
  print(opening + lines.join(`${comma}\n`) + (flags.json ? '\n]' : ''));
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('say whether words are in the dictionary')
    .argument('[word...]', 'the words; with none, they are read from standard input');
  addWordListOptions(command).addOption(jsonOption()).action(check);
}
