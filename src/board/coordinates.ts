// The two ways to name a square. French players letter the rows and number the columns, so their names are the usual
// ones on a board that is flipped along its diagonal: H4 is the usual D8, and a play across there is the usual 8D.
import type { Text } from '../messages/message';
import { requireOneOf } from '../support/arguments';
import { ScrabbleError, textOf } from '../support/errors';
import { squareName } from './layout';

/** `'standard'` numbers the rows, and a number first is across. `'french'` letters them, and a letter first is. */
export type Coordinates = 'standard' | 'french';

/** Options for reading or writing a move as text. */
export interface CoordinatesOptions {
  /** How squares are named. The default is `'standard'`, whose `8D` is `H4` in `'french'`. */
  coordinates?: Coordinates;
}

export function requireCoordinates(coordinates: unknown = 'standard'): Coordinates {
  return requireOneOf(coordinates, 'coordinates', ['standard', 'french'] as const);
}

export function squareNameIn(coordinates: Coordinates, row: number, column: number): string {
  return coordinates === 'french' ? squareName(column, row) : squareName(row, column);
}

/** A message about the board, which names its squares the standard way, with them named in `coordinates`. */
export function inCoordinates(coordinates: Coordinates, text: Text): Text {
  if (coordinates === 'standard' || typeof text === 'string') return text;
  if (!('key' in text)) return text.map((part) => inCoordinates(coordinates, part));
  const { french, ...params } = text.params ?? {};
  if (typeof french === 'string') return french;
  const renamed = Object.entries(params).map(([name, value]) => [
    name,
    typeof value === 'number' ? value : inCoordinates(coordinates, value),
  ]);
  return { ...text, params: Object.fromEntries(renamed) };
}

/** Runs `judge`, so that any refusal names its squares in `coordinates`. */
export function refusingIn<Result>(coordinates: Coordinates, judge: () => Result): Result {
  try {
    return judge();
  } catch (error) {
    if (coordinates === 'standard' || !(error instanceof ScrabbleError)) throw error;
    throw new ScrabbleError(error.code, inCoordinates(coordinates, textOf(error)), error);
  }
}
