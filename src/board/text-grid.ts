// A board as lines of text, in the ways that people type one and that this package prints one.
import { quote, ScrabbleError } from '../support/errors';
import { readTable } from '../support/table';
import type { Cells } from './cells';
import { badRow, rowsOf, wrongRowCount } from './cgp-board';
import { BOARD_SIZE, CENTER, COLUMN_LETTERS, SQUARES } from './layout';

/** Marks for an empty square, with those that programs print for premiums. */
const EMPTY = /^([ .\-–—_·•*★+='"^~]|[23][LW]|[DT][LW]S?|\.\.+|--+|)$/;
const HEADER = new RegExp(`^[\\s|]*${[...COLUMN_LETTERS].join('[\\s|]*')}(?![A-Za-z])`, 'i');
const NUMBERED_HEADER = /^[\s|]*1[\s|]+2[\s|]+3[\s|]+4\b/;
/** A row with no marks for its empty squares, perhaps numbered or between two bars. */
const ONLY_TILES = /^(\s*\d+)?( *\|)?[A-Za-z ]*\|? *$/;
const USE_DOTS = 'Mark its empty squares with dots.';
/** No board has three blanks. */
const TITLE = /^[^.]*[a-z]{3}[^.]*\.?\s*$/;
const ROW_NUMBER = /^\s*(\d{1,2})(?![\dLW])/;
/** Far beyond any board with text around it. They keep a wrong file from taking long to refuse. */
const [MOST_LINES, LONGEST_LINE] = [1000, 200];
const isRule = (line: string): boolean => /^\s*[+┌└├][-─+┬┴┼┐┘┤]*\s*$/.test(line);

/** Each square from below its column's letter, so that a panel beside it is ignored; null if a row is out of line. */
function readUnderHeader(rows: readonly string[], header: string): string[][] | null {
  const offsets = [...COLUMN_LETTERS].map((letter) => header.toUpperCase().indexOf(letter));
  const width = offsets[1] - offsets[0];
  const starts = offsets.map((offset) => Math.max(0, offset - (width > 2 ? 1 : 0)));
  const squares = rows.map((line) => {
    const body = line.replace(/^\s*\d+/, (number) => ' '.repeat(number.length)).replace(/[|[\]]/g, ' ');
    const isAligned = body.slice(0, starts[0]).trim() === '' && !/^\S/.test(body.slice(starts[BOARD_SIZE - 1] + width));
    const isFull = body.length > offsets[BOARD_SIZE - 1] || !body.includes('.');
    const marks = starts.map((start) => body.slice(start, start + width));
    // In two-wide cells, a mark on the right means that the row has slipped against the header.
    const hasSlipped = width === 2 && marks.some((mark) => /^.\S/.test(mark));
    return isAligned && isFull && !hasSlipped ? marks.map((mark) => mark.trim()) : null;
  });
  return squares.every((row) => row !== null) ? squares : null;
}

function unclear(cause: string): ScrabbleError {
  return new ScrabbleError('BAD_FILE', `${cause} ${USE_DOTS}`);
}

/** Where a space is an empty square, an empty line may be a row. Spare ones go only if it is plain which they are. */
function withoutSpareLines(lines: readonly string[]): readonly string[] {
  if (lines.length <= BOARD_SIZE) return lines;
  const [first, last] = [lines.findIndex(Boolean), lines.findLastIndex(Boolean)];
  if (first === 0 || last - first + 1 >= BOARD_SIZE) return lines.slice(first, Math.max(last + 1, BOARD_SIZE));
  throw unclear(`The board has ${lines.length} lines, and it is not clear which are its rows.`);
}

function marksByPosition(lines: readonly string[]): string[][] {
  const bodies = lines.map((line) => line.trimEnd());
  const isWide = bodies.some((body) => body.length >= BOARD_SIZE || /\S \S/.test(body));
  const isSpacedOut =
    isWide && lines.some(({ length }) => length !== BOARD_SIZE) && bodies.every((body) => /^(.( |$))*$/.test(body));
  return bodies.map((body) => {
    const marks = [...body].filter((_, place) => !isSpacedOut || place % 2 === 0);
    return [...marks, ...new Array<string>(Math.max(0, BOARD_SIZE - marks.length)).fill('')];
  });
}

/** Whether the tiles are one group that covers the centre, as they are in any game. */
function couldBePlayed(marks: readonly (readonly string[])[]): boolean {
  const left = marks.map((row) => row.map((mark) => mark.trim() !== ''));
  const clear = (row: number, column: number): void => {
    if (!left[row]?.[column]) return;
    left[row][column] = false;
    for (const step of [-1, 1]) {
      clear(row + step, column);
      clear(row, column + step);
    }
  };
  clear(CENTER, CENTER);
  return marks.every((row) => row.length === BOARD_SIZE) && !left.flat().includes(true);
}

/** Rows in which a space is an empty square, so that only a letter's place in its line tells its column. */
function readByPosition(allLines: readonly string[], header: string | undefined): string[][] {
  const lines = withoutSpareLines(allLines);
  const aligned = header === undefined ? null : readUnderHeader(lines, header);
  if (aligned) return aligned;
  if (header !== undefined || lines.some((line) => /\d/.test(line))) {
    throw unclear("The board's rows do not line up under a header of its columns.");
  }
  const bodies = lines.map((line) => line.replace(/^\s*\|(.*)\|\s*$/, '$1'));
  if (bodies.length !== BOARD_SIZE || bodies.every(({ length }) => length === BOARD_SIZE))
    return marksByPosition(bodies);

  // Rows of another width may have a title or a margin, which would shift every tile.
  const narrowest = Math.min(...bodies.filter(Boolean).map(({ length }) => length));
  const margins = [0, narrowest, narrowest - BOARD_SIZE].filter(
    (margin) => margin >= 0 && margin < BOARD_SIZE && bodies.every((body) => body.slice(0, margin).trim() === ''),
  );
  const readings = margins
    .map((margin) => marksByPosition(bodies.map((body) => body.slice(margin))))
    .filter(couldBePlayed);
  const hasTitle = TITLE.test(bodies[0]) && bodies.slice(1).some((body) => /[A-Z]{2}/.test(body));
  if (
    !hasTitle &&
    new Set(
      readings.map((marks) =>
        marks
          .flat()
          .map((mark) => mark || ' ')
          .join(''),
      ),
    ).size === 1
  )
    return readings[0];
  throw unclear('It is not clear where the board starts: a title or a margin may have shifted its tiles.');
}

/** A spreadsheet's rows, with or without its row numbers and column letters; null for any other text. */
function readSheet(lines: readonly string[]): string[][] | null {
  const delimiter = [...',;\t'].find(
    (mark) => lines.filter((line) => line.split(mark).length >= BOARD_SIZE).length > 1,
  );
  if (!delimiter) return null;
  const rows = readTable(lines.join('\n'), delimiter).map(({ cells }) => [...cells]);
  const headerAt = rows.findIndex((cells) => [HEADER, NUMBERED_HEADER].some((header) => header.test(cells.join(' '))));
  const start = Math.max(0, rows[headerAt]?.findIndex((cell) => /^[A1]$/i.test(cell)) ?? 0);
  const body = rows.slice(headerAt + 1).filter((cells) => cells.length > 1);
  const numberAt = Math.max(0, start - 1);
  const numbered = body.filter((cells) => /^\d+$/.test(cells[numberAt]));
  numbered.forEach((cells, row) => {
    if (Number(cells[numberAt]) !== row + 1) throw badRow(row, `is numbered ${cells[numberAt]}`);
  });
  const isAnchored = headerAt !== -1 || numbered.length > 0;
  const isRow = (cells: string[], row: number): boolean =>
    row < BOARD_SIZE ? body.length === BOARD_SIZE || !/\p{L}{2}/u.test(cells[0]) : !isAnchored || cells.some(Boolean);
  return (
    numbered.length > 0
      ? numbered.map((cells) => cells.slice(numberAt + 1))
      : body.filter(isRow).map((cells) => cells.slice(start))
  ).map(
    // Only a header or row numbers show that spare empty cells are to the right of the board.
    (cells) =>
      isAnchored && !cells.slice(BOARD_SIZE).some((cell) => /\D/.test(cell)) ? cells.slice(0, BOARD_SIZE) : cells,
  );
}

/** One row in which every square has a mark, with or without separators between them. */
function readMarks(line: string): string[] {
  const body = line.trim().replace(/^\||\|$/g, '');
  const fields = body.split(/[,;\t|]/);
  const marks = fields.length >= BOARD_SIZE ? fields : body.replace(/[[\]]/g, ' ').trim().split(/\s+/);
  if (fields.length < BOARD_SIZE && marks.length !== BOARD_SIZE && !/[23][LW]/.test(body)) return [...marks.join('')];
  return marks.map((mark) => mark.trim());
}

function readRows(allLines: readonly string[]): string[][] {
  const headerAt = allLines.findIndex((line) => HEADER.test(line));
  const header = headerAt === -1 ? undefined : allLines[headerAt];
  const lines = allLines.slice(headerAt + 1).filter((line) => !HEADER.test(line) && !NUMBERED_HEADER.test(line));
  const numbered = lines.filter((line) => ROW_NUMBER.test(line)).slice(0, BOARD_SIZE);
  const isNumbered = numbered.length === BOARD_SIZE && numbered.every((line, row) => parseInt(line) === row + 1);
  const printed = header !== undefined && isNumbered && readUnderHeader(numbered, header);
  if (printed) return printed;

  const filled = lines.filter((line) => line.trim() !== '');
  if (filled.every((line) => ONLY_TILES.test(line))) return readByPosition(lines, header);

  const hasTitle = filled.length > BOARD_SIZE && TITLE.test(filled[0]);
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
  if (text.trim() === '') throw wrongRowCount(0);
  if (lines.length > MOST_LINES) throw wrongRowCount(lines.length);
  const short = lines.map((line) => line.slice(0, LONGEST_LINE));
  const rows = readSheet(short) ?? readRows(short);
  if (rows.length !== BOARD_SIZE) throw wrongRowCount(rows.length);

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
