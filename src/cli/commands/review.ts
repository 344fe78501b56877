import type { Command } from 'commander';
import type { EffortOptions } from '../../analysis/analyze';
import { deepReview } from '../../analysis/review/deep-review';
import { review, type Review } from '../../analysis/review/review';
import { isMove } from '../../game/rules/public-state';
import { replayOf, type ReplayedLog } from '../../records/log';
import { ScrabbleError } from '../../support/errors';
import { shownPath } from '../files/read-file';
import { readGameOrRecord, warnOfRecord } from '../files/saved-games';
import { deepSheet } from '../terminal/deep-sheet';
import { colors, EXIT, print, printJson, warn } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { reviewSheet } from '../terminal/score-sheet';
import {
  addWordListOptions,
  jsonOption,
  loadDictionary,
  seedOption,
  threadsOption,
  wholeNumber,
  wordListName,
  type DictionaryFlag,
  type JsonFlag,
} from './options';

interface Flags extends DictionaryFlag, JsonFlag, EffortOptions {}

/** The notes on a turn and on what follows from it, such as a challenge or the leftover tiles. */
function noteOnTurn({ steps }: ReplayedLog, index: number): string | undefined {
  const next = steps.findIndex(({ event, isAcceptance }, at) => at > index && isMove(event) && !isAcceptance);
  const notes = steps.slice(index, next === -1 ? undefined : next).flatMap(({ event }) => event.note ?? []);
  return notes.join('\n') || undefined;
}

async function report(file: string, flags: Flags): Promise<{ lines: string[]; data: object; wasStopped?: boolean }> {
  const game = readGameOrRecord(file, flags);
  const log = replayOf(game);
  const { edition, names: players, words, record } = log;
  if (record) warnOfRecord(file, record);
  const dictionary = words ? undefined : loadDictionary({ ...flags, edition });
  const wordList = wordListName(flags, edition);
  const notesOn = ({ turns }: Review): (string | undefined)[] => turns.map(({ event }) => noteOnTurn(log, event));
  const dataOf = (reviewed: Review): object => ({
    players,
    wordList,
    ...reviewed,
    turns: reviewed.turns.map((turn) => ({ ...turn, note: noteOnTurn(log, turn.event) })),
  });
  if (flags.timeMs === undefined) {
    const verdicts = review(game, { dictionary });
    return { lines: reviewSheet(verdicts, players, wordList, notesOn(verdicts)), data: dataOf(verdicts) };
  }
  const { result, wasStopped } = await withProgress((signal, show) =>
    deepReview(game, {
      ...flags,
      dictionary,
      signal,
      onProgress: (done, total) => show(done / total, `turn ${done} of ${total}`),
    }),
  );
  return { lines: deepSheet(result, wordList, notesOn(result)), data: dataOf(result), wasStopped };
}

async function reviewFiles(files: string[], flags: Flags): Promise<void> {
  const isOne = files.length === 1;
  const results: object[] = [];
  for (const file of files) {
    try {
      const { lines, data, wasStopped } = await report(file, flags);
      if (!flags.json) print(isOne ? lines : [colors.bold(shownPath(file)), ...lines, '']);
      results.push(isOne ? data : { file, ...data });
      if (!wasStopped) continue;
      warn('Stopped early. These are the turns that were finished.');
      break;
    } catch (error) {
      if (isOne || !(error instanceof ScrabbleError)) throw error;
      warn(`scrabble: ${error.message}`);
      process.exitCode = EXIT.badInput;
      results.push({ file, error: { code: error.code, message: error.message } });
    }
  }
  if (flags.json) printJson(isOne ? results[0] : results);
}

export function addReview(program: Command): void {
  const command = program
    .command('review')
    .description('show where games missed points or chances')
    .argument('<file...>', 'GCG files or games saved by play or keep, or - for standard input')
    .option('--time-ms <ms>', 'analyse each turn for this long, to give winning chances', wholeNumber('--time-ms', 0))
    .addOption(threadsOption())
    .addOption(seedOption())
    .action(reviewFiles);
  addWordListOptions(command).addOption(jsonOption());
}
