import { Option, type Command } from 'commander';
import type { Coordinates } from '../../board/coordinates';
import { ENGLISH } from '../../editions/edition';
import { Duplicate } from '../../game/duplicate/duplicate';
import { DUPLICATE_VARIANTS, LONGEST_ROUND_SECONDS, type DuplicateVariant } from '../../game/duplicate/rules';
import { DUPLICATE_LINES } from '../../messages/terminal-duplicate';
import { FILE_ERRORS, SAVE_ERRORS } from '../../messages/terminal-files';
import {
  formatSheet,
  formatStandings,
  parseSheetSetup,
  SHEET_FILE,
  type SheetSetup,
} from '../../records/duplicate-sheet';
import { duplicateKind } from '../../session/kinds/duplicate';
import { kindNameOf } from '../../session/saves';
import { toldApart } from '../../session/seats';
import { requireName } from '../../support/arguments';
import { unwrap } from '../../support/boundary';
import { ScrabbleError } from '../../support/errors';
import { secureRandom } from '../../support/random';
import { SAVED_GAME } from '../../support/saved-file';
import { readText } from '../../support/text-file';
import { readFile, STANDARD_INPUT } from '../files/read-file';
import { SaveFile } from '../files/save-file';
import { latestUnfinishedSave } from '../files/saved-games';
import { ArbiterLoop } from '../games/duplicate/arbiter-loop';
import { terminalSettingsOf, type TerminalSettings } from '../games/duplicate/settings';
import { SoloLoop } from '../games/duplicate/solo-loop';
import { print } from '../terminal/output';
import { Prompt } from '../terminal/prompt';
import { addWordListOptions, loadDictionary, oneOf, requireListInFile, seedOption, wholeNumber } from './options';
import { listSettings, resume, saveOptions, type GameFlags } from './options/game-flags';

interface Flags extends GameFlags, Pick<TerminalSettings, 'delimiter'> {
  seconds?: number;
  seed?: number;
  variant?: DuplicateVariant;
  joker?: boolean;
  allowOffensive?: boolean;
  coordinates?: Coordinates;
  typeDraws?: boolean;
  sheet?: string;
  list: boolean;
  print?: 'sheet' | 'standings';
}

/** A fresh seed is short enough to tell to a friend. */
const FRESH_SEEDS = 1_000_000;
const FIXED = ['seconds', 'seed', 'variant', 'joker', 'allowOffensive', 'typeDraws', 'sheet'];

const readSheet = (path: string, flags: Flags): SheetSetup =>
  readFile(path, SHEET_FILE, (bytes) => parseSheetSetup(bytes, flags));

function startGame(names: string[], flags: Flags): [Duplicate, SaveFile] {
  const { seconds, variant, joker, allowOffensive, typeDraws: typesDraws = false, delimiter } = flags;
  requireListInFile(flags);
  if (flags.sheet === STANDARD_INPUT) throw new ScrabbleError('BAD_INPUT', FILE_ERRORS.sheetFromInput);
  const replayed = flags.sheet === undefined ? undefined : readSheet(flags.sheet, flags);
  const edition = replayed?.edition ?? flags.edition ?? ENGLISH;
  const hasArbiter = names.length > 1 || typesDraws || (!flags.list && !replayed);
  const settings = {
    coordinates: flags.coordinates ?? replayed?.coordinates ?? 'standard',
    typesDraws,
    timerSeconds: hasArbiter ? seconds : undefined,
    delimiter,
  } satisfies TerminalSettings;
  const game = new Duplicate({
    ...(replayed ?? { edition, variant, joker }),
    players: names.length > 0 ? toldApart(names.map(requireName)) : [DUPLICATE_LINES.you],
    dictionary: flags.list ? loadDictionary({ ...flags, edition }) : null,
    seed: replayed || typesDraws ? undefined : (flags.seed ?? secureRandom(FRESH_SEEDS)),
    secondsPerRound: hasArbiter ? undefined : seconds,
    allowOffensive,
    autoStart: false,
    meta: { ...listSettings(flags), ...settings },
  });
  return [game, SaveFile.forNewGame('duplicate', flags.save)];
}

