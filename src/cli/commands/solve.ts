import type { Command } from 'commander';
import { badArgument } from '../../support/arguments';
import { Board, BOARD_FILE } from '../../board/board';
import { tilesOn } from '../../board/cells';
import { cgpFieldsOf } from '../../board/cgp-board';
import { isOnBoard, squareName } from '../../board/layout';
import { lettersOf, type Play } from '../../board/move';
import { parsePosition, writeMove } from '../../board/notation';
import { judge } from '../../board/referee';
import { ScrabbleError } from '../../support/errors';
import { parseCGP } from '../../records/cgp';
import { findPlays } from '../../solver/find-plays';
import { BLANK, withoutBrackets, type Tile } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import { describeTiles } from '../../records/describe';
import { unwrap, wrap } from '../../support/boundary';
import { requireRack, takeFromRack } from '../../tiles/rack';
import { readTextFile } from '../files';
import { editionOption } from '../edition-option';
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
  square?: string;
  bingos?: boolean;
}

/** The tests that a play must pass, one for each filter among the flags. */
function filtersOf(
  edition: Edition,
  { word, square, bingos }: Flags,
  tilesOf: (play: Play) => Tile[],
): ((play: Play) => boolean)[] {
  const { alphabet, size, rackSize } = edition;
  const filters: ((play: Play) => boolean)[] = [];
  if (word !== undefined) {
    const tiles = alphabet.spell(word);
    if (!tiles?.length) throw badArgument('--word', `made of the letters ${alphabet.description}`, word);
    const written = alphabet.write(tiles);
    filters.push((play) => play.word === written);
  }
  if (square !== undefined) {
    const wanted = parsePosition(square);
    if (!wanted || !isOnBoard(edition, wanted.row, wanted.column)) {
      throw badArgument('--square', `a square from A1 to ${squareName(size - 1, size - 1)}`, square);
    }
    filters.push((play) => lettersOf(play).some(({ row, column }) => row === wanted.row && column === wanted.column));
  }
  if (bingos) filters.push((play) => play.word.length >= rackSize && tilesOf(play).length === rackSize);
  return filters;
}

function readPosition({ board: path, encoding, edition }: Flags): { board: Board; racks?: readonly string[] } {
  if (path === undefined) return { board: new Board({ edition, dictionary: null }) };
  return readTextFile(path, BOARD_FILE, encoding, (text) => {
    const isWholeCgpLine = (cgpFieldsOf(text)?.length ?? 0) >= 4;
    return isWholeCgpLine ? parseCGP(text, { edition }) : { board: Board.parse(text, { edition, dictionary: null }) };
  });
}

function warnOfBlanks(edition: Edition, onBoard: readonly Tile[]): void {
  const blanks = onBoard.filter((tile) => tile === BLANK).length;
  if (blanks === 0 || (blanks <= edition.blanks && blanks < onBoard.length)) return;
  const which = blanks === onBoard.length ? 'Every tile on the board is' : `${blanks} tiles on the board are`;
  warn(`Warning: ${which} in lower case, and so read as a blank worth nothing. Write other tiles in capitals.`);
}

function solve(tiles: string | undefined, flags: Flags): void {
  const { board, racks } = readPosition(flags);
  const { edition, cells } = Board[unwrap](board);
  const { alphabet } = edition;
  const rack = requireRack(edition, tiles ?? racks?.[0] ?? '');
  if (rack.length === 0)
    throw new ScrabbleError('BAD_INPUT', `Give a rack of 1 to ${edition.rackSize} tiles, such as "solve RETAIN?".`);
  const tilesOf = (play: Play): Tile[] => judge(edition, cells, play, null).tiles;
  const leaveOf = (play: Play): string[] => alphabet.namesOf(takeFromRack(edition, rack, tilesOf(play))).sort();
  const filters = filtersOf(edition, flags, tilesOf);
  const dictionary = loadDictionary({ ...flags, edition });
  warnOfBlanks(edition, tilesOn(cells));

  const plays = findPlays(board, alphabet.namesOf(rack), {
    dictionary,
    limit: filters.length > 0 ? undefined : flags.limit,
  })
    .filter((play) => filters.every((passes) => passes(play)))
    .slice(0, flags.limit);
  if (plays.length === 0) process.exitCode = EXIT.negativeAnswer;
  if (flags.json)
    return printJson(plays.map((play) => ({ move: writeMove(play), ...play, leave: alphabet.join(leaveOf(play)) })));
  if (plays.length === 0) return warn(`No play found for ${alphabet.write(rack)}.`);
  const rows = plays.map((play) => [withoutBrackets(writeMove(play)), play.score, describeTiles(leaveOf(play)) || '-']);
  const after = Board[wrap]({ edition, cells, words: null });
  print([
    // LL may have been meant as two tiles.
    ...(alphabet.hasLongTiles ? [`Rack: ${alphabet.namesOf(rack).join(' ')}`] : []),
    ...table([['Play', 'Score', 'Leave'], ...rows], 'lrl'),
    '',
    ...drawBoard(after, { marked: after.play(plays[0]) }),
  ]);
}

export function addSolve(program: Command): void {
  program
    .command('solve')
    .description('find the best plays for a rack and a board')
    .argument('[rack]', 'the tiles, with ? for a blank; a CGP line can supply it')
    .option('-b, --board <file>', 'a text grid or a CGP line, or - for standard input; empty by default')
    .option('-n, --limit <count>', 'how many plays to list', wholeNumber('--limit', 1), 10)
    .option('--word <word>', 'only plays of this word')
    .option('--square <square>', 'only plays that cover this square, such as H8')
    .option('--bingos', 'only plays of a whole rack')
    .addOption(editionOption())
    .addOption(dictionaryOption())
    .addOption(columnOption())
    .addOption(encodingOption())
    .addOption(jsonOption())
    .action(solve);
}
