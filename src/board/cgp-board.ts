// The board field of a CGP line: rows joined by "/", a number for a run of empty squares, lower case for a blank.
import { quote, ScrabbleError } from '../support/errors';
import { BLANK_BIT, type Cells } from './cells';
import { BOARD_SIZE, SQUARES } from './layout';

const SLASH = 47;
const ZERO = 48;

export function badRow(row: number, cause: string): ScrabbleError {
  return new ScrabbleError('BAD_FILE', `Row ${row + 1} of the board ${cause}.`);
}

export function wrongRowCount(rows: number): ScrabbleError {
  return new ScrabbleError(
    'BAD_FILE',
    `The board has ${rows} ${rows === 1 ? 'row' : 'rows'} instead of ${BOARD_SIZE}.`,
  );
}

// This goes by character codes because a program that solves many positions spends real time here.
export function readCgpBoard(field: string): Cells {
  const cells = new Uint8Array(SQUARES);
  let row = 0;
  let column = 0;
  let gap = 0;
  for (let i = 0; i <= field.length; i++) {
    const code = i < field.length ? field.charCodeAt(i) : SLASH;
    if (code >= ZERO && code <= ZERO + 9) {
      gap = gap * 10 + code - ZERO;
      continue;
    }
    column += gap;
    gap = 0;
    if (code === SLASH) {
      if (column !== BOARD_SIZE) throw explain(field, badRow(row, `has ${column} squares instead of ${BOARD_SIZE}`));
      row++;
      column = 0;
    } else if ((code | BLANK_BIT) >= 97 && (code | BLANK_BIT) <= 122) cells[row * BOARD_SIZE + column++] = code;
    else throw explain(field, badRow(row, `has ${quote(field[i])}, which is not a letter from A to Z`));
  }
  if (row !== BOARD_SIZE) throw wrongRowCount(row);
  return cells;
}

/** A board of another size is better told so than that its first row is wrong. */
function explain(field: string, rowError: ScrabbleError): ScrabbleError {
  const rows = field.split('/').length;
  return rows === BOARD_SIZE ? rowError : wrongRowCount(rows);
}

/** Each row as text, with a dot for an empty square. */
export function rowsOf(cells: Cells): string[] {
  const text = String.fromCharCode(...cells).replaceAll('\0', '.');
  return Array.from({ length: BOARD_SIZE }, (_, row) => text.slice(row * BOARD_SIZE, (row + 1) * BOARD_SIZE));
}

export function writeCgpBoard(cells: Cells): string {
  return rowsOf(cells)
    .join('/')
    .replace(/\.+/g, (gap) => String(gap.length));
}

/** The first fields of text that is a CGP line, or at least its board; null for any other text. */
export function cgpFieldsOf(text: string): string[] | null {
  const fields = text.trim().split(/\s+/, 5);
  return fields[0].indexOf('/') > 0 && !text.trim().includes('\n') ? fields : null;
}
