// What a move is, and how to read one that a caller built.
import { BLANK, bracketed, MOST_LETTERS, symbolsOf, type Alphabet, type Tile } from '../editions/alphabet';
import { BOARD } from '../messages/board';
import { TILES } from '../messages/tiles';
import { badArgument, isObject, requireInteger, requireOneOf, requireString, type Tiles } from '../support/arguments';
import { ScrabbleError } from '../support/errors';

/** The way a word reads. */
export type Direction = 'across' | 'down';

/** A word and where it goes. Rows and columns count from 0. */
export interface Placement {
  /** Letters in any case. A dot, or letters in parentheses, may stand for tiles already down. */
  readonly word: string;
  readonly row: number;
  readonly column: number;
  readonly direction: Direction;
  /** Which letters of the word are blanks laid now. If absent, a rack's blanks fill in where they cost least. */
  readonly blanks?: readonly number[];
}

/** A legal placement with its score. Its `word` is the whole word on the board in upper case, such as `[CH]O[RR]O`. */
export interface Play extends Placement {
  readonly blanks: readonly number[];
  readonly score: number;
}

/** What a player can do on a turn. */
export type Move = Placement | { readonly exchange: string } | { readonly pass: true };

/** One letter of a placement's word. */
export interface SpelledLetter {
  /** Null for a dot, which is whatever is on the square. */
  readonly letter: Tile | null;
  readonly isLower: boolean;
  /** Whether the word says that this tile is already on the board. */
  readonly isDown: boolean;
}

export const DIRECTIONS: readonly Direction[] = ['across', 'down'];
/** Longer than any word that fits, even with every letter in parentheses. */
const LONGEST_SPELLING = 1000;
const PLAIN_LETTERS = Array.from({ length: MOST_LETTERS }, (_, letter): SpelledLetter => ({
  letter,
  isLower: false,
  isDown: false,
}));

/** Keyboards have no capital ß, so a ß among capitals is read as a capital, not as a blank. */
function withCapitalSharpS(word: string): string {
  if (!word.includes('ß')) return word;
  const others = word.replace(/\([^)]*\)|ß/g, '');
  return /.\p{Lu}|^\P{Ll}*$/u.test(others) ? word.replaceAll('ß', 'ẞ') : word;
}

/** A word's letters one by one, without its parentheses. */
export function spell(alphabet: Alphabet, word: string): SpelledLetter[] {
  // Most words are plain capitals, with no marks to look for.
  const isPlain = requireString(word, 'A word').length <= LONGEST_SPELLING && /^[A-Z]+$/.test(word);
  const plain = isPlain ? alphabet.read(word) : null;
  if (plain?.length) return plain.map((letter) => PLAIN_LETTERS[letter]);

  if (word.length > LONGEST_SPELLING && /^[A-Za-z]+$/.test(word)) {
    throw new ScrabbleError('OUT_OF_BOUNDS', BOARD.farTooLong);
  }
  if (word.length > LONGEST_SPELLING || !/^([^()]|\([^().]+\))+$/.test(word)) throw alphabet.badWord(word);
  const letters: SpelledLetter[] = [];
  for (const part of withCapitalSharpS(word).match(/\.|\([^)]+\)|[^(.]+/g) ?? []) {
    const isDown = part[0] === '(';
    if (part === '.') letters.push({ letter: null, isLower: false, isDown: true });
    else {
      const tiles = alphabet.scan(isDown ? part.slice(1, -1) : part);
      if (!tiles?.length || tiles.some(({ tile }) => tile === BLANK)) throw alphabet.badWord(word);
      for (const { tile, isLower } of tiles) letters.push({ letter: tile, isLower, isDown });
    }
  }
  return letters;
}

function readPlacement(placement: unknown, lengthOf: (word: string) => number): Placement {
  if (!isObject(placement)) throw badArgument('A play', 'text such as "8H QUOTA", or a placement', placement);
  const { word, blanks } = placement;
  const row = requireInteger(placement.row, 'The row');
  const column = requireInteger(placement.column, 'The column');
  const direction = requireOneOf(placement.direction, 'The direction', DIRECTIONS);
  const length = lengthOf(word as string);
  if (blanks === undefined) return { word: word as string, row, column, direction };
  if (!Array.isArray(blanks)) throw badArgument('blanks', 'an array of places in the word', blanks);
  const places = [...blanks].map((place) => requireInteger(place, "A blank's place in the word", 0, length - 1));
  return { word: word as string, row, column, direction, blanks: places };
}

function checkedMove(move: unknown, lengthOf: (word: string) => number, write: (tiles: Tiles) => string): Move {
  if (!isObject(move)) throw badArgument('A move', 'text such as "8H QUOTA", or a move object', move);
  if (Number('word' in move) + Number('exchange' in move) + Number('pass' in move) !== 1) {
    throw new ScrabbleError('BAD_INPUT', 'A move must have exactly one of word, exchange and pass.');
  }
  if ('word' in move) return readPlacement(move, lengthOf);
  if ('pass' in move) {
    if (move.pass !== true) throw badArgument('pass', 'true', move.pass);
    return { pass: true };
  }
  const exchange = write(move.exchange as Tiles);
  if (exchange === '') throw new ScrabbleError('BAD_INPUT', BOARD.emptyExchange);
  return { exchange };
}

/** A well-formed copy of a placement, which may still be illegal. */
export function requirePlacement(alphabet: Alphabet, placement: unknown): Placement {
  return readPlacement(placement, (word) => spell(alphabet, word).length);
}

/** A well-formed copy of a move, which may still be illegal. */
export function requireMove(alphabet: Alphabet, move: unknown): Move {
  return checkedMove(
    move,
    (word) => spell(alphabet, word).length,
    (tiles) => alphabet.write(alphabet.require(tiles, TILES.toExchange)),
  );
}

/** The same for a move from an edition that is not known, so that any letter may be a tile. */
export function requireAnyMove(move: unknown): Move {
  const TILE = String.raw`\p{L}|\[[\p{L}·]+\]`;
  const requireText = (text: unknown, pattern: string, what: string): string => {
    if (typeof text === 'string' && text.length <= LONGEST_SPELLING && new RegExp(`^${pattern}$`, 'u').test(text))
      return text;
    throw badArgument(what, 'made of letters', text);
  };
  const joined = (tiles: Tiles): unknown =>
    Array.isArray(tiles) && tiles.every((name) => typeof name === 'string') ? tiles.map(bracketed).join('') : tiles;
  return checkedMove(
    move,
    (word) =>
      symbolsOf(requireText(word, String.raw`(${TILE}|\.|\((${TILE})+\))+`, 'A word').replace(/[()]/g, '')).length,
    (tiles) => requireText(joined(tiles), String.raw`(${TILE}|\?)*`, 'The tiles to exchange').toUpperCase(),
  );
}

/** The square of each of a placement's first `length` letters. */
export function squaresOf({ row, column, direction }: Placement, length: number): { row: number; column: number }[] {
  const [down, across] = direction === 'down' ? [1, 0] : [0, 1];
  const squares = [];
  for (let i = 0; i < length; i++) squares.push({ row: row + i * down, column: column + i * across });
  return squares;
}

/** The square and the letter, in lower case for a blank, of each tile of a play's whole word. */
export function lettersOf(play: Placement): { row: number; column: number; letter: string }[] {
  const letters = symbolsOf(play.word);
  return squaresOf(play, letters.length).map((square, place) => ({
    ...square,
    letter: play.blanks?.includes(place) ? letters[place].toLowerCase() : letters[place],
  }));
}
