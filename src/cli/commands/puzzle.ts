import { Option, type Command } from 'commander';
import { parseCGP } from '../../board/cgp';
import { PUZZLE_LINES } from '../../messages/terminal-puzzles';
import { requireName } from '../../support/arguments';
import { printable, quote, ScrabbleError } from '../../support/errors';
import { secureRandom } from '../../support/random';
import { puzzlesIn } from '../../training/puzzles/find-puzzles';
import { dailySeed, makePuzzle } from '../../training/puzzles/make-puzzle';
import { PUZZLE_KINDS, type ListOptions, type Puzzle, type PuzzleKind } from '../../training/puzzles/puzzle';
import { sharedPuzzle } from '../../training/puzzles/puzzle-at';
import { dictionariesFor, factsOf, gamesIn, noGames } from '../files/game-files';
import { shownPath, STANDARD_INPUT } from '../files/read-file';
import { solvePuzzle } from '../games/puzzle-loop';
import { EXIT, print, printJson, warn } from '../terminal/output';
import { Prompt } from '../terminal/prompt';
import {
  addWordListOptions,
  jsonOption,
  loadDictionary,
  oneOf,
  requireListInFile,
  seedOption,
  type DictionaryFlag,
  type JsonFlag,
} from './options';

interface Flags extends DictionaryFlag, JsonFlag {
  daily?: boolean;
  seed?: number;
  position?: string;
  kind?: PuzzleKind;
  easy?: boolean;
  player?: string;
}

interface Posed {
  title?: string;
  puzzle: Puzzle;
  list: ListOptions;
}

/** A fresh seed is short enough to tell to a friend. */
const FRESH_SEEDS = 1_000_000;

function onePuzzle(flags: Flags): Posed {
  const { daily, position, kind, easy } = flags;
  if (flags.player !== undefined) throw new ScrabbleError('BAD_INPUT', PUZZLE_LINES.playerNeedsFiles);
  if (position !== undefined) {
    const list = { dictionary: loadDictionary({ ...flags, edition: parseCGP(position).board.edition }) };
    return { puzzle: sharedPuzzle(position, list), list };
  }
  const now = new Date();
  const seed = daily ? dailySeed(now) : (flags.seed ?? secureRandom(FRESH_SEEDS));
  const title = daily ? PUZZLE_LINES.daily({ day: now.toISOString().slice(0, 10) }) : PUZZLE_LINES.fresh({ seed });
  const list = { dictionary: loadDictionary(flags) };
  return { title, puzzle: makePuzzle({ seed, kind, easy, ...list }), list };
}

function* fromFiles(paths: readonly string[], flags: Flags): Generator<Posed> {
  const { player, easy, kind } = flags;
  const dictionaryOf = dictionariesFor(flags);
  const skip = ({ message }: Error): void => {
    warn(PUZZLE_LINES.skipped({ cause: message }));
    process.exitCode = EXIT.badInput;
  };
  const seen = new Set<string>();
  let [gamesRead, hasPlayer] = [0, false];
  for (const { path, game } of gamesIn(paths, flags, skip)) {
    // A list of the user's that cannot be read is no fault of one game's, so it stops the command.
    if (flags.dictionary) dictionaryOf(game);
    try {
      const facts = factsOf(game, player);
      gamesRead++;
      hasPlayer ||= facts.hasPlayer;
      const list = { dictionary: dictionaryOf(game), words: facts.words };
      for (const puzzle of puzzlesIn(game, { player, easy, dictionary: list.dictionary })) {
        if ((kind && puzzle.kind !== kind) || seen.has(puzzle.position)) continue;
        seen.add(puzzle.position);
        yield { title: PUZZLE_LINES.fromFile({ number: seen.size, path: shownPath(path) }), puzzle, list };
      }
    } catch (error) {
      if (!(error instanceof ScrabbleError)) throw error;
      skip(new Error(`${shownPath(path)}: ${error.message}`));
    }
  }
  if (seen.size > 0) return;
  if (gamesRead === 0) throw noGames();
  if (!hasPlayer) throw new ScrabbleError('BAD_INPUT', PUZZLE_LINES.noSuchPlayer({ name: quote(player) }));
  warn(PUZZLE_LINES.none);
  // A skipped file outranks this, since it may have held a puzzle.
  process.exitCode ||= EXIT.negativeAnswer;
}

async function puzzle(paths: string[], flags: Flags): Promise<void> {
  const hasFiles = paths.length > 0;
  if (hasFiles && (flags.daily || flags.seed !== undefined || flags.position !== undefined))
    throw new ScrabbleError('BAD_INPUT', PUZZLE_LINES.notWithFiles);
  if (flags.json)
    return printJson(hasFiles ? Array.from(fromFiles(paths, flags), (each) => each.puzzle) : onePuzzle(flags).puzzle);
  requireListInFile(flags);
  if (paths.includes(STANDARD_INPUT)) throw new ScrabbleError('BAD_INPUT', PUZZLE_LINES.gamesFromInput);

  const all = hasFiles ? fromFiles(paths, flags) : [onePuzzle(flags)];
  await Prompt.open(async (prompt) => {
    let count = 0;
    for (const { title, puzzle: each, list } of all) {
      if (count++ > 0 && !(await prompt.confirm(PUZZLE_LINES.another))) return;
      if (title) print(printable(title));
      if (!(await solvePuzzle(prompt, each, list))) return;
    }
    if (hasFiles && count > 0) print(PUZZLE_LINES.noMore);
  });
}

export function addPuzzle(program: Command): void {
  const choices = ['seed', 'kind', 'easy'];
  const command = program
    .command('puzzle')
    .description('solve a fresh puzzle, or those in your own games')
    .argument('[files...]', 'records, saved games or folders of them')
    .option('--player <name>', 'only what this player missed in the files', requireName)
    .addOption(new Option('--daily', "today's puzzle, which is the same for everyone").conflicts(choices))
    .addOption(seedOption())
    .addOption(new Option('--kind <kind>', PUZZLE_KINDS.join(', ')).argParser(oneOf('--kind', PUZZLE_KINDS)))
    .option('--easy', 'only common words')
    .addOption(new Option('--position <cgp>', 'a puzzle that was shared').conflicts([...choices, 'daily', 'edition']));
  addWordListOptions(command).addOption(jsonOption()).action(puzzle);
}
