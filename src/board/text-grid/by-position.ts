// Rows in which a space is an empty square, so that only a letter's place in its line tells its column.
import { symbolsOf } from '../../editions/alphabet';
import { BOARD_FILES } from '../../messages/board-files';
import { badFile } from '../../support/text-file';
import { centerOf } from '../layout';
import { readUnderHeader, TITLE, type Marks } from './marks';

/** Drops extra empty lines. An empty line may be a row, so it throws unless it is clear which are extra. */
function withoutSpareLines(lines: readonly string[], size: number): readonly string[] {
  if (lines.length <= size) return lines;
  const [first, last] = [lines.findIndex(Boolean), lines.findLastIndex(Boolean)];
  if (first === 0 || last - first + 1 >= size) return lines.slice(first, Math.max(last + 1, size));
  throw badFile(BOARD_FILES.spareLines({ count: lines.length }));
}

function marksOf(lines: readonly string[], size: number): Marks {
  const bodies = lines.map((line) => line.trimEnd());
  const isWide = bodies.some((body) => body.length >= size || /\S \S/.test(body));
  const isSpacedOut =
    isWide && lines.some(({ length }) => length !== size) && bodies.every((body) => /^(.( |$))*$/.test(body));
  return bodies.map((body) => {
    const marks = symbolsOf(body).filter((_, place) => !isSpacedOut || place % 2 === 0);
    return [...marks, ...new Array<string>(Math.max(0, size - marks.length)).fill(' ')];
  });
}

/** Whether the tiles are one group that covers the centre, as they are in any game. */
function couldBePlayed(marks: Marks, size: number): boolean {
  const left = marks.map((row) => row.map((mark) => mark !== ' '));
  const clear = (row: number, column: number): void => {
    if (!left[row]?.[column]) return;
    left[row][column] = false;
    for (const step of [-1, 1]) {
      clear(row + step, column);
      clear(row, column + step);
    }
  };
  clear(centerOf({ size }), centerOf({ size }));
  return marks.every((row) => row.length === size) && !left.flat().includes(true);
}

export function readByPosition(allLines: readonly string[], header: string | undefined, size: number): Marks {
  const lines = withoutSpareLines(allLines, size);
  const aligned = header === undefined ? null : readUnderHeader(lines, header, size);
  if (aligned) return aligned;
  if (header !== undefined || lines.some((line) => /\d/.test(line))) {
    throw badFile(BOARD_FILES.misaligned);
  }
  const bodies = lines.map((line) => line.replace(/^\s*\|(.*)\|\s*$/, '$1'));
  if (bodies.length !== size || bodies.every(({ length }) => length === size)) return marksOf(bodies, size);

  // Rows of another width may have a title or a margin, which would shift every tile.
  const narrowest = Math.min(...bodies.filter(Boolean).map(({ length }) => length));
  const readings = [0, narrowest, narrowest - size]
    .filter((margin) => margin >= 0 && margin < size && bodies.every((body) => body.slice(0, margin).trim() === ''))
    .map((margin) => bodies.map((body) => body.slice(margin)))
    .map((rows) => marksOf(rows, size))
    .filter((marks) => couldBePlayed(marks, size));
  const hasTitle = TITLE.test(bodies[0]) && bodies.slice(1).some((body) => /[A-Z]{2}/.test(body));
  if (!hasTitle && new Set(readings.map(String)).size === 1) return readings[0];
  throw badFile(BOARD_FILES.unclearStart);
}
