import { Option, type Command } from 'commander';
import { analyzeView, MOST_MOVES, requireEffort, type EffortOptions } from '../../analysis/analyze';
import { describeChance } from '../../analysis/describe';
import type { MoveMade } from '../../analysis/equity/given-moves';
import { momentsOf } from '../../analysis/review/moments';
import { viewOfLog, viewOfPosition, withOpponentHolding } from '../../analysis/subject';
import type { MoverView } from '../../analysis/view';
import { isCgpLine, parseCGP, type Position } from '../../board/cgp';
import { hasLog } from '../../game/log';
import { restOfSet } from '../../game/rules/position';
import { tournamentWith, type RulesName } from '../../game/rules/rules';
import { describeMove } from '../../records/describe';
import { recordOf } from '../../records/from-game';
import { isOver, replayOf } from '../../records/log';
import { positionAt } from '../../records/positions';
import { plural, ScrabbleError } from '../../support/errors';
import { shownPath } from '../files/read-file';
import { readGameOrRecord, warnOfRecord } from '../files/saved-games';
import { analysisAsJson, analysisSheet } from '../terminal/analysis-sheet';
import { print, printJson, warn } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import {
  addWordListOptions,
  jsonOption,
  loadDictionary,
  repeated,
  rulesOption,
  seedOption,
  threadsOption,
  wholeNumber,
  type JsonFlag,
} from './options';
import { boardOption, readPosition, type PositionFlags } from './options/position';

interface Flags extends PositionFlags, JsonFlag, EffortOptions {
  turn?: number;
  limit: number;
  move?: string[];
  opponentHolds?: string;
  rules?: RulesName;
}

/** A position, and the move that a record has for it. */
interface Turn {
  view: MoverView;
  made?: MoveMade;
}

/** Tells a file from a rack, which has no slash or file extension. */
const isPath = (text: string): boolean => text === '-' || /[/\\]|\.\w{3,}$/.test(text);

function turnOfPosition(position: Position, flags: Flags): Turn {
  const dictionary = loadDictionary({ ...flags, edition: position.board.edition });
  return { view: viewOfPosition(position, { dictionary, rules: flags.rules }) };
}

/** Without `--turn`, it is the position in which the game stands. */
function turnOfFile(path: string, flags: Flags): Turn {
  const refusal = (cause: string): ScrabbleError => new ScrabbleError('BAD_INPUT', `${shownPath(path)} ${cause}.`);
  const game = readGameOrRecord(path, flags);
  if (flags.rules && (hasLog(game) || game.rules)) throw refusal('has its own rules. Leave out --rules');
  const replayed = replayOf(game);
  const log = flags.rules ? { ...replayed, rules: tournamentWith(replayed.edition, flags.rules) } : replayed;
  const record = recordOf(replayed);
  warnOfRecord(path, record);
  const dictionary = log.words ? undefined : loadDictionary({ ...flags, edition: log.edition });
  const moments = [...momentsOf(log, { dictionary })];
  const { turn = moments.length + 1 } = flags;
  if (turn <= moments.length) {
    const { view, made, isRackKnown } = moments[turn - 1];
    if (!isRackKnown) throw refusal(`does not give the whole rack of turn ${turn}`);
    if (flags.rules) restOfSet(view.edition, view.rules.blanks, view.cells, view.rack);
    return { view, made };
  }
  if (isOver(log) || turn > moments.length + 1)
    throw refusal(`${isOver(log) ? 'is over after' : 'has'} ${plural(moments.length, 'turn')}. Choose one with --turn`);
  if (log.isDealt) return { view: viewOfLog(log, {}) };
  const position = positionAt(record, moments.length) as Position;
  if (!position.racks[0]) throw refusal('does not give the rack of the player to move. Choose a turn with --turn');
  return { view: viewOfPosition(position, { dictionary }, log.rules) };
}

function turnFor(subject: string | undefined, flags: Flags): Turn {
  if (subject !== undefined && flags.board === undefined) {
    if (isCgpLine(subject) && flags.turn === undefined) return turnOfPosition(parseCGP(subject, flags), flags);
    if (flags.turn !== undefined || isPath(subject)) return turnOfFile(subject, flags);
  }
  if (flags.turn !== undefined) throw new ScrabbleError('BAD_INPUT', '--turn needs a record or a saved game.');
  return turnOfPosition(readPosition(subject, flags), flags);
}

async function analyze(subject: string | undefined, flags: Flags): Promise<void> {
  const turn = turnFor(subject, flags);
  const [view, made] = [withOpponentHolding(turn.view, flags.opponentHolds), turn.made];
  const { result: analysis, wasStopped } = await withProgress((signal, show) =>
    analyzeView(
      view,
      {
        ...requireEffort({ ...flags, signal }),
        limit: flags.limit,
        include: flags.move,
        onProgress: ({ progress, moves: [best] }) =>
          show(progress, `${describeMove(best.move)} ${describeChance(best)}`),
      },
      made,
    ),
  );
  if (wasStopped) warn('Stopped early. This is the best so far.');
  if (flags.json) printJson(analysisAsJson(view, analysis, made));
  else print(analysisSheet(view, analysis, made));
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
    .option(
      '-m, --move <move>',
      'a move to put beside the best, such as "8H QUOTA"; repeat it for more',
      repeated(String),
    )
    .option('--opponent-holds <tiles>', "tiles that are known to be on the next player's rack")
    .addOption(rulesOption('tournament'))
    .option('-n, --limit <count>', 'how many moves to list', wholeNumber('--limit', 1, MOST_MOVES), 10)
    .option('--time-ms <ms>', 'how long to think; without it, a fixed amount of work', wholeNumber('--time-ms', 0))
    .addOption(threadsOption())
    .addOption(seedOption())
    .action(analyze);
  addWordListOptions(command).addOption(jsonOption());
}
