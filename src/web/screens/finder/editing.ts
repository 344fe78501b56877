// Typing straight onto the finder's board. Unlike in a game, any letter can go anywhere, and over any other.
import { isOnBoard } from '../../../board/layout';
import { squaresOf, type Direction } from '../../../board/move';
import { isAt, type Square } from '../../parts/squares';
import { withCell, type Puzzle } from './puzzle';

export interface Pen extends Square {
  direction: Direction;
  /** What was typed last, and its square if it made a tile. A further letter may make it a longer tile. */
  last?: { text: string; square: Square | null };
}

export interface Editing {
  puzzle: Puzzle;
  pen: Pen;
}

/** At the edge it stays where it is. */
function moved({ edition }: Puzzle, { row, column, direction }: Pen, steps: 1 | -1): Pen {
  const [, next] = squaresOf({ row, column, direction, word: '' }, 2);
  const to = { row: row + steps * (next.row - row), column: column + steps * (next.column - column) };
  return isOnBoard(edition, to.row, to.column) ? { ...to, direction } : { row, column, direction };
}

const cellAt = ({ grid }: Puzzle, { row, column }: Square): string | null => grid[row][column];

/** A whole tile. Typing the letter of a blank that is there leaves it a blank. */
export function putTile({ puzzle, pen }: Editing, name: string, isBlank = false): Editing {
  const square = { row: pen.row, column: pen.column };
  const letter = isBlank || cellAt(puzzle, pen) === name.toLowerCase() ? name.toLowerCase() : name;
  return { puzzle: withCell(puzzle, square, letter), pen: { ...moved(puzzle, pen, 1), last: { text: name, square } } };
}

/** One key, or why it is no tile. C and then H make the tile CH, where there is one. */
export function typeOn({ puzzle, pen }: Editing, typed: string, isBlank: boolean): Editing | string {
  const { alphabet } = puzzle.edition;
  const letter = alphabet.fold(typed).toUpperCase();
  const begun = pen.last && alphabet.beginsTile(pen.last.text + letter) ? pen.last : null;
  const text = (begun?.text ?? '') + letter;
  if (!alphabet.beginsTile(text)) return `This edition has no ${text}.`;
  if (!alphabet.letters.includes(text))
    return { puzzle, pen: { ...pen, last: { text, square: begun?.square ?? null } } };
  if (!begun && pen.last?.square && isAt(pen.row, pen.column)(pen.last.square)) return 'That is the edge of the board.';
  const wasBlank = begun?.square ? /\p{Ll}/u.test(cellAt(puzzle, begun.square) ?? '') : false;
  return putTile({ puzzle, pen: { ...pen, ...begun?.square } }, text, isBlank || wasBlank);
}

/** The tile that was just typed, or the one under the pen, or else the one before it. */
function nearest({ puzzle, pen }: Editing): Square {
  const { row, column } = pen.last?.square ?? (cellAt(puzzle, pen) ? pen : moved(puzzle, pen, -1));
  return { row, column };
}

export function rubOut(editing: Editing, square = nearest(editing)): Editing {
  const { row, column } = square;
  return { puzzle: withCell(editing.puzzle, square, null), pen: { row, column, direction: editing.pen.direction } };
}

export function toggleBlank(editing: Editing, square = nearest(editing)): Editing {
  const letter = cellAt(editing.puzzle, square);
  const other = letter === letter?.toUpperCase() ? letter?.toLowerCase() : letter?.toUpperCase();
  return { ...editing, puzzle: withCell(editing.puzzle, square, other ?? null) };
}
