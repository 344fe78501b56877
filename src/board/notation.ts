// Moves as text: "8H QUOTA" across, "H8 QUOTA" down, "-UUV" to exchange and "-" to pass.
import type { Alphabet } from '../editions/alphabet';
import { editionOf, LARGEST_BOARD, type EditionOptions } from '../editions/edition';
import { requireBoolean, requireOptions, requireString } from '../support/arguments';
import { quote, ScrabbleError } from '../support/errors';
import { columnName, isOnBoard, squareName } from './layout';
import { requireAnyMove, requireMove, spell, type Direction, type Move, type Placement } from './move';

/** Options of {@link parseMove}. */
export interface ParseMoveOptions extends EditionOptions {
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
  if (!isOnBoard({ size: LARGEST_BOARD }, row, column))
    throw new ScrabbleError('OUT_OF_BOUNDS', 'That square is not on the board.');
  return direction === 'across' ? `${row + 1}${columnName(column)}` : squareName(row, column);
}

/** A typed word as a placement has it: in upper case, with the blanks that its lower case marks. */
export function readWord(alphabet: Alphabet, typed: string, strict = false): Pick<Placement, 'word' | 'blanks'> {
  const letters = spell(alphabet, typed);
  const marks = letters.flatMap(({ letter, isDown }, place) => {
    const isInside = (other: number): boolean => letters[other]?.isDown && letters[other].letter !== null;
    if (letter === null) return '.';
    const name = alphabet.nameOf(letter);
    return [...(isDown && !isInside(place - 1) ? '(' : ''), name, ...(isDown && !isInside(place + 1) ? ')' : '')];
  });
  const word = !alphabet.hasLongTiles && !alphabet.foldsTyping ? typed.toUpperCase() : alphabet.join(marks);
  const blanks = letters.flatMap(({ isLower, isDown }, place) => (isLower && !isDown ? place : []));
  const hasLaterCapital = letters.slice(1).some(({ isLower, isDown }) => !isLower && !isDown);
  return strict || (blanks.length > 0 && hasLaterCapital) ? { word, blanks } : { word };
}

/** What {@link parseMove} does once its options are read. */
export function readMove(alphabet: Alphabet, text: string, strict = false): Move {
  const trimmed = requireString(text, 'A move').trim();
  if (trimmed === '-') return { pass: true };
  if (trimmed.startsWith('-')) return requireMove(alphabet, { exchange: trimmed.slice(1).trim() });

  const fields = trimmed.split(/\s+/, 3);
  const position = parsePosition(fields[0]);
  if (!position || fields.length !== 2) {
    const advice = 'Write a square and a word: "8H QUOTA" across, or "H8 QUOTA" down.';
    throw new ScrabbleError('BAD_INPUT', `${quote(trimmed)} is not a move. ${advice}`);
  }
  const { word, blanks } = readWord(alphabet, fields[1], strict);
  return blanks ? { word, ...position, blanks } : { word, ...position };
}

/**
 * Reads a move: `8H QUOTA` across, `H8 QUOTA` down, `-UUV` to exchange or `-` to pass. Lower case marks a blank
 * (`8H QUoTA`), unless the word is all lower case or merely capitalised. It does not judge whether the move is legal.
 *
 * @throws `BAD_INPUT` for text that is no move.
 */
export function parseMove(text: string, options: ParseMoveOptions = {}): Move {
  const { strict = false, edition } = requireOptions(options);
  return readMove(editionOf(edition).alphabet, text, requireBoolean(strict, 'strict'));
}

/** A placement's word in upper case, with its blanks in lower case. */
export function formatWord({ word, blanks = [] }: Pick<Placement, 'word' | 'blanks'>): string {
  let place = 0;
  return word
    .toUpperCase()
    .replace(/\[[^\]]*\]|[^()]/gu, (letter) => (blanks.includes(place++) ? letter.toLowerCase() : letter));
}

/** What {@link formatMove} does for a move that is known to be well-formed. */
export function writeMove(move: Move): string {
  if ('word' in move) return `${formatPosition(move)} ${formatWord(move)}`;
  return 'exchange' in move ? `-${move.exchange}` : '-';
}

/**
 * Writes a move as {@link parseMove} reads it. Read it back with `strict` to keep the blanks of a word such as `At`.
 *
 * @throws `BAD_INPUT` for anything but a move, or `OUT_OF_BOUNDS` if its square has no name.
 */
export function formatMove(move: Move): string {
  return writeMove(requireAnyMove(move));
}
