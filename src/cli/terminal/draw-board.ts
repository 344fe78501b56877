// The board on a terminal. Board.parse reads this drawing back, with or without a panel beside it.
import type { Board } from '../../board/board';
import { CENTER, COLUMN_LETTERS, premiumAt, type Premium } from '../../board/layout';
import { squaresOf, type Play } from '../../board/move';
import { colors } from '../output';

const PREMIUM_COLORS: Record<Premium, (text: string) => string> = {
  '2L': (text) => colors.bgCyan(colors.black(text)),
  '3L': (text) => colors.bgBlue(colors.whiteBright(text)),
  '2W': (text) => colors.bgMagenta(colors.whiteBright(text)),
  '3W': (text) => colors.bgRed(colors.whiteBright(text)),
};

export function drawTile(text: string): string {
  return colors.bgYellowBright(colors.black(text));
}

function drawEmpty(row: number, column: number): string {
  const premium = premiumAt(row, column);
  if (!premium) return colors.dim(' . ');
  return PREMIUM_COLORS[premium](row === CENTER && column === CENTER ? ' * ' : `${premium} `);
}

/** The `marked` play is drawn in brackets, and the `panel` lines go to the right of the board. */
export function drawBoard(
  board: Board,
  { marked, panel = [] }: { marked?: Play; panel?: readonly string[] } = {},
): string[] {
  const markedSquares = marked ? squaresOf(marked, marked.word.length) : [];
  const rows = board.grid.map((letters, row) => {
    const squares = letters.map((letter, column) => {
      if (letter === null) return drawEmpty(row, column);
      const isMarked = markedSquares.some((square) => square.row === row && square.column === column);
      return isMarked ? colors.bgGreenBright(colors.black(`[${letter}]`)) : drawTile(` ${letter} `);
    });
    return `${String(row + 1).padStart(2)} ${squares.join('')}`;
  });
  const header = `    ${[...COLUMN_LETTERS].join('  ')} `;
  return [header, ...rows].map((line, index) => `${line}  ${panel[index] ?? ''}`.trimEnd());
}
