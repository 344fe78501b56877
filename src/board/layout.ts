// The board's shape and premium squares, stated once.

export const BOARD_SIZE = 15;
export const SQUARES = BOARD_SIZE * BOARD_SIZE;
export const CENTER = 7;

// W and w triple and double the word; L and l triple and double the letter.
const PREMIUM_SQUARES = [
  'W..l...W...l..W',
  '.w...L...L...w.',
  '..w...l.l...w..',
  'l..w...l...w..l',
  '....w.....w....',
  '.L...L...L...L.',
  '..l...l.l...l..',
  'W..l...w...l..W',
  '..l...l.l...l..',
  '.L...L...L...L.',
  '....w.....w....',
  'l..w...l...w..l',
  '..w...l.l...w..',
  '.w...L...L...w.',
  'W..l...W...l..W',
].join('');

function factors(bySymbol: Record<string, number>): Uint8Array {
  return Uint8Array.from(PREMIUM_SQUARES, (symbol) => bySymbol[symbol] ?? 1);
}

/** Indexed by square, which is `row * BOARD_SIZE + column`. */
export const LETTER_FACTORS = factors({ l: 2, L: 3 });
export const WORD_FACTORS = factors({ w: 2, W: 3 });

export type Premium = '2L' | '3L' | '2W' | '3W';

export function premiumAt(row: number, column: number): Premium | null {
  const square = row * BOARD_SIZE + column;
  if (WORD_FACTORS[square] > 1) return `${WORD_FACTORS[square]}W` as Premium;
  return LETTER_FACTORS[square] > 1 ? (`${LETTER_FACTORS[square]}L` as Premium) : null;
}

export const COLUMN_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.slice(0, BOARD_SIZE);

export function isOnBoard(row: number, column: number): boolean {
  return row >= 0 && row < BOARD_SIZE && column >= 0 && column < BOARD_SIZE;
}

/** A square as players name it, such as `H8`. */
export function squareName(row: number, column: number): string {
  return `${COLUMN_LETTERS[column]}${row + 1}`;
}
