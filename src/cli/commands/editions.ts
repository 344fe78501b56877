import type { Command } from 'commander';
import { Edition, editionOf } from '../../editions/edition';
import { hasBuiltInList, NAMED_EDITIONS } from '../../editions/named';
import { readEdition } from './options/edition';
import { jsonOption, type JsonFlag } from './options';
import { print, printJson } from '../terminal/output';
import { table } from '../terminal/text';

function describe({ name, size, tiles, language }: Edition): (string | number)[] {
  const count = Object.values(tiles).reduce((sum, tile) => sum + tile.count, 0);
  const list = NAMED_EDITIONS[language ?? name].debianList;
  const wordList = hasBuiltInList(language) ? 'built in' : `your own, such as Debian's ${list?.package}`;
  return [name, `${size}×${size}`, count, wordList];
}

export function addEditions(program: Command): void {
  program
    .command('editions')
    .description('list the languages and boards')
    .argument('[edition]', 'print this one as JSON, to start your own from', readEdition)
    .addOption(jsonOption())
    .action((edition: Edition | undefined, { json }: JsonFlag) => {
      const all = Edition.names.map((name) => editionOf(name));
      if (edition || json) printJson(edition ?? all);
      else print(table([['Edition', 'Board', 'Tiles', 'Word list'], ...all.map(describe)], 'llrl'));
    });
}
