import type { Command } from 'commander';
import { withoutBrackets } from '../../editions/alphabet';
import { ScrabbleError } from '../../support/errors';
import { editionOption } from '../edition-option';
import {
  columnOption,
  dictionaryOption,
  encodingOption,
  jsonOption,
  loadDictionary,
  type DictionaryFlag,
  type JsonFlag,
} from '../options';
import { EXIT, print, printJson, warn } from '../output';

interface Flags extends DictionaryFlag, JsonFlag {
  pattern?: string;
  exact?: boolean;
}

function findWords(tiles: string | undefined, flags: Flags): string[] {
  const { pattern, exact } = flags;
  const dictionary = loadDictionary(flags);
  const matches = pattern === undefined ? undefined : dictionary.match(pattern);
  if (!tiles) {
    if (!matches) throw new ScrabbleError('BAD_INPUT', 'Give some tiles, such as "words RETAIN?", or a --pattern.');
    return matches;
  }
  const fitting = new Set(matches);
  return dictionary.wordsFrom(tiles, { exact }).filter((word) => !matches || fitting.has(word));
}

export function addWords(program: Command): void {
  program
    .command('words')
    .description('find the words that some tiles make, or that fit a pattern')
    .argument('[tiles]', 'letters, with ? for a blank')
    .option('-p, --pattern <pattern>', 'letters, with ? for any letter and * for any run: "UN*ING"')
    .option('-e, --exact', 'only anagrams, which use every tile')
    .addOption(editionOption())
    .addOption(dictionaryOption())
    .addOption(columnOption())
    .addOption(encodingOption())
    .addOption(jsonOption())
    .action((tiles: string | undefined, flags: Flags) => {
      const words = findWords(tiles, flags);
      if (words.length === 0) process.exitCode = EXIT.negativeAnswer;
      if (flags.json) printJson(words);
      else if (words.length > 0) print(words.map(withoutBrackets));
      else warn('No words found.');
    });
}
