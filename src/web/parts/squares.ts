export interface Square {
  row: number;
  column: number;
}

/** A letter on a square, in lower case for a blank. */
export interface LetterOnSquare extends Square {
  letter: string;
}

export const isAt =
  (row: number, column: number) =>
  (square: Square): boolean =>
    square.row === row && square.column === column;
