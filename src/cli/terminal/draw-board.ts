// The board on a terminal. Board.parse reads this drawing back, with or without a panel beside it.
import type { Board } from '../../board/board';
import type { Coordinates } from '../../board/coordinates';
import { centerOf, columnNames } from '../../board/layout';
import { lettersOf, type Play } from '../../board/move';
import type { Edition, Premium } from '../../editions/edition';
import { colors } from './output';

const PREMIUM_COLORS: Record<Premium, (text: string) => string> = {
  '2L': (text) => colors.bgCyan(colors.black(text)),
  '3L': (text) => colors.bgBlue(colors.whiteBright(text)),
  '4L': (text) => colors.bgGreen(colors.black(text)),
  '2W': (text) => colors.bgMagenta(colors.whiteBright(text)),
  '3W': (text) => colors.bgRed(colors.whiteBright(text)),
  '4W': (text) => colors.bgWhite(colors.red(text)),
};

export function drawTile(text: string): string {
  return colors.bgYellowBright(colors.black(text));
}

function drawEmpty(edition: Edition, row: number, column: number): string {
  const premium = edition.premiumAt(row, column);
  const isCenter = row === centerOf(edition) && column === row;
  const mark = isCenter ? ' * ' : premium ? `${premium} ` : ' . ';
  return premium ? PREMIUM_COLORS[premium](mark) : colors.dim(mark);
}

/** The columns that a board takes, with the gap before its panel. */
export function widthOfBoard({ size }: Edition): number {
  return 3 * size + 5;
}

/** The `marked` play is drawn in brackets, and the `panel` lines go to the right of the board. */
export function drawBoard(
  board: Board,
  { marked, panel = [], coordinates }: { marked?: Play; panel?: readonly string[]; coordinates?: Coordinates } = {},
): string[] {
  const { edition } = board;
  const markedSquares = marked ? lettersOf(marked) : [];
  const lettered = columnNames(edition);
  const numbered = lettered.map((_, at) => String(at + 1));
  const [rowLabels, columnLabels] = coordinates === 'french' ? [lettered, numbered] : [numbered, lettered];
  const rows = board.grid.map((letters, row) => {
    const squares = letters.map((letter, column) => {
      if (letter === null) return drawEmpty(edition, row, column);
      const isMarked = markedSquares.some((square) => square.row === row && square.column === column);
      const text = letter.length > 1 ? letter.padStart(3) : isMarked ? `[${letter}]` : ` ${letter} `;
      return isMarked ? colors.bgGreenBright(colors.black(text)) : drawTile(text);
    });
    return `${rowLabels[row].padStart(2)} ${squares.join('')}`;
  });
  const header = `   ${columnLabels.map((label) => label.padStart(2)).join(' ')} `;
  const belowBoard = panel.slice(rows.length + 1).map(() => ' '.repeat(header.length));
  return [header, ...rows, ...belowBoard].map((line, index) => `${line}  ${panel[index] ?? ''}`.trimEnd());
}
