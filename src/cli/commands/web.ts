import { createRequire } from 'node:module';
import { Option, type Command } from 'commander';
import { badArgument } from '../../support/arguments';
import { columnOption, encodingOption, wholeNumber } from './options';
import type * as Serving from './serve';

const DEFAULT_HOST = '127.0.0.1';
/** Browsers store saved games by origin, so the port must stay the same between runs. */
const DEFAULT_PORT = 7272;
const DEFAULT_MOST_GAMES = 10_000;

/** Refuses an empty value, so that a script's unset variable cannot mean every address, or the current folder. */
const given =
  (flag: string, what: string) =>
  (text: string): string => {
    if (text.trim() === '') throw badArgument(flag, what, text);
    return text;
  };

const readHost = given('--host', 'an address');
const readData = given('--data', 'a folder');

function readOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw badArgument('--origin', 'an address with no path, such as https://games.example.org', text);
}

function readDays(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw badArgument('--keep-days', 'a number above 0', text);
}

export function addWeb(program: Command): void {
  program
    .command('web')
    .description('play in your browser, at one screen or with friends on theirs')
    .option('-p, --port <number>', 'the port; 0 picks a free one', wholeNumber('--port', 0, 65535), DEFAULT_PORT)
    .option('--host <address>', 'what to listen on; 0.0.0.0 lets your network in', readHost, DEFAULT_HOST)
    .option('--origin <address>', 'the public address, behind a proxy', readOrigin)
    .option('--data <folder>', 'where hosted games are kept; by default in your data folder', readData)
    .option('--keep-days <days>', 'clear hosted games that have not changed for this long', readDays)
    .option('--max-games <count>', 'the most hosted games to keep', wholeNumber('--max-games', 0), DEFAULT_MOST_GAMES)
    .addOption(
      new Option('--export <folder>', 'write the page out for any static host, instead of serving it')
        .argParser(given('--export', 'a folder'))
        .conflicts(['host', 'origin', 'data', 'keepDays', 'maxGames']),
    )
    .option('-d, --dictionary <file>', 'offer your own word list to every player')
    .option('--edition <edition>', 'the edition that the word list is for')
    .addOption(columnOption())
    .addOption(encodingOption())
    .action((flags: Serving.ServeFlags) =>
      (createRequire(__filename)('./serve.js') as typeof Serving).serveOrExport(flags),
    );
}
