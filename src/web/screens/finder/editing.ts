// Typing straight onto the finder's board. Unlike in a game, any letter can go anywhere, and over any other.
import { isOnBoard } from '../../../board/layout';
import { squaresOf, type Direction } from '../../../board/move';
import { COMMON_TEXT } from '../../../messages/page/common';
import { FINDER_TEXT } from '../../../messages/page/finder';
import { isAt, type Square } from '../../parts/squares';
import { withCell, type FinderPosition } from './position';

export interface Cursor extends Square {
  direction: Direction;
  /** What was typed last, and its square if it made a tile. A further letter may make it a longer tile. */
  last?: { text: string; square: Square | null };
}

export interface EditState {
  position: FinderPosition;
  cursor: Cursor;
}

/** The cursor one square forward or back. At the edge it stays where it is. */
function moved({ edition }: FinderPosition, { row, column, direction }: Cursor, steps: 1 | -1): Cursor {
  const [, next] = squaresOf({ row, column, direction, word: '' }, 2);
  const to = { row: row + steps * (next.row - row), column: column + steps * (next.column - column) };
  return isOnBoard(edition, to.row, to.column) ? { ...to, direction } : { row, column, direction };
}

const cellAt = ({ grid }: FinderPosition, { row, column }: Square): string | null => grid[row][column];

/** At the edge the cursor cannot move on, so another tile would replace the one that was just typed. */
const isStuck = ({ row, column, last }: Cursor): boolean => !!last?.square && isAt(row, column)(last.square);

/** Puts a tile at the cursor. Typing the letter of a blank that is there leaves it a blank. */
function putTile({ position, cursor }: EditState, name: string, isBlank = false): EditState {
  const square = { row: cursor.row, column: cursor.column };
  const letter = isBlank || cellAt(position, cursor) === name.toLowerCase() ? name.toLowerCase() : name;
  return {
    position: withCell(position, square, letter),
    cursor: { ...moved(position, cursor, 1), last: { text: name, square } },
  };
}

/** Adds a whole tile from the letter pad, or says why it cannot. */
export const addTile = (editing: EditState, name: string): EditState | string =>
  isStuck(editing.cursor) ? FINDER_TEXT.edgeOfBoard : putTile(editing, name);

/** Types one letter, or says why it cannot. C and then H make the tile CH, where there is one. */
export function typeOn({ position, cursor }: EditState, typed: string, isBlank: boolean): EditState | string {
  const { alphabet } = position.edition;
  const letter = alphabet.fold(typed).toUpperCase();
  const begun = cursor.last && alphabet.beginsTile(cursor.last.text + letter) ? cursor.last : null;
  const text = (begun?.text ?? '') + letter;
  if (!alphabet.beginsTile(text)) return COMMON_TEXT.noSuchTile({ tile: text });
  if (!begun && isStuck(cursor)) return FINDER_TEXT.edgeOfBoard;
  if (!alphabet.letters.includes(text))
    return { position, cursor: { ...cursor, last: { text, square: begun?.square ?? null } } };
  const wasBlank = begun?.square ? /\p{Ll}/u.test(cellAt(position, begun.square) ?? '') : false;
  return putTile({ position, cursor: { ...cursor, ...begun?.square } }, text, isBlank || wasBlank);
}

/** The tile that was just typed, or the one under the cursor, or else the one before it. */
function nearest({ position, cursor }: EditState): Square {
  const { row, column } = cursor.last?.square ?? (cellAt(position, cursor) ? cursor : moved(position, cursor, -1));
  return { row, column };
}

export function erase(editing: EditState, square = nearest(editing)): EditState {
  const { row, column } = square;
  return {
    position: withCell(editing.position, square, null),
    cursor: { row, column, direction: editing.cursor.direction },
  };
}

export function toggleBlank(editing: EditState, square = nearest(editing)): EditState {
  const letter = cellAt(editing.position, square);
  const other = letter === letter?.toUpperCase() ? letter?.toLowerCase() : letter?.toUpperCase();
  return { ...editing, position: withCell(editing.position, square, other ?? null) };
}
