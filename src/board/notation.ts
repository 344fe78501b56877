// Moves as text: "8H QUOTA" across, "H8 QUOTA" down, "-UUV" to exchange and "-" to pass, or the same in words.
import type { Alphabet } from '../editions/alphabet';
import { editionOf, type EditionOptions } from '../editions/edition';
import { LARGEST_BOARD } from '../editions/spec';
import { BOARD } from '../messages/board';
import { placeText } from '../messages/formats';
import type { Text } from '../messages/message';
import { TILES } from '../messages/tiles';
import { requireBoolean, requireOptions, requireString } from '../support/arguments';
import { quote, ScrabbleError } from '../support/errors';
import type { Rack } from '../tiles/rack';
import { requireCoordinates, type Coordinates, type CoordinatesOptions } from './coordinates';
import { columnName, isOnBoard, squareName } from './layout';
import {
  requireAnyMove,
  requireMove,
  spell,
  type Direction,
  type Move,
  type Placement,
  type SpelledLetter,
} from './move';

/** Options of {@link parseMove}. */
export interface ParseMoveOptions extends EditionOptions, CoordinatesOptions {
  /** Read every lower-case letter as a blank, even in `cat` or `Cat`, and no other letter as one. */
  strict?: boolean;
}

interface ReadMoveOptions extends CoordinatesOptions {
  strict?: boolean;
  /** The mover's tiles, if they are known. */
  rack?: Rack;
}

export type PlayStart = { row: number; column: number; direction: Direction };

/** The row or column that a letter, or a number counted from 1, means; null for other text. It may be off the board. */
export function parseColumn(text: string): number | null {
  if (/^\d{1,3}$/.test(text)) return Number(text) - 1;
  return /^[A-Za-z]$/.test(text) ? text.toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0) : null;
}

/** French coordinates are the standard ones of the play's mirror image in the diagonal. */
function flippedFor(coordinates: Coordinates | undefined, start: PlayStart): PlayStart {
  if (coordinates !== 'french') return start;
  return { row: start.column, column: start.row, direction: start.direction === 'across' ? 'down' : 'across' };
}

/** The start and direction that `8H` or `H8` means, or null for other text. It may be off the board. */
export function parsePosition(text: string, coordinates?: Coordinates): PlayStart | null {
  const match = /^(?:(\d{1,3})([A-Za-z])|([A-Za-z])(\d{1,3}))$/.exec(text);
  if (!match) return null;
  const [number, letter] = match[1] ? [match[1], match[2]] : [match[4], match[3]];
  const direction = match[1] ? 'across' : 'down';
  return flippedFor(coordinates, { row: Number(number) - 1, column: parseColumn(letter) as number, direction });
}

export function formatPosition(start: PlayStart, coordinates?: Coordinates): string {
  const { row, column, direction } = flippedFor(coordinates, start);
  if (!isOnBoard({ size: LARGEST_BOARD }, row, column)) throw new ScrabbleError('OUT_OF_BOUNDS', BOARD.noSuchSquare);
  return direction === 'across' ? `${row + 1}${columnName(column)}` : squareName(row, column);
}

/** Where a play starts, for a message, whose reader may have either notation. */
export const positionText = (start: PlayStart): Text =>
  placeText(formatPosition(start), formatPosition(start, 'french'));

export const playText = (play: Placement): Text => [positionText(play), formatWord(play)];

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
  const blanks = smallLettersIn(letters);
  const hasLaterCapital = letters.slice(1).some(({ isLower, isDown }) => !isLower && !isDown);
  return strict || (blanks.length > 0 && hasLaterCapital) ? { word, blanks } : { word };
}

/** The indexes of a typed word's lower-case letters, except those in parentheses. */
function smallLettersIn(letters: readonly SpelledLetter[]): number[] {
  return letters.flatMap(({ isLower, isDown }, place) => (isLower && !isDown ? place : []));
}

const isCapital = ({ letter, isLower }: SpelledLetter): boolean => letter !== null && !isLower;

/** As `readWord`, but capitals in parentheses also make the lower-case letters blanks, as in `(CAT)s`. */
function readTypedWord(alphabet: Alphabet, typed: string, strict: boolean): Pick<Placement, 'word' | 'blanks'> {
  const letters = spell(alphabet, typed);
  return readWord(alphabet, typed, strict || (smallLettersIn(letters).length > 0 && letters.slice(1).some(isCapital)));
}

/** The square and direction of "quota 8 H across" or "quota 8 8 down" (in French, "quota H 8 down"), or null for other fields. */
function longFormPosition(fields: readonly string[], coordinates?: Coordinates): PlayStart | null {
  const [, rowText, columnText, way = '', extra] = fields;
  const numbered = coordinates === 'french' ? columnText : rowText;
  if (extra !== undefined || !/^(a|across|d|down)$/i.test(way) || !/^\d{1,3}$/.test(numbered)) return null;
  const [row, column] = [rowText, columnText].map(parseColumn);
  return row === null || column === null ? null : { row, column, direction: /^a/i.test(way) ? 'across' : 'down' };
}

