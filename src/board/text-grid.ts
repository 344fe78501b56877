// A board as lines of text, in the ways that people type one and that this package prints one.
import { quote } from '../errors';
import type { Cells } from './cells';
import { badRow, rowsOf, wrongRowCount } from './cgp-board';
import { BOARD_SIZE, COLUMN_LETTERS, SQUARES } from './layout';

/** Marks for an empty square, with those that programs print for premiums. */
const EMPTY = /^([ .\-–—_·•*★+='"^~]|[23][LW]|[DT][LW]S?|\.\.+|--+|)$/;
const HEADER = new RegExp(`^[\\s|]*${[...COLUMN_LETTERS].join('[\\s|]*')}(?![A-Za-z])`, 'i');
const ROW_NUMBER = /^\s*(\d{1,2})(?![\dLW])/;
/** Far beyond any board with text around it. They keep a wrong file from taking long to refuse. */
const [MOST_LINES, LONGEST_LINE] = [5000, 500];
const isTabbed = (line: string): boolean => line.split('\t').length === BOARD_SIZE;
const isRule = (line: string): boolean => /^\s*[+┌└├][-─+┬┴┼┐┘┤]*\s*$/.test(line);

/** Rows under a header. Each square is read from below its column's letter, so a panel beside it is ignored. */
function readUnderHeader(lines: readonly string[], header: string): string[][] | null {
  const offsets = [...COLUMN_LETTERS].map((letter) => header.toUpperCase().indexOf(letter));
  const rows = lines.filter((line) => ROW_NUMBER.test(line)).slice(0, BOARD_SIZE);
  const isNumbered = rows.length === BOARD_SIZE && rows.every((line, row) => parseInt(line) === row + 1);
  if (!isNumbered || offsets[0] < 2) return null;

  const width = offsets[1] - offsets[0];
  const squares = rows.map((line) => {
    const body = line.replace(/^\s*\d+/, (number) => ' '.repeat(number.length)).replace(/[|[\]]/g, ' ');
    const start = (offset: number): number => offset - (width > 2 ? 1 : 0);
    const isAligned =
      body.slice(0, start(offsets[0])).trim() === '' && !/^\S/.test(body.slice(start(offsets[BOARD_SIZE - 1]) + width));
    const isFull = body.length > offsets[BOARD_SIZE - 1] || !body.includes('.');
    const marks = offsets.map((offset) => body.slice(start(offset), start(offset) + width));
    // In two-wide cells, a mark on the right means that the row has slipped against the header.
    const hasSlipped = width === 2 && marks.some((mark) => /^.\S/.test(mark));
    return isAligned && isFull && !hasSlipped ? marks.map((mark) => mark.trim()) : null;
  });
  return squares.every((row) => row !== null) ? squares : null;
}

/** Rows in which a space is an empty square, so that only a letter's place in its line tells its column. */
function readByPosition(lines: readonly string[]): string[][] {
  const isSpacedOut =
    lines.some((line) => line.trimEnd().length > BOARD_SIZE) && lines.every((line) => /^(.( |$))*$/.test(line));
  return lines.map((line) => {
    const marks = [...line.trimEnd()].filter((_, place) => !isSpacedOut || place % 2 === 0);
    return [...marks, ...new Array<string>(Math.max(0, BOARD_SIZE - marks.length)).fill('')];
  });
}

/** One row in which every square has a mark, with or without separators between them. */
function readMarks(line: string): string[] {
  const body = (isTabbed(line) ? line : line.trim()).replace(/^\||\|$/g, '');
  const fields = body.split(/[,;\t|]/);
  const marks = fields.length >= BOARD_SIZE ? fields : body.replace(/[[\]]/g, ' ').trim().split(/\s+/);
  if (fields.length < BOARD_SIZE && marks.length !== BOARD_SIZE && !/[23][LW]/.test(body)) return [...marks.join('')];
  return marks.map((mark) => mark.trim());
}

function trimEmptyLines(lines: readonly string[], downTo: number): string[] {
  const kept = [...lines];
  while (kept.length > downTo && kept[kept.length - 1] === '') kept.pop();
  while (kept.length > downTo && kept[0] === '') kept.shift();
  return kept;
}

function readRows(allLines: readonly string[]): string[][] {
  const headerAt = allLines.findIndex((line) => HEADER.test(line));
  const hasHeader = headerAt !== -1 && allLines.length > BOARD_SIZE;
  const below = allLines.slice(hasHeader ? headerAt + 1 : 0);
  const printed = hasHeader && readUnderHeader(below, allLines[headerAt]);
  if (printed) return printed;

  const lines = below.filter((line) => !(hasHeader && HEADER.test(line)));
  const filled = lines.filter((line) => line.trim() !== '' || isTabbed(line));
  if (filled.every((line) => /^[A-Za-z ]*$/.test(line))) return readByPosition(trimEmptyLines(lines, BOARD_SIZE));

  const hasTitle = filled.length > BOARD_SIZE && /^[^.]*[a-z]{3}[^.]*\.?\s*$/.test(filled[0]);
  const rows = hasTitle ? filled.slice(1) : filled;
  if (!rows.every((line) => /^\s*\d/.test(line))) return rows.map(readMarks);
  return rows.map((line, row) => {
    if (parseInt(line) !== row + 1) throw badRow(row, `is numbered ${parseInt(line)}`);
    return readMarks(line.replace(/^\s*\d+[:)]?/, '').replace(/\s\d+\s*$/, ''));
  });
}

export function readTextGrid(text: string): Cells {
  const plain = text.replaceAll('\u00a0', ' ').replaceAll('│', '|').replaceAll('…', '...');
  const lines = plain
    .replace(/\n$/, '')
    .split('\n')
    .filter((line) => !isRule(line) && !/^\s*(#|```)/.test(line));
  if (lines.length > MOST_LINES) throw wrongRowCount(lines.length);
  const rows = readRows(lines.map((line) => line.slice(0, LONGEST_LINE)));
  if (rows.length !== BOARD_SIZE) throw wrongRowCount(text.trim() === '' ? 0 : rows.length);

  const cells = new Uint8Array(SQUARES);
  rows.forEach((marks, row) => {
    const stray = marks.find((mark) => !/^[A-Za-z]$/.test(mark) && !EMPTY.test(mark));
    if (stray !== undefined)
      throw badRow(row, `has ${quote(stray)}, which is neither a letter from A to Z nor an empty square`);
    if (marks.length !== BOARD_SIZE) throw badRow(row, `has ${marks.length} squares instead of ${BOARD_SIZE}`);
    marks.forEach((mark, column) => {
      if (!EMPTY.test(mark)) cells[row * BOARD_SIZE + column] = mark.charCodeAt(0);
    });
  });
  return cells;
}

export function writeTextGrid(cells: Cells): string {
  const rows = rowsOf(cells).map((row, index) => `${String(index + 1).padStart(2)} ${[...row].join(' ')}`);
  return [`   ${[...COLUMN_LETTERS].join(' ')}`, ...rows].join('\n');
}
