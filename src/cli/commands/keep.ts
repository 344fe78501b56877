import type { Command } from 'commander';
import { ENGLISH } from '../../editions/edition';
import { FEWEST_PLAYERS, resolveRules } from '../../game/rules/rules';
import { Scorekeeper } from '../../game/scorekeeper/scorekeeper';
import { scoresKind } from '../../session/kinds/scores';
import { SaveFile } from '../files/save-file';
import { KeepLoop } from '../games/keep-loop';
import { askForNames } from '../terminal/names';
import { Prompt } from '../terminal/prompt';
import { addWordListOptions, loadDictionary, requireListInFile, rulesOption } from './options';
import { changedRules, listSettings, resume, ruleOptions, saveOptions, type GameFlags } from './options/game-flags';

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
  for (const option of [...saveOptions(), rulesOption('home, but with blanks'), ...ruleOptions()])
    command.addOption(option);
  addWordListOptions(command).action((names: string[], flags: GameFlags) =>
    Prompt.open(async (prompt) => {
      const opened =
        flags.resume === undefined ? await startKeeping(names, flags, prompt) : resume(scoresKind, names, flags, []);
      if (opened) await new KeepLoop(...opened, prompt).run();
    }),
  );
}
