import { BOARD_FILES } from '../../messages/board-files';
import { readTable } from '../../support/csv';
import { badFile } from '../../support/text-file';
import { centerOf } from '../layout';
import { headerPattern, NUMBERED_HEADER, type Marks } from './marks';

/** Rows without the empty cells that a delimiter at the end of each one adds. */
function withoutSpareCells(rows: Marks, size: number): Marks {
  const isSpare = (cells: readonly string[]): boolean => cells.length > size && !cells.slice(size).some(Boolean);
  if (rows.length !== size || !rows.every(isSpare)) return rows;
  // The spare cells could be a margin on the left instead, which would shift every tile.
  const isCentred = rows[centerOf({ size })][centerOf({ size })] !== '' || !rows.flat().some(Boolean);
  if (isCentred || rows.some(([first]) => first)) return rows.map((cells) => cells.slice(0, size));
  throw badFile(BOARD_FILES.spareCells({ count: rows[0].length, size }));
}

/** A spreadsheet's rows, with or without its row numbers and column letters; null for any other text. */
export function readSheet(lines: readonly string[], size: number): Marks | null {
  const delimiter = [...',;\t'].find((mark) => lines.filter((line) => line.split(mark).length >= size).length > 1);
  if (!delimiter) return null;
  const rows = Array.from(readTable(lines.join('\n'), delimiter), ({ cells }) => [...cells]);
  const headers = [headerPattern(size), NUMBERED_HEADER];
  const headerAt = rows.findIndex((cells) => headers.some((header) => header.test(cells.join(' '))));
  const start = Math.max(0, rows[headerAt]?.findIndex((cell) => /^[A1]$/i.test(cell)) ?? 0);
  const body = rows.slice(headerAt + 1).filter((cells) => cells.length > 1);

  const numberAt = Math.max(0, start - 1);
  const numbered = body.filter((cells) => /^\d+$/.test(cells[numberAt]));
  numbered.forEach((cells, row) => {
    if (Number(cells[numberAt]) !== row + 1)
      throw badFile(BOARD_FILES.rowNumber({ row: row + 1, label: cells[numberAt] }));
  });
  if (numbered.length === 0 && headerAt === -1) {
    const hasTitle = body.length > size && /\p{L}{4}/u.test(body[0][0]);
    return withoutSpareCells(body.slice(hasTitle ? 1 : 0), size);
  }

  // A header or row numbers show where the board starts, so empty cells beyond it are spare.
  const squares =
    numbered.length > 0
      ? numbered.map((cells) => cells.slice(numberAt + 1))
      : body.filter((cells, row) => row < size || cells.some(Boolean)).map((cells) => cells.slice(start));
  return squares.map((cells) => (cells.slice(size).some((cell) => /\D/.test(cell)) ? cells : cells.slice(0, size)));
}
