import type { Command } from 'commander';
import { ENGLISH } from '../../editions/edition';
import { FEWEST_PLAYERS, resolveRules } from '../../game/rules/rules';
import { Scorekeeper } from '../../game/scorekeeper/scorekeeper';
import { KeepSession } from '../games/scores';
import { SaveFile } from '../files/save-file';
import { openScores } from '../files/saved-games';
import { changedRules, listSettings, resume, ruleOptions, saveOptions, type GameFlags } from './options/game-flags';
import { editionOption } from './options/edition';
import {
  columnOption,
  dictionaryOption,
  encodingOption,
  loadDictionary,
  requireListInFile,
  rulesOption,
} from './options';
import { askForNames } from '../terminal/names';
import { Prompt } from '../terminal/prompt';

async function startKeeping(
  given: string[],
  flags: GameFlags,
  prompt: Prompt,
): Promise<[Scorekeeper, SaveFile] | null> {
  const { edition = ENGLISH } = flags;
  const rules = resolveRules(edition, {
    ...resolveRules(edition, flags.rules),
    blanks: edition.blanks,
    ...changedRules(flags),
  });
  requireListInFile(flags);
  // Scores can be kept in a language that has no built-in list.
  const dictionary = flags.dictionary === undefined && flags.column === undefined ? undefined : loadDictionary(flags);
  const saveFile = SaveFile.forNewGame('scores', flags.save);
  const players = await askForNames(prompt, given, FEWEST_PLAYERS);
  return players && [new Scorekeeper({ edition, players, rules, dictionary, meta: listSettings(flags) }), saveFile];
}

export function addKeep(program: Command): void {
  const command = program
    .command('keep')
    .description('keep the score of a game on a real board')
    .argument('[name...]', 'two to four players; it asks for any that are missing');
  const options = [editionOption(), dictionaryOption(), columnOption(), encodingOption()];
  for (const option of [...saveOptions(), rulesOption('home, but with blanks'), ...ruleOptions(), ...options])
    command.addOption(option);
  command.action((names: string[], flags: GameFlags) =>
    Prompt.open(async (prompt) => {
      const opened =
        flags.resume === undefined
          ? await startKeeping(names, flags, prompt)
          : resume('scores', names, flags, [], openScores);
      if (opened) await new KeepSession(...opened, prompt).run();
    }),
  );
}
