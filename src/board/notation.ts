// Moves as text: "8H QUOTA" across, "H8 QUOTA" down, "-UUV" to exchange and "-" to pass.
import { requireBoolean, requireOptions, requireString } from '../support/arguments';
import { quote, ScrabbleError } from '../support/errors';
import { COLUMN_LETTERS, isOnBoard, squareName } from './layout';
import { requireMove, spell, type Direction, type Move, type Placement } from './move';

/** Options of {@link parseMove}. */
export interface ParseMoveOptions {
  /** Read every lower-case letter as a blank, even in `cat` or `Cat`, and no other letter as one. */
  strict?: boolean;
}

export type Position = { row: number; column: number; direction: Direction };

/** The column that a letter, or a number counted from 1, means; null for other text. It may be off the board. */
export function parseColumn(text: string): number | null {
  if (/^\d{1,3}$/.test(text)) return Number(text) - 1;
  return /^[A-Za-z]$/.test(text) ? text.toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0) : null;
}

/** The start and direction that `8H` or `H8` means, or null for other text. It may be off the board. */
export function parsePosition(text: string): Position | null {
  const match = /^(?:(\d{1,3})([A-Za-z])|([A-Za-z])(\d{1,3}))$/.exec(text);
  if (!match) return null;
  const [number, letter] = match[1] ? [match[1], match[2]] : [match[4], match[3]];
  return { row: Number(number) - 1, column: parseColumn(letter) as number, direction: match[1] ? 'across' : 'down' };
}

export function formatPosition({ row, column, direction }: Position): string {
  if (!isOnBoard(row, column)) throw new ScrabbleError('OUT_OF_BOUNDS', 'That square is not on the board.');
  return direction === 'across' ? `${row + 1}${COLUMN_LETTERS[column]}` : squareName(row, column);
}

/** A typed word as a placement has it: in upper case, with the blanks that its lower case marks. */
export function readWord(word: string, strict = false): Pick<Placement, 'word' | 'blanks'> {
  spell(word);
  const laid = word.replace(/\((\w+)\)/g, (_, down: string) => '.'.repeat(down.length));
  const marksBlanks = strict || (/[a-z]/.test(laid) && !/^[A-Z]?[a-z.]*$/.test(laid));
  if (!marksBlanks) return { word: word.toUpperCase() };
  return { word: word.toUpperCase(), blanks: [...laid.matchAll(/[a-z]/g)].map((match) => match.index) };
}

/**
 * Reads a move: `8H QUOTA` across, `H8 QUOTA` down, `-UUV` to exchange or `-` to pass. Lower case marks a blank
 * (`8H QUoTA`), unless the word is all lower case or merely capitalised. It does not judge whether the move is legal.
 *
 * @throws `BAD_INPUT` for text that is no move.
 */
export function parseMove(text: string, options: ParseMoveOptions = {}): Move {
  const { strict = false } = requireOptions(options);
  requireBoolean(strict, 'strict');
  const trimmed = requireString(text, 'A move').trim();
  if (trimmed === '-') return { pass: true };
  if (trimmed.startsWith('-')) return requireMove({ exchange: trimmed.slice(1).trim() });

  const fields = trimmed.split(/\s+/, 3);
  const position = parsePosition(fields[0]);
  if (!position || fields.length !== 2) {
    const advice = 'Write a square and a word: "8H QUOTA" across, or "H8 QUOTA" down.';
    throw new ScrabbleError('BAD_INPUT', `${quote(trimmed)} is not a move. ${advice}`);
  }
  const { word, blanks } = readWord(fields[1], strict);
  return blanks ? { word, ...position, blanks } : { word, ...position };
}

/** A placement's word in upper case, with its blanks in lower case. */
export function formatWord({ word, blanks = [] }: Placement): string {
  let place = 0;
  return word.toUpperCase().replace(/[A-Z.]/g, (letter) => (blanks.includes(place++) ? letter.toLowerCase() : letter));
}

/**
 * Writes a move as {@link parseMove} reads it. Read it back with `strict` to keep the blanks of a word such as `At`.
 *
 * @throws `BAD_INPUT` for anything but a move, or `OUT_OF_BOUNDS` if its square has no name.
 */
export function formatMove(move: Move): string {
  const checked = requireMove(move);
  if ('word' in checked) return `${formatPosition(checked)} ${formatWord(checked)}`;
  return 'exchange' in checked ? `-${checked.exchange}` : '-';
}