function settingsFor(game: Duplicate, flags: Flags): TerminalSettings {
  const saved = terminalSettingsOf(game);
  return {
    ...saved,
    coordinates: flags.coordinates ?? saved.coordinates,
    delimiter: flags.delimiter ?? saved.delimiter,
  };
}

/** It looks no word up, so the game's list need not be at hand. */
function gameToPrint(flags: Flags): Duplicate {
  if (flags.sheet !== undefined) {
    const replayed = readSheet(flags.sheet, flags);
    const game = new Duplicate({ ...replayed, dictionary: null, meta: { coordinates: replayed.coordinates } });
    while (!game.result) game.closeRound();
    return game;
  }
  return readFile(
    typeof flags.resume === 'string' ? flags.resume : latestUnfinishedSave('duplicate'),
    SAVED_GAME,
    (bytes) => {
      const text = readText(bytes, SAVED_GAME);
      const kind = kindNameOf(text) ?? 'duplicate';
      if (kind !== 'duplicate') throw new ScrabbleError('BAD_FILE', SAVE_ERRORS[kind]);
      return Duplicate.fromJSON(text, { dictionary: null });
    },
  );
}

function printOut(flags: Flags): void {
  if (flags.resume === undefined && (flags.sheet === undefined || flags.print !== 'sheet'))
    throw new ScrabbleError('BAD_INPUT', DUPLICATE_LINES.printWhat);
  const game = gameToPrint(flags);
  print((flags.print === 'sheet' ? formatSheet : formatStandings)(game, settingsFor(game, flags)).replace(/\n$/, ''));
}

async function duplicate(names: string[], flags: Flags): Promise<void> {
  if (flags.print) return printOut(flags);
  const [game, file] =
    flags.resume === undefined ? startGame(names, flags) : resume(duplicateKind, names, flags, FIXED);
  const settings = settingsFor(game, flags);
  const { words, sheet } = Duplicate[unwrap](game).setup;
  const isAlone = game.players.length === 1 && game.players[0].isPlaying && !settings.typesDraws && (words || sheet);
  await Prompt.open((prompt) => new (isAlone ? SoloLoop : ArbiterLoop)(game, file, prompt, settings).run());
}

export function addDuplicate(program: Command): void {
  const command = program
    .command('duplicate')
    .description('find the top score with the same tiles as everyone, alone or as a club')
    .argument('[name...]', 'up to 200 players, whose slips an arbiter types; by default you play alone')
    .option(
      '--seconds <time>',
      'the time for a round; by default there is no clock',
      wholeNumber('--seconds', 1, LONGEST_ROUND_SECONDS),
    )
    .addOption(seedOption().conflicts(['sheet', 'typeDraws']))
    .option('--variant <name>', DUPLICATE_VARIANTS.join(', '), oneOf('--variant', DUPLICATE_VARIANTS))
    .option('--joker', 'give each rack a blank')
    .option('--allow-offensive', 'let a slur or an obscenity be the top')
    .option(
      '--coordinates <name>',
      'standard (8D is across) or french (H4 is)',
      oneOf('--coordinates', ['standard', 'french']),
    )
    .addOption(new Option('--type-draws', 'the arbiter types each draw of real tiles').conflicts('sheet'))
    .addOption(new Option('--sheet <file>', "replay a sheet's draws and tops").conflicts('resume'))
    .addOption(
      new Option('--no-list', 'any word stands, and the arbiter gives each top').conflicts(['dictionary', 'resume']),
    )
    .option(
      '--print <what>',
      'only print the sheet, or the standings as CSV, of --resume FILE',
      oneOf('--print', ['sheet', 'standings']),
    )
    .option('--delimiter <mark>', 'of the CSV: "," or ";"', oneOf('--delimiter', [',', ';']));
  for (const option of saveOptions()) command.addOption(option);
  addWordListOptions(command).action(duplicate);
}
