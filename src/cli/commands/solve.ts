import type { Command } from 'commander';
import { badArgument } from '../../support/arguments';
import { Board, BOARD_FILE, boardWith, stateOf } from '../../board/board';
import { tilesOn } from '../../board/cells';
import { cgpFieldsOf } from '../../board/cgp-board';
import { isOnBoard } from '../../board/layout';
import { squaresOf, type Play } from '../../board/move';
import { formatMove, parsePosition } from '../../board/notation';
import { judge } from '../../board/referee';
import { ScrabbleError } from '../../support/errors';
import { parseCGP } from '../../records/cgp';
import { findPlays } from '../../solver/find-plays';
import { Rack } from '../../tiles/rack';
import { BLANK, MOST_BLANKS, RACK_SIZE } from '../../tiles/tile-set';
import { withoutAccents } from '../../support/accents';
import { readTextFile } from '../files';
import {
  columnOption,
  dictionaryOption,
  encodingOption,
  jsonOption,
  loadDictionary,
  wholeNumber,
  type DictionaryFlag,
  type JsonFlag,
} from '../options';
import { EXIT, print, printJson, warn } from '../output';
import { drawBoard } from '../terminal/draw-board';
import { table } from '../terminal/text';

interface Flags extends DictionaryFlag, JsonFlag {
  board?: string;
  limit: number;
  word?: string;
  square?: { row: number; column: number };
  bingos?: boolean;
}

function parseSquare(text: string): Flags['square'] {
  const square = parsePosition(text);
  if (!square || !isOnBoard(square.row, square.column)) throw badArgument('--square', 'a square from A1 to O15', text);
  return square;
}

function parseWord(text: string): string {
  const word = withoutAccents(text);
  if (!/^[A-Za-z]+$/.test(word)) throw badArgument('--word', 'made of the letters A to Z', text);
  return word.toUpperCase();
}

function readPosition({ board: path, encoding }: Flags): { board: Board; racks?: readonly string[] } {
  if (path === undefined) return { board: new Board() };
  return readTextFile(path, BOARD_FILE, encoding, (text) => {
    const isWholeCgpLine = (cgpFieldsOf(text)?.length ?? 0) >= 4;
    return isWholeCgpLine ? parseCGP(text) : { board: Board.parse(text) };
  });
}

function warnOfBlanks(onBoard: readonly string[]): void {
  const blanks = onBoard.filter((tile) => tile === BLANK).length;
  if (blanks === 0 || (blanks <= MOST_BLANKS && blanks < onBoard.length)) return;
  const which = blanks === onBoard.length ? 'Every tile on the board is' : `${blanks} tiles on the board are`;
  warn(`Warning: ${which} in lower case, and so read as a blank worth nothing. Write other tiles in capitals.`);
}

function solve(tiles: string | undefined, flags: Flags): void {
  const { word, square, bingos, limit } = flags;
  const { board, racks } = readPosition(flags);
  const rack = Rack.from(tiles ?? racks?.[0] ?? '');
  if (rack.tiles.length === 0)
    throw new ScrabbleError('BAD_INPUT', 'Give a rack of 1 to 7 tiles, such as "solve RETAIN?".');
  const dictionary = loadDictionary(flags);

  const { cells } = stateOf(board);
  warnOfBlanks(tilesOn(cells));
  const tilesOf = (play: Play): string[] => judge(cells, play, null).tiles;
  const isWanted = (play: Play): boolean =>
    (!word || play.word === word) &&
    (!square ||
      squaresOf(play, play.word.length).some(({ row, column }) => row === square.row && column === square.column)) &&
    (!bingos || (play.word.length >= RACK_SIZE && tilesOf(play).length === RACK_SIZE));
  const isFiltered = word || square || bingos;
  const plays = findPlays(board, rack.tiles, { dictionary, limit: isFiltered ? undefined : limit })
    .filter(isWanted)
    .slice(0, limit)
    .map((play) => ({ move: formatMove(play), ...play, leave: rack.without(tilesOf(play)).tiles.toSorted().join('') }));

  if (plays.length === 0) process.exitCode = EXIT.negativeAnswer;
  if (flags.json) return printJson(plays);
  if (plays.length === 0) return warn(`No play found for ${rack.tiles.join('')}.`);
  const rows = plays.map(({ move, score, leave }) => [move, score, leave || '-']);
  const after = boardWith({ cells, dictionary: null });
  print([
    ...table([['Play', 'Score', 'Leave'], ...rows], 'lrl'),
    '',
    ...drawBoard(after, { marked: after.play(plays[0]) }),
  ]);
}

export function addSolve(program: Command): void {
  program
    .command('solve')
    .description('find the best plays for a rack and a board')
    .argument('[rack]', '1 to 7 tiles, with ? for a blank; a CGP line can supply it')
    .option('-b, --board <file>', 'a text grid or a CGP line, or - for standard input; empty by default')
    .option('-n, --limit <count>', 'how many plays to list', wholeNumber('--limit', 1), 10)
    .option('--word <word>', 'only plays of this word', parseWord)
    .option('--square <square>', 'only plays that cover this square, such as H8', parseSquare)
    .option('--bingos', 'only plays of all seven tiles')
    .addOption(dictionaryOption())
    .addOption(columnOption())
    .addOption(encodingOption())
    .addOption(jsonOption())
    .action(solve);
}
