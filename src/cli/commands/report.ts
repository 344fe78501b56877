import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Command } from 'commander';
import { Duplicate } from '../../game/duplicate/duplicate';
import { requireName } from '../../support/arguments';
import { inContext, plural, quote, ScrabbleError } from '../../support/errors';
import { addGame } from '../../training/report/report';
import type { Played } from '../../training/report/seats';
import { Totals } from '../../training/report/totals';
import { dictionariesFor, factsOf, gameFilesIn, gamesIn, noGames } from '../files/game-files';
import { shownPath } from '../files/read-file';
import { EXIT, print, printJson, warn } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { reportSheet } from '../terminal/report-sheet';
import { wrap } from '../terminal/text';
import { addWordListOptions, jsonOption, wordListName, type DictionaryFlag, type JsonFlag } from './options';

interface Flags extends DictionaryFlag, JsonFlag {
  player?: string;
}

const NAMES_SHOWN = 8;

/** What has been learnt from the files so far. */
class Reading {
  readonly totals: Totals;
  /** The games that were read. A report's `game` is an index into these. */
  readonly files: string[] = [];
  readonly skipped: { file: string; error: { code: string; message: string } }[] = [];
  /** How many games each name has, to help with a --player that matches none. */
  readonly names = new Map<string, number>();
  readonly wordLists = new Set<string>();
  readonly #dictionaryFor: ReturnType<typeof dictionariesFor>;

  constructor(private readonly flags: Flags) {
    this.totals = new Totals(flags.player);
    this.#dictionaryFor = dictionariesFor(flags);
  }

  readonly skip = ({ code, message }: ScrabbleError, file: string): void => {
    this.skipped.push({ file, error: { code, message } });
  };

  read(file: string): void {
    for (const { game } of gamesIn([file], this.flags, this.skip)) {
      // A list of the user's that cannot be read is no fault of one game's, so it stops the command.
      if (this.flags.dictionary) this.#dictionaryFor(game);
      try {
        inContext('BAD_FILE', shownPath(file), () => this.#add(game));
        this.files.push(file);
      } catch (error) {
        if (!(error instanceof ScrabbleError)) throw error;
        this.skip(error, file);
      }
    }
  }

  #add(game: Played): void {
    const { names, words } = factsOf(game);
    // Duplicate was judged as it was played, so it needs no list.
    const isJudged = !(game instanceof Duplicate);
    const dictionary = isJudged ? this.#dictionaryFor(game) : undefined;
    const hasPlayer = addGame(this.totals, this.files.length, game, { player: this.flags.player, dictionary });
    for (const name of names) this.names.set(name, (this.names.get(name) ?? 0) + 1);
    if (hasPlayer && isJudged)
      this.wordLists.add(
        words && !words.builtIn ? "a saved game's own list" : wordListName(this.flags, game.board.edition),
      );
  }
}

function nobodyFound({ files, names }: Reading, player = ''): ScrabbleError {
  if (files.length === 0) return noGames();
  const commonest = [...names].sort((a, b) => b[1] - a[1]).map(([name]) => quote(name));
  const shown = commonest.slice(0, NAMES_SHOWN).join(', ') + (names.size > NAMES_SHOWN ? ' and others' : '');
  return new ScrabbleError('BAD_INPUT', `Nobody in these games is called ${quote(player)}. They have ${shown}.`);
}

async function reportOn(paths: string[], flags: Flags): Promise<void> {
  const reading = new Reading(flags);
  const found = gameFilesIn(paths, reading.skip);
  const { wasStopped } = await withProgress(async (signal, show) => {
    for (const [at, file] of found.entries()) {
      if (signal.aborted) return;
      reading.read(file);
      show((at + 1) / found.length, `game ${at + 1} of ${found.length}`);
      // Lets the bar be drawn, and Ctrl-C be heard.
      await nextTurn();
    }
  });

  const { files, skipped, totals } = reading;
  for (const { error } of skipped) warn(`scrabble: Skipped a file. ${error.message}`);
  if (skipped.length > 0) process.exitCode = EXIT.badInput;
  if (wasStopped) warn(`Stopped early, after ${plural(files.length, 'game')}.`);
  const { players } = totals.toReport();
  if (players.length === 0 && !wasStopped) throw nobodyFound(reading, flags.player);
  const wordLists = [...reading.wordLists];
  if (flags.json) printJson({ players, files, skipped, wordLists });
  else if (players.length > 0)
    print([
      ...players.flatMap(reportSheet),
      ...(wordLists.length > 0 ? wrap(`Judged by ${wordLists.join(' and ')}.`) : []),
    ]);
}

export function addReport(program: Command): void {
  const command = program
    .command('report')
    .description("total a player's results, bingos and lost points")
    .argument('<path...>', 'GCG files, games saved by play, keep or duplicate, or folders of them')
    .option('--player <name>', 'a name or nickname, in any case; by default, everyone', (name) => requireName(name))
    .action(reportOn);
  addWordListOptions(command).addOption(jsonOption());
}
