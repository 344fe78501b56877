import { resolve } from 'node:path';
import type { Command } from 'commander';
import { LEVELS, type Level } from '../../computer/levels';
import { ScrabbleError } from '../../support/errors';
import { ENGLISH } from '../../editions/edition';
import { Game } from '../../game/game';
import { resolveRules, RULE_NAMES, type Rules, type RulesName } from '../../game/rules';
import { FEWEST_PLAYERS } from '../../game/setup';
import type { TableSettings } from '../../session/seats';
import { SaveFile } from '../board-game/save-file';
import { latestUnfinishedSave, openGame } from '../board-game/saved-games';
import { Session } from '../board-game/session';
import { editionOption } from '../edition-option';
import {
  columnOption,
  dictionaryOption,
  encodingOption,
  loadDictionary,
  requireListInFile,
  oneOf,
  repeated,
  rulesOption,
  seedOption,
  wholeNumber,
  type DictionaryFlag,
} from '../options';
import { askForNames, computerNames } from '../terminal/names';
import { Prompt } from '../terminal/prompt';

interface Flags extends DictionaryFlag, Partial<Rules> {
  computer?: Level[];
  rules?: RulesName;
  seed?: number;
  save?: string;
  resume?: string | true;
  openRacks?: boolean;
  allowOffensive?: boolean;
  timeMs?: number;
}

async function startGame(given: string[], flags: Flags, prompt: Prompt): Promise<[Game, SaveFile] | null> {
  const { computer: levels = [], edition = ENGLISH, seed, allowOffensive, timeMs } = flags;
  const changedRules = Object.fromEntries(
    RULE_NAMES.filter((rule) => rule in flags).map((rule) => [rule, flags[rule]]),
  );
  const rules = resolveRules(edition, { ...resolveRules(edition, flags.rules), ...changedRules });
  requireListInFile(flags);
  const dictionary = loadDictionary(flags);
  const saveFile = SaveFile.forNewGame(flags.save);

  const people = await askForNames(prompt, given, FEWEST_PLAYERS - levels.length);
  if (!people) return null;
  const meta = {
    computers: [...people.map(() => null), ...levels],
    dictionaryFile: flags.dictionary && resolve(flags.dictionary),
    dictionaryColumn: flags.column,
    dictionaryEncoding: flags.dictionary && flags.encoding,
    allowOffensive,
    timeMs,
  } satisfies TableSettings;
  return [
    new Game({ edition, players: [...people, ...computerNames(levels)], rules, dictionary, seed, meta }),
    saveFile,
  ];
}

function resumeGame(names: string[], flags: Flags): [Game, SaveFile] {
  const fixed = ['computer', 'rules', 'seed', 'allowOffensive', 'timeMs', ...RULE_NAMES];
  if (names.length > 0 || fixed.some((flag) => flag in flags)) {
    throw new ScrabbleError('BAD_INPUT', 'A resumed game keeps its own players, rules and tiles. Leave those out.');
  }
  requireListInFile(flags);
  const path = typeof flags.resume === 'string' ? flags.resume : (flags.save ?? latestUnfinishedSave());
  const [game, saveFile] = SaveFile.resume(path, (text) => openGame(text, flags));
  return [game, saveFile.movedTo(flags.save ?? path)];
}

export function addPlay(program: Command): void {
  program
    .command('play')
    .description('play the board game in the terminal')
    .argument('[name...]', 'up to four players; it asks for any that are missing')
    .option(
      '-c, --computer <level>',
      `add a computer player: ${LEVELS.join(', ')}`,
      repeated(oneOf('--computer', LEVELS)),
    )
    .option('--open-racks', 'show every rack, with no hand-over between turns')
    .option('--save <file>', 'where to save after every move; by default in your data folder')
    .option('--resume [file]', 'carry on a saved game; by default the latest unfinished one')
    .addOption(rulesOption('home'))
    .option('--blanks <count>', "rule: blank tiles, up to the edition's number", wholeNumber('--blanks'))
    .option('--going-out <way>', 'rule: transfer or double the leftover tiles')
    .option(
      '--min-bag-to-exchange <count>',
      'rule: tiles that the bag needs for an exchange',
      wholeNumber('--min-bag-to-exchange'),
    )
    .option('--stalled-rounds <count>', 'rule: scoreless rounds that end the game', wholeNumber('--stalled-rounds'))
    .option('--time-ms <ms>', "the expert's time for a move", wholeNumber('--time-ms', 0))
    .option('--allow-offensive', 'let the computer play slurs and obscenities')
    .addOption(seedOption())
    .addOption(editionOption())
    .addOption(dictionaryOption())
    .addOption(columnOption())
    .addOption(encodingOption())
    .action((names: string[], flags: Flags) =>
      Prompt.open(async (prompt) => {
        const opened = flags.resume === undefined ? await startGame(names, flags, prompt) : resumeGame(names, flags);
        if (opened) await new Session(...opened, prompt, flags.openRacks ?? false).run();
      }),
    );
}
