import type { Command } from 'commander';
import { LEVELS, type Level } from '../../computer/levels';
import { ENGLISH } from '../../editions/edition';
import { Game } from '../../game/play/game';
import { rulesStatedIn } from '../../game/rules/cgp-options';
import { startOf } from '../../game/rules/position';
import { FEWEST_PLAYERS, resolveRules } from '../../game/rules/rules';
import { gameKind } from '../../session/kinds/game';
import type { GameSettings } from '../../session/seats';
import { SaveFile } from '../files/save-file';
import { PlayLoop } from '../games/play-loop';
import { askForNames, computerNames } from '../terminal/names';
import { Prompt } from '../terminal/prompt';
import {
  addWordListOptions,
  loadDictionary,
  oneOf,
  repeated,
  requireListInFile,
  rulesOption,
  seedOption,
  wholeNumber,
} from './options';
import {
  changedRules,
  clockOptions,
  listSettings,
  resume,
  ruleOptions,
  saveOptions,
  type GameFlags,
} from './options/game-flags';
import { readStartingPosition } from './options/position';

interface Flags extends GameFlags {
  computer?: Level[];
  position?: string;
  seed?: number;
  openRacks?: boolean;
  allowOffensive?: boolean;
  timeMs?: number;
}

async function startGame(given: string[], flags: Flags, prompt: Prompt): Promise<[Game, SaveFile] | null> {
  const { computer: levels = [], seed, allowOffensive, timeMs } = flags;
  const position = flags.position === undefined ? undefined : readStartingPosition(flags.position, flags);
  const edition = position?.board.edition ?? flags.edition ?? ENGLISH;
  const named = flags.rules ?? (position ? 'tournament' : 'home');
  const stated = position && rulesStatedIn(position, startOf(position).racks.length);
  const changes = changedRules(flags);
  // A limit that a flag lifts must stay as `null`, or the position would state it again.
  const rules = { ...resolveRules(edition, { ...resolveRules(edition, named), ...stated, ...changes }), ...changes };
  requireListInFile(flags);
  const dictionary = loadDictionary({ ...flags, edition });
  // An impossible position is refused before anyone is asked for a name.
  if (position) Game.fromPosition(position, { rules, dictionary });
  const saveFile = SaveFile.forNewGame('game', flags.save);

  const people = await askForNames(
    prompt,
    given,
    Math.max(FEWEST_PLAYERS, position?.racks?.length ?? 0) - levels.length,
  );
  if (!people) return null;
  const meta = {
    computers: [...people.map(() => null), ...levels],
    ...listSettings(flags),
    allowOffensive,
    timeMs,
  } satisfies GameSettings;
  const options = { edition, players: [...people, ...computerNames(levels)], rules, dictionary, seed, meta };
  return [position ? Game.fromPosition(position, options) : new Game(options), saveFile];
}

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description('play the board game in the terminal')
    .argument('[name...]', 'up to four players; it asks for any that are missing')
    .option(
      '-c, --computer <level>',
      `add a computer player: ${LEVELS.join(', ')}`,
      repeated(oneOf('--computer', LEVELS)),
    )
    .option('--position <position>', 'go on from a CGP line, or a file with one or with a board; the first name moves')
    .option('--open-racks', 'show every rack, with no hand-over between turns');
  for (const option of [...saveOptions(), ...ruleOptions(), ...clockOptions()]) command.addOption(option);
  addWordListOptions(command)
    .addOption(rulesOption('home, or tournament with --position'))
    .option('--stalled-rounds <count>', 'rule: scoreless rounds that end the game', wholeNumber('--stalled-rounds'))
    .option('--time-ms <ms>', "the expert's time for a move", wholeNumber('--time-ms', 0))
    .option('--allow-offensive', 'let the computer play slurs and obscenities')
    .addOption(seedOption())
    .action((names: string[], flags: Flags) =>
      Prompt.open(async (prompt) => {
        const opened =
          flags.resume === undefined
            ? await startGame(names, flags, prompt)
            : resume(gameKind, names, flags, ['computer', 'position', 'seed', 'allowOffensive', 'timeMs']);
        if (opened) await new PlayLoop(...opened, prompt, flags.openRacks ?? false).run();
      }),
    );
}
