// A board as lines of text, in the ways that people type one and that this package prints one.
import { symbolsOf } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import { BOARD_FILES } from '../../messages/board-files';
import { quote } from '../../support/errors';
import { SEPARATOR_LINE } from '../../support/csv';
import { badFile } from '../../support/text-file';
import { cellNamed, emptyCells, rowsOf, type Cells } from '../cells';
import { wrongRowCount } from '../cgp-board';
import { columnNames } from '../layout';
import { readByPosition } from './by-position';
import { headerPattern, NUMBERED_HEADER, readUnderHeader, TITLE, type Marks } from './marks';
import { readSheet } from './sheet';

/** Marks for an empty square, with those that programs print for premiums. */
const EMPTY = /^([ .\-–—_·•*★+='"^~]|[234][LW]|[DTQ][LW]S?|\.\.+|--+|)$/;
/** A row with no marks for its empty squares, perhaps numbered or between two bars. */
const ONLY_TILES = /^(\s*\d+)?( *\|)?[\p{L} ]*\|? *$/u;
const ROW_NUMBER = /^\s*(\d{1,2})(?![\dLW])/;
/** Far beyond any board with text around it. They keep a wrong file from taking long to refuse. */
const [MOST_LINES, LONGEST_LINE] = [1000, 200];
const isRule = (line: string): boolean => /^\s*[+┌└├][-─+┬┴┼┐┘┤]*\s*$/.test(line);

/** One row in which every square has a mark, with or without separators between them. */
function readMarks(line: string, { size, alphabet }: Edition): string[] {
  const body = line.trim().replace(/^\||\|$/g, '');
  const fields = body.split(/[,;\t|]/);
  if (fields.length >= size) return fields.map((mark) => mark.trim());
  const marks = body.replace(/[[\]]/g, ' ').trim().split(/\s+/);
  if (marks.length === size || /[234][LW]/.test(body)) return marks;
  const joined = alphabet.hasLongTiles ? body.replace(/\s/g, '') : marks.join('');
  // Only the length of the row tells whether a bare CH is one square or two.
  return symbolsOf(joined).length === size ? symbolsOf(joined) : alphabet.split(joined);
}

function readRows(allLines: readonly string[], edition: Edition): Marks {
  const { size } = edition;
  const pattern = headerPattern(size);
  const headerAt = allLines.findIndex((line) => pattern.test(line));
  const header = headerAt === -1 ? undefined : allLines[headerAt];
  const lines = allLines.slice(headerAt + 1).filter((line) => !pattern.test(line) && !NUMBERED_HEADER.test(line));
  const numbered = lines.filter((line) => ROW_NUMBER.test(line)).slice(0, size);
  const isNumbered = numbered.length === size && numbered.every((line, row) => parseInt(line) === row + 1);
  const printed = header !== undefined && isNumbered && readUnderHeader(numbered, header, size);
  if (printed) return printed;

  const filled = lines.filter((line) => line.trim() !== '');
  if (filled.every((line) => ONLY_TILES.test(line))) return readByPosition(lines, header, size);

  const rows = filled.length > size && TITLE.test(filled[0]) ? filled.slice(1) : filled;
  if (!rows.every((line) => /^\s*\d/.test(line))) return rows.map((line) => readMarks(line, edition));
  return rows.map((line, row) => {
    if (parseInt(line) !== row + 1) throw badFile(BOARD_FILES.rowNumber({ row: row + 1, label: parseInt(line) }));
    return readMarks(line.replace(/^\s*\d+[:)]?/, '').replace(/\s\d+\s*$/, ''), edition);
  });
}

export function readTextGrid(edition: Edition, text: string): Cells {
  const { alphabet, size } = edition;
  const plain = text.normalize().replaceAll('\u00a0', ' ').replaceAll('│', '|').replaceAll('…', '...');
  const lines = plain
    .replace(/\n$/, '')
    .split('\n')
    .filter((line) => !isRule(line) && !SEPARATOR_LINE.test(line) && !/^\s*(#|```)/.test(line));
  if (text.trim() === '') throw wrongRowCount(edition, 0);
  if (lines.length > MOST_LINES) throw wrongRowCount(edition, lines.length);
  const short = lines.map((line) => line.slice(0, LONGEST_LINE));
  const rows = readSheet(short, size) ?? readRows(short, edition);
  if (rows.length !== size) throw wrongRowCount(edition, rows.length);

  const cells = emptyCells(edition);
  rows.forEach((marks, row) => {
    const squares = marks.map((mark) => cellNamed(alphabet, mark) ?? (EMPTY.test(mark) ? 0 : -1));
    if (squares.includes(-1)) {
      const mark = quote(marks[squares.indexOf(-1)]);
      throw badFile(BOARD_FILES.notASquare({ row: row + 1, mark, letters: alphabet.description }));
    }
    if (marks.length !== size) throw badFile(BOARD_FILES.rowLength({ row: row + 1, count: marks.length, size }));
    cells.set(squares, row * size);
  });
  return cells;
}

export function writeTextGrid(edition: Edition, cells: Cells): string {
  const width = Math.max(...edition.alphabet.letters.map(({ length }) => length));
  const line = (label: string, marks: readonly (string | null)[]): string =>
    `${label.padStart(2)} ${marks.map((mark) => (mark ?? '.').padEnd(width)).join(' ')}`.trimEnd();
  return [
    line('', columnNames(edition)),
    ...rowsOf(edition, cells).map((marks, row) => line(String(row + 1), marks)),
  ].join('\n');
}
