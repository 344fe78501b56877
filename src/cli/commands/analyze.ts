import { Option, type Command } from 'commander';
import { table, wrap as wrapText } from '../terminal/text';
import { analyzeView, MOST_MOVES, requireEffort, type Analysis, type EffortOptions } from '../../analysis/analyze';
import { describeChance, describeMargin, describeMethod } from '../../analysis/describe';
import { momentsOf } from '../../analysis/review/moments';
import { viewOfLog, viewOfPosition } from '../../analysis/subject';
import type { MoverView } from '../../analysis/view';
import { boardWith } from '../../board/board';
import { isCgpLine, parseCGP, type Position } from '../../board/cgp';
import { writeMove } from '../../board/notation';
import { describeMove } from '../../records/describe';
import { recordOf } from '../../records/from-game';
import { isOver, replayOf } from '../../records/log';
import { positionAt } from '../../records/positions';
import { plural, ScrabbleError } from '../../support/errors';
import { shownPath } from '../files/read-file';
import { readGameOrRecord, warnOfRecord } from '../files/saved-games';
import { drawMove, moveAsJson, moveCells } from '../terminal/move-table';
import { print, printJson, warn } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import {
  addWordListOptions,
  jsonOption,
  loadDictionary,
  seedOption,
  threadsOption,
  wholeNumber,
  type JsonFlag,
} from './options';
import { boardOption, readPosition, type PositionFlags } from './options/position';

interface Flags extends PositionFlags, JsonFlag, EffortOptions {
  turn?: number;
  limit: number;
}

/** Tells a file from a rack, which has no slash or file extension. */
const isPath = (text: string): boolean => text === '-' || /[/\\]|\.\w{3,}$/.test(text);

function viewWithList(position: Position, flags: Flags): MoverView {
  return viewOfPosition(position, { dictionary: loadDictionary({ ...flags, edition: position.board.edition }) });
}

/** Without `--turn`, it is the position in which the game stands. */
function viewOfFile(path: string, flags: Flags): MoverView {
  const log = replayOf(readGameOrRecord(path, flags));
  const record = recordOf(log);
  warnOfRecord(path, record);
  const dictionary = log.words ? undefined : loadDictionary({ ...flags, edition: log.edition });
  const moments = [...momentsOf(log, { dictionary })];
  const { turn = moments.length + 1 } = flags;
  const refusal = (cause: string): ScrabbleError => new ScrabbleError('BAD_INPUT', `${shownPath(path)} ${cause}.`);
  if (turn <= moments.length) {
    const { view, isRackKnown } = moments[turn - 1];
    if (!isRackKnown) throw refusal(`does not give the whole rack of turn ${turn}`);
    return view;
  }
  if (isOver(log) || turn > moments.length + 1)
    throw refusal(`${isOver(log) ? 'is over after' : 'has'} ${plural(moments.length, 'turn')}. Choose one with --turn`);
  if (log.isDealt) return viewOfLog(log, {});
  const position = positionAt(record, moments.length) as Position;
  if (!position.racks[0]) throw refusal('does not give the rack of the player to move. Choose a turn with --turn');
  return viewOfPosition(position, { dictionary }, log.rules);
}

function viewFor(subject: string | undefined, flags: Flags): MoverView {
  if (subject !== undefined && flags.board === undefined) {
    if (isCgpLine(subject) && flags.turn === undefined) return viewWithList(parseCGP(subject, flags), flags);
    if (flags.turn !== undefined || isPath(subject)) return viewOfFile(subject, flags);
  }
  if (flags.turn !== undefined) throw new ScrabbleError('BAD_INPUT', '--turn needs a record or a saved game.');
  return viewWithList(readPosition(subject, flags), flags);
}

function sheetOf({ edition, cells, rack, scores, bagSize }: MoverView, analysis: Analysis): string[] {
  const rows = analysis.moves.map((each) => [...moveCells(each), describeMargin(each), describeChance(each)]);
  return [
    `Rack ${edition.alphabet.namesOf(rack).join(' ')}, score ${scores.join(' to ')}, ${bagSize} in the bag`,
    '',
    ...table([['Move', 'Score', 'Leave', 'Equity', 'Margin', 'Wins'], ...rows], 'lrlrrr'),
    '',
    ...wrapText(describeMethod(analysis)),
    '',
    ...drawMove(boardWith({ edition, cells, words: null }), analysis.moves[0].move),
  ];
}

async function analyze(subject: string | undefined, flags: Flags): Promise<void> {
  const view = viewFor(subject, flags);
  const { result: analysis, wasStopped } = await withProgress((signal, show) =>
    analyzeView(view, {
      ...requireEffort({ ...flags, signal }),
      limit: flags.limit,
      onProgress: ({ progress, moves: [best] }) => show(progress, `${describeMove(best.move)} ${describeChance(best)}`),
    }),
  );
  if (wasStopped) warn('Stopped early. This is the best so far.');
  if (!flags.json) return print(sheetOf(view, analysis));
  printJson({
    ...analysis,
    moves: analysis.moves.map((each) => ({ ...moveAsJson(view.edition, each), line: each.line?.map(writeMove) })),
  });
}

export function addAnalyze(program: Command): void {
  const command = program
    .command('analyze')
    .description('rank moves by their chance of winning')
    .argument('[position]', 'a CGP line in quotes, a rack, or a record or saved game')
    .addOption(boardOption())
    .addOption(
      new Option('-t, --turn <number>', "a record's turn, counted from 1; by default where it stands")
        .argParser(wholeNumber('--turn', 1))
        .conflicts('board'),
    )
    .option('-n, --limit <count>', 'how many moves to list', wholeNumber('--limit', 1, MOST_MOVES), 10)
    .option('--time-ms <ms>', 'how long to think; without it, a fixed amount of work', wholeNumber('--time-ms', 0))
    .addOption(threadsOption())
    .addOption(seedOption())
    .action(analyze);
  addWordListOptions(command).addOption(jsonOption());
}
