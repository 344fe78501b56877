import { Option, type Command } from 'commander';
import { covers, distinct, ideaOf, type ListedMove } from '../../analysis/listing';
import { rankMoves } from '../../analysis/rank-moves';
import { stateOf } from '../../board/board-state';
import { isOnBoard, squareName } from '../../board/layout';
import type { Move, Play } from '../../board/move';
import { parsePosition } from '../../board/notation';
import { judge } from '../../board/referee';
import type { Tile } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import { findPlays } from '../../solver/find-plays';
import { badArgument } from '../../support/arguments';
import { requireRack, takeFromRack } from '../../tiles/rack';
import { addWordListOptions, jsonOption, loadDictionary, oneOf, wholeNumber, type JsonFlag } from './options';
import { EXIT, print, printJson, warn } from '../terminal/output';
import { boardOption, readPosition, type PositionFlags } from './options/position';
import { drawMove, moveAsJson, moveCells, rackAsRead } from '../terminal/move-table';
import { table } from '../terminal/text';

interface Flags extends PositionFlags, JsonFlag {
  sort?: 'score' | 'equity';
  limit: number;
  word?: string;
  square?: string;
  bingos?: boolean;
}

/** How many plays to fetch for each row, since near-duplicates (see `ideaOf`) share one. */
const PLAYS_FOR_ROW = 30;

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
    filters.push((play) => covers(play, wanted));
  }
  if (bingos) filters.push((play) => play.word.length >= rackSize && tilesOf(play).length === rackSize);
  return filters;
}

function solve(tiles: string | undefined, flags: Flags): void {
  const position = readPosition(tiles, flags);
  const { edition, cells } = stateOf(position.board);
  const { alphabet } = edition;
  const rack = requireRack(edition, position.racks[0]);
  const tilesOf = (play: Play): Tile[] => judge(edition, cells, play, null).tiles;
  const filters = filtersOf(edition, flags, tilesOf);
  const passes = (move: Move): boolean => filters.every((filter) => 'word' in move && filter(move as Play));
  const dictionary = loadDictionary({ ...flags, edition });

  // A rack with a blank has thousands of plays, and the first few nearly always fill the table.
  function* plays(): Iterable<Play> {
    const limit = PLAYS_FOR_ROW * flags.limit;
    const best = findPlays(position.board, position.racks[0], { dictionary, limit });
    yield* best;
    if (best.length === limit) yield* findPlays(position.board, position.racks[0], { dictionary }).slice(limit);
  }
  function* byScore(): Iterable<ListedMove> {
    for (const move of plays()) {
      if (passes(move))
        yield { move, score: move.score, leave: alphabet.namesOf(takeFromRack(edition, rack, tilesOf(move))).sort() };
    }
  }
  const isByEquity = flags.sort === 'equity';
  const all = isByEquity
    ? rankMoves(position, { dictionary, limit: Infinity }).filter(({ move }) => passes(move))
    : byScore();
  const [isOpening, wantsPlaces] = [!cells.some(Boolean), flags.word !== undefined];
  const rows = distinct(all, flags.limit, (row) => (flags.json ? row : ideaOf(row, isOpening, wantsPlaces)));

  if (rows.length === 0) process.exitCode = EXIT.negativeAnswer;
  if (flags.json) return printJson(rows.map((row) => moveAsJson(edition, row)));
  if (rows.length === 0) return warn(`No play found for ${alphabet.write(rack)}.`);
  const heading = ['Play', 'Score', 'Leave', ...(isByEquity ? ['Equity'] : [])];
  print([
    ...rackAsRead(edition, rack),
    ...table([heading, ...rows.map(moveCells)], 'lrlr'),
    '',
    ...drawMove(position.board, rows[0].move),
  ]);
}

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('find the best plays for a rack and a board')
    .argument('[rack]', 'the tiles, with ? for a blank; a CGP line can supply it')
    .addOption(boardOption())
    .addOption(
      new Option(
        '--sort <order>',
        'score (the default), or equity, which values the leave and lists exchanges',
      ).argParser(oneOf('--sort', ['score', 'equity'])),
    )
    .option('-n, --limit <count>', 'how many plays to list', wholeNumber('--limit', 1), 10)
    .option('--word <word>', 'only plays of this word')
    .option('--square <square>', 'only plays that cover this square, such as H8')
    .option('--bingos', 'only plays of a whole rack');
  addWordListOptions(command).addOption(jsonOption()).action(solve);
}
