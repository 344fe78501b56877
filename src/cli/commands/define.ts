import type { Command } from 'commander';
import { quote } from '../../support/errors';
import { define } from '../../meanings/define';
import { jsonOption, serverOption, type JsonFlag } from './options';
import { colors, EXIT, print, printJson, warn } from '../terminal/output';
import { wrap } from '../terminal/text';

export function addDefine(program: Command): void {
  program
    .command('define')
    .description('show what a word means')
    .argument('<word...>', 'a word, or a name of several')
    .addOption(serverOption())
    .addOption(jsonOption())
    .action(async (words: string[], flags: JsonFlag & { dict?: string }) => {
      const definitions = await define(words.join(' '), { server: flags.dict });
      if (definitions.length === 0) process.exitCode = EXIT.negativeAnswer;
      if (flags.json) return printJson(definitions);
      if (definitions.length === 0) return warn(`No meaning found for ${quote(words.join(' '))}.`);
      for (const { word, text, source } of definitions) {
        const lines = text.includes('\n') ? text.split('\n') : wrap(text, 76);
        print([`${colors.bold(word)} ${colors.dim(`(${source})`)}`, ...lines.map((line) => `  ${line}`)]);
      }
    });
}
