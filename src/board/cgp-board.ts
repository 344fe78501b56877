// The board field of a CGP line: rows joined by "/", a number for a run of empty squares, lower case for a blank.
import { bracketed, type Alphabet } from '../editions/alphabet';
import type { Edition } from '../editions/edition';
import { NAMED_BOARDS } from '../editions/named';
import { BOARD_FILES } from '../messages/board-files';
import { EDITIONS } from '../messages/edition-files';
import type { Message } from '../messages/message';
import { cachedBy } from '../support/cache';
import { quote, type ScrabbleError } from '../support/errors';
import { badFile } from '../support/text-file';
import { cellNamed, emptyCells, rowsOf, type Cells } from './cells';

const [SLASH, ZERO, NINE, BRACKET] = [...'/09['].map((mark) => mark.charCodeAt(0));
const ASCII = 128;

export function wrongRowCount({ size }: Edition, count: number): ScrabbleError {
  const isAnotherBoard = Object.values(NAMED_BOARDS).some(({ length }) => length === count);
  return badFile([BOARD_FILES.rowCount({ count, size }), isAnotherBoard ? EDITIONS.whichEdition : '']);
}

const cellsByCode = cachedBy((alphabet: Alphabet) =>
  Uint8Array.from({ length: ASCII }, (_, code) => cellNamed(alphabet, String.fromCharCode(code)) ?? 0),
);

/** Brackets each bare long tile that cannot be single tiles: Catalan's NY, but not Spanish CH, which is C and H. */
function withBrackets(alphabet: Alphabet, text: string): string {
  const isOneTile = (symbol: string): boolean => [...symbol].some((letter) => !cellNamed(alphabet, letter));
  const bracket = (bare: string): string =>
    alphabet
      .split(bare)
      .map((symbol) => (isOneTile(symbol) ? bracketed(symbol) : symbol))
      .join('');
  return alphabet.fold(text).replace(/\[[^\]]*\]?|[^[\d/]+/g, (run) => (run.startsWith('[') ? run : bracket(run)));
}

// Works on character codes for speed: this is a hot path when many positions are solved.
export function readCgpBoard(edition: Edition, text: string): Cells {
  const { alphabet, size } = edition;
  const field = alphabet.hasLongTiles ? withBrackets(alphabet, text) : text.normalize();
  const plainCells = cellsByCode(alphabet);
  const cells = emptyCells(edition);
  let row = 0;
  let column = 0;
  let gap = 0;
  // A wrong number of rows is reported first, since it explains any fault within a row.
  const refusal = (cause: Message): ScrabbleError =>
    field.split('/').length === size ? badFile(cause) : wrongRowCount(edition, field.split('/').length);
  for (let i = 0; i <= field.length; i++) {
    const code = i < field.length ? field.charCodeAt(i) : SLASH;
    if (code >= ZERO && code <= NINE) {
      gap = gap * 10 + code - ZERO;
      continue;
    }
    column += gap;
    gap = 0;
    if (code === SLASH) {
      if (column !== size) throw refusal(BOARD_FILES.rowLength({ row: row + 1, count: column, size }));
      row++;
      column = 0;
    } else if (code < ASCII && plainCells[code] !== 0) cells[row * size + column++] = plainCells[code];
    else {
      const name = code === BRACKET ? field.slice(i, field.indexOf(']', i) + 1) || '[' : field[i];
      const cell = cellNamed(alphabet, name);
      if (cell === undefined)
        throw refusal(BOARD_FILES.notALetter({ row: row + 1, mark: quote(name), letters: alphabet.description }));
      cells[row * size + column++] = cell;
      i += name.length - 1;
    }
  }
  if (row !== size) throw wrongRowCount(edition, row);
  return cells;
}

export function writeCgpBoard(edition: Edition, cells: Cells): string {
  return rowsOf(edition, cells)
    .map((row) => row.map((name) => bracketed(name ?? '.')).join(''))
    .join('/')
    .replace(/\.+/g, (gap) => String(gap.length));
}

/** The first fields of text that is a CGP line, or at least its board; null for any other text. */
export function cgpFieldsOf(text: string): string[] | null {
  const fields = text.trim().split(/\s+/, 5);
  return fields[0].indexOf('/') > 0 && !text.trim().includes('\n') ? fields : null;
}
