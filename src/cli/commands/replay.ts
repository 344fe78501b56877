import { Option, type Command } from 'commander';
import { formatCGP } from '../../board/cgp';
import { lastPlayIn } from '../../game/events';
import { isMove } from '../../game/rules/public-state';
import { describeEvent } from '../../records/describe';
import { formatGCG } from '../../records/format-gcg';
import { asRecord } from '../../records/from-game';
import type { GameRecord } from '../../records/game-record';
import { positionAt } from '../../records/positions';
import { plural, printable, ScrabbleError } from '../../support/errors';
import { shownPath } from '../files/read-file';
import { readGameOrRecord, warnOfRecord } from '../files/saved-games';
import { drawBoard } from '../terminal/draw-board';
import { colors, EXIT, print, printJson, warn } from '../terminal/output';
import { scoreSheet } from '../terminal/score-sheet';
import { fit } from '../terminal/text';
import { addWordListOptions, jsonOption, oneOf, wholeNumber, type DictionaryFlag, type JsonFlag } from './options';

interface Flags extends DictionaryFlag, JsonFlag {
  gcg?: boolean;
  goingOut?: 'double';
  turn?: number;
  cgp?: boolean;
  svg?: boolean;
}

/** One file's result, in both forms. */
interface Report {
  lines: string[];
  data: object;
}

const NAME_WIDTH = 24;

function reportGame(record: GameRecord, file: string): Report {
  const { players, events, board, pragmas } = record;
  const totals = players.map(({ name, score }) => `${fit(name, NAME_WIDTH)} ${score}`).join(', ');
  const titles = pragmas.filter(({ name }) => name === 'title').map(({ value }) => printable(value));
  const sheet = scoreSheet(
    events,
    players.map(({ name }) => name),
  );
  return {
    lines: [colors.bold(shownPath(file)), ...titles, ...sheet, '', ...drawBoard(board), '', `Final score: ${totals}`],
    data: { ...record, board: board.toCGP() },
  };
}

function reportPosition(record: GameRecord, file: string, flags: Flags): Report {
  const moves = record.events.filter(isMove);
  const { turn = moves.length + 1 } = flags;
  const position = positionAt(record, turn - 1);
  if (!position) {
    const turns = plural(moves.length, 'turn');
    throw new ScrabbleError(
      'BAD_INPUT',
      `${shownPath(file)} has ${turns}, so --turn can be at most ${moves.length + 1}.`,
    );
  }
  const { player, board, racks, scores } = position;
  const event = moves[turn - 1];
  if (flags.svg) {
    const earlier = record.events.slice(0, event && record.events.indexOf(event));
    const svg = board.toSVG({ highlight: lastPlayIn(earlier) });
    return { lines: [svg.trimEnd()], data: { turn, svg, warnings: record.warnings } };
  }
  const cgp = formatCGP(position);
  const nameOf = (place: number): string => fit(record.players[(player + place) % scores.length].name, NAME_WIDTH - 4);
  const panel = [
    ...scores.map((score, place) => `${place === 0 ? '>' : ' '} ${String(score).padStart(4)}  ${nameOf(place)}`),
    '',
    `Rack: ${racks[0] || 'not recorded'}`,
    event ? `Played: ${describeEvent(event)}` : 'The record ends here.',
  ];
  return {
    lines: flags.cgp ? [cgp] : [colors.bold(`${shownPath(file)}, before turn ${turn}`), ...drawBoard(board, { panel })],
    data: { turn, ...position, board: board.toCGP(), cgp, warnings: record.warnings },
  };
}

function report(record: GameRecord, file: string, flags: Flags): Report {
  if (!flags.gcg)
    return flags.turn || flags.cgp || flags.svg ? reportPosition(record, file, flags) : reportGame(record, file);
  const gcg = formatGCG(record, { goingOut: flags.goingOut });
  return { lines: [gcg.trimEnd()], data: { gcg, warnings: record.warnings } };
}

function replay(files: string[], flags: Flags): void {
  if (flags.gcg && !flags.json && files.length > 1)
    throw new ScrabbleError('BAD_INPUT', 'A GCG file holds one game, so --gcg takes one file.');
  if (flags.svg && !flags.json && files.length > 1)
    throw new ScrabbleError('BAD_INPUT', 'An SVG file holds one board, so --svg takes one file.');
  const results = files.map((file, index) => {
    try {
      const record = asRecord(readGameOrRecord(file, flags));
      const { lines, data } = report(record, file, flags);
      if (!flags.json) print(index > 0 && !flags.cgp ? ['', ...lines] : lines);
      warnOfRecord(file, record);
      return { file, ...data };
    } catch (error) {
      if (!(error instanceof ScrabbleError)) throw error;
      warn(`scrabble: ${error.message}`);
      process.exitCode = EXIT.badInput;
      return { file, error: { code: error.code, message: error.message } };
    }
  });
  if (flags.json) printJson(results);
}

export function addReplay(program: Command): void {
  const command = program
    .command('replay')
    .description('show GCG game records and check their scores')
    .argument('<file...>', 'GCG files or games saved by play or keep, or - for standard input')
    .option(
      '-t, --turn <number>',
      'show the position in which this turn was made, counted from 1',
      wholeNumber('--turn', 1),
    )
    .option('--cgp', 'print that position, or the last one, as a CGP line for solve')
    .addOption(
      new Option('--svg', 'print that position, or the last one, as an SVG picture').conflicts([
        'cgp',
        'gcg',
        'goingOut',
      ]),
    )
    .addOption(new Option('--gcg', 'print the game as GCG, with every score and total').conflicts(['turn', 'cgp']))
    .addOption(
      new Option('--going-out <way>', 'double: print GCG that ends as a tournament game does, as MAGPIE needs')
        .argParser(oneOf('--going-out', ['double']))
        .implies({ gcg: true })
        .conflicts(['turn', 'cgp']),
    )
    .action(replay);
  addWordListOptions(command).addOption(jsonOption());
}