/** What follows "-", "exchange" or "swap" in a typed move, or null if it is no exchange. */
export function exchangedIn(text: string): string | null {
  return /^(?:-|(?:exchange|swap)(?:[\s,]|$))(.*)$/is.exec(text.trim())?.[1].trim() ?? null;
}

const PASS = /^(-|pass|skip)$/i;
const fieldsOf = (text: string): string[] => text.split(/[\s,]+/, 5);

/** Whether a trimmed line is meant as a move, though it may be a malformed one. */
export function looksLikeMove(line: string): boolean {
  const fields = fieldsOf(line);
  return Boolean(PASS.test(line) || exchangedIn(line) || longFormPosition(fields) || parsePosition(fields[0]));
}

/** Tiles typed with or without spaces. LL is one tile, unless the `rack` shows that it must be two. */
function readTypedTiles(alphabet: Alphabet, text: string, rack?: Rack): string[] {
  return text.split(/[\s,]+/).flatMap((part) => {
    const longest = alphabet.require(part, TILES.toExchange);
    const isHeld = !rack || longest.every((tile) => rack.includes(tile));
    return alphabet.namesOf(isHeld ? longest : (alphabet.readFromFile(part, rack.length) ?? longest));
  });
}

/** {@link parseMove} for a known alphabet. */
export function readMove(alphabet: Alphabet, text: string, options: ReadMoveOptions = {}): Move {
  const { strict = false, rack, coordinates } = options;
  const trimmed = requireString(text, 'A move').trim();
  if (PASS.test(trimmed)) return { pass: true };
  const fields = fieldsOf(trimmed);
  // The long form goes first, since "swap 8 H across" is a play.
  const longForm = longFormPosition(fields, coordinates);
  const exchanged = longForm ? null : exchangedIn(trimmed);
  if (exchanged !== null) return requireMove(alphabet, { exchange: readTypedTiles(alphabet, exchanged, rack) });

  const position = longForm ?? (fields.length === 2 ? parsePosition(fields[0], coordinates) : null);
  if (!position) {
    const notAMove = coordinates === 'french' ? BOARD.notAFrenchMove : BOARD.notAMove;
    throw new ScrabbleError('BAD_INPUT', notAMove({ text: quote(trimmed) }));
  }
  const { word, blanks } = readTypedWord(alphabet, fields[longForm ? 0 : 1], strict);
  return blanks ? { word, ...position, blanks } : { word, ...position };
}

/**
 * The places of the small letters in a well-formed typed play, if they may be blanks or just how it was typed: `8H Ox`,
 * `8H Cat` or `H8 .x`. There is no such doubt about `8H QUoTA` or `8h quota`.
 */
export function doubtfulBlanks(alphabet: Alphabet, play: string): number[] {
  const fields = fieldsOf(play.trim());
  const letters = spell(alphabet, fields[fields.length > 2 ? 0 : 1]);
  const hasSmallTilesDown = letters.some(({ isLower, isDown }) => isLower && isDown);
  const isInDoubt = !letters.slice(1).some(isCapital) && !hasSmallTilesDown && letters.some(({ isLower }) => !isLower);
  return isInDoubt ? smallLettersIn(letters) : [];
}

/**
 * Reads a move: `8H QUOTA` or `quota 8 H across`, `H8 QUOTA` down, `-UUV` or `exchange UUV`, and `-` or `pass`. Lower
 * case marks a blank (`8H QUoTA`), unless the word is all lower case or merely capitalised. It does not judge whether
 * the move is legal.
 *
 * @throws `BAD_INPUT` for text that is no move, or a bad option.
 */
export function parseMove(text: string, options: ParseMoveOptions = {}): Move {
  const { strict = false, edition, coordinates } = requireOptions(options);
  return readMove(editionOf(edition).alphabet, text, {
    strict: requireBoolean(strict, 'strict'),
    coordinates: requireCoordinates(coordinates),
  });
}

/** A placement's word in upper case, with its blanks in lower case. */
export function formatWord({ word, blanks = [] }: Pick<Placement, 'word' | 'blanks'>): string {
  let place = 0;
  return word
    .toUpperCase()
    .replace(/\[[^\]]*\]|[^()]/gu, (letter) => (blanks.includes(place++) ? letter.toLowerCase() : letter));
}

/** {@link formatMove} without the checks, for a move that is known to be well-formed. */
export function writeMove(move: Move, { coordinates }: CoordinatesOptions = {}): string {
  if ('word' in move) return `${formatPosition(move, coordinates)} ${formatWord(move)}`;
  return 'exchange' in move ? `-${move.exchange}` : '-';
}

/**
 * Writes a move as {@link parseMove} reads it. Read it back with `strict` to keep the blanks of a word such as `At`.
 *
 * @throws `BAD_INPUT` for anything but a move or for a bad option, or `OUT_OF_BOUNDS` if its square has no name.
 */
export function formatMove(move: Move, options: CoordinatesOptions | number = {}): string {
  // As the callback of `map`, it is given an index.
  const { coordinates } = typeof options === 'number' ? { coordinates: undefined } : requireOptions(options);
  return writeMove(requireAnyMove(move), { coordinates: requireCoordinates(coordinates) });
}
