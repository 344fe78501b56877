// A play as loose tiles on squares, which is what a drag-and-drop board has.
import { BLANK, type Alphabet } from '../editions/alphabet';
import type { Edition } from '../editions/edition';
import { BOARD } from '../messages/board';
import { badArgument, isObject, requireBoolean, requireInteger } from '../support/arguments';
import { ScrabbleError } from '../support/errors';
import { rowsOf, type Cells, type Grid } from './cells';
import { isOnBoard, offBoard, squareText } from './layout';
import { squaresOf, type Direction, type Placement } from './move';

/** One tile of a play, on its square. Rows and columns count from 0. */
export interface DroppedTile {
  readonly row: number;
  readonly column: number;
  /** Its letter in any case, or for a blank the letter that it stands for. */
  readonly tile: string;
  readonly blank?: boolean;
}

function requireDropped(alphabet: Alphabet, dropped: unknown): DroppedTile {
  if (!isObject(dropped)) throw badArgument('A dropped tile', 'an object with a row, a column and a tile', dropped);
  const { row, column, tile, blank = false } = dropped;
  const [letter, another] = (typeof tile === 'string' && alphabet.read(tile)) || [];
  if (letter === BLANK)
    throw new ScrabbleError('BAD_INPUT', 'Drop a blank as the letter that it stands for, with blank: true.');
  if (letter === undefined || another !== undefined)
    throw badArgument('A dropped tile', `one of the letters ${alphabet.description}`, tile);
  return {
    row: requireInteger(row, 'The row'),
    column: requireInteger(column, 'The column'),
    tile: alphabet.nameOf(letter),
    blank: requireBoolean(blank, 'blank'),
  };
}

/** The direction of the tiles' line. A single tile takes that of its neighbours, or `usual` if they do not decide it. */
function directionOf(grid: Grid, tiles: readonly DroppedTile[], usual: Direction): Direction {
  const [first, second] = tiles;
  if (!second) {
    const touches = (down: number, across: number): boolean =>
      [1, -1].some((way) => grid[first.row + way * down]?.[first.column + way * across]);
    return touches(0, 1) === touches(1, 0) ? usual : touches(0, 1) ? 'across' : 'down';
  }
  if (tiles.every(({ row }) => row === first.row)) return 'across';
  if (tiles.every(({ column }) => column === first.column)) return 'down';
  throw new ScrabbleError('BAD_INPUT', BOARD.notInLine);
}

/** The whole word that one or more dropped tiles form with those already on the board. */
export function lineUp(edition: Edition, grid: Grid, tiles: readonly DroppedTile[], usual: Direction): Placement {
  const direction = directionOf(grid, tiles, usual);
  const along = direction === 'across' ? 'column' : 'row';
  const byPlace = new Map(tiles.map((tile) => [tile[along], tile]));
  if (byPlace.size < tiles.length) throw new ScrabbleError('BAD_INPUT', BOARD.sameSquare);
  if (tiles.some(({ row, column }) => !isOnBoard(edition, row, column))) throw offBoard(edition);
  const taken = tiles.find(({ row, column }) => grid[row][column]);
  if (taken)
    throw new ScrabbleError('SQUARE_TAKEN', BOARD.squareTaken({ square: squareText(taken.row, taken.column) }));

  const line = squaresOf({ ...tiles[0], [along]: 0, direction, word: '' }, edition.size);
  const letters = line.map(({ row, column }, place) => grid[row][column] ?? byPlace.get(place)?.tile ?? '');
  const from = letters.lastIndexOf('', tiles[0][along]) + 1;
  const to = [...letters, ''].indexOf('', from);
  if (tiles.some((tile) => tile[along] < from || tile[along] >= to)) throw new ScrabbleError('BAD_INPUT', BOARD.gap);
  return {
    ...line[from],
    direction,
    word: edition.alphabet.join(letters.slice(from, to).map((letter) => letter.toUpperCase())),
    blanks: tiles.flatMap((tile) => (tile.blank ? tile[along] - from : [])).sort((a, b) => a - b),
  };
}

export function readDropped(edition: Edition, cells: Cells, tiles: readonly unknown[]): Placement {
  if (tiles.length === 0) throw new ScrabbleError('BAD_INPUT', BOARD.noTiles);
  const checked = [...tiles].map((tile) => requireDropped(edition.alphabet, tile));
  return lineUp(edition, rowsOf(edition, cells), checked, 'across');
}
