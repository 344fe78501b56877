// An edition as someone describes it, checked and filled in. Each refusal names its field.
import { EDITIONS } from '../messages/edition-files';
import type { Message, Text } from '../messages/message';
import { badArgument, isObject, requireInteger, requireOneOf } from '../support/arguments';
import { printable, quote, ScrabbleError } from '../support/errors';
import { Alphabet, BLANK_NAME, MOST_LETTERS } from './alphabet';
import { NAMED_BOARDS, NAMED_EDITIONS } from './named';

/** An edition as plain JSON. docs/editions.md describes each field. */
export interface EditionSpec {
  /** The named edition that its rules, and whatever is left out, come from. The default is `'english'`. */
  base?: string;
  name?: string;
  /** `'?'` is the blank. With a count of 0, only a blank can be that letter. */
  tiles?: Record<string, { count: number; value: number }>;
  /** Spellings to replace, such as `{ ß: 'SS' }`. Other accents are dropped, unless the letter is a tile. */
  fold?: Record<string, string>;
  /** A board's name, or its rows: `.` for a plain square, `d t q` for letter premiums and `D T Q` for word ones. */
  board?: 'standard' | 'super' | 'friends' | 'feud' | string[];
  rackSize?: number;
  bingoBonus?: number;
}

/** An edition's description with every field filled in. */
export type FullSpec = Required<Omit<EditionSpec, 'board'>> & { board: string[]; language: string | undefined };

/** The name of an edition that differs from its base, and was given none. */
export const UNNAMED = 'custom';
export const LARGEST_BOARD = 21;
export const LARGEST_RACK = 9;
const [SMALLEST_BOARD, SMALLEST_RACK, MOST_BLANKS, LONGEST_TILE] = [5, 5, 4, 3];
/** With these limits, any score fits in 32 bits. */
const [HIGHEST_VALUE, HIGHEST_BONUS] = [100, 1000];
const [MOST_OF_A_TILE, MOST_FOLDS, LONGEST_NAME] = [100, 100, 40];
const USUAL = { board: 'standard', rackSize: 7, bingoBonus: 50 };

const field = (path: string): Text => EDITIONS.field({ path });
const refusal = (message: Message): ScrabbleError => new ScrabbleError('BAD_INPUT', message);
const lettersOf = (tiles: object): string[] => Object.keys(tiles).filter((name) => name !== BLANK_NAME);

function readTileName(written: string): string {
  const normal = written.normalize();
  const name = normal.toUpperCase();
  // A blank is written in lower case, so a tile needs both.
  const isLetters =
    name.length === normal.length &&
    /^\p{Lu}(·?\p{Lu})*$/u.test(name) &&
    [...name].length === name.length &&
    name.toLowerCase().length === name.length &&
    name.toLowerCase() !== name;
  if (name === BLANK_NAME || (isLetters && name.length <= LONGEST_TILE)) return name;
  throw refusal(EDITIONS.badTile({ tile: quote(written), most: LONGEST_TILE }));
}

function readTiles(given: unknown): FullSpec['tiles'] {
  if (!isObject(given))
    throw badArgument(field('tiles'), EDITIONS.anObjectLike({ example: '{ "A": { "count": 9, "value": 1 } }' }), given);
  const { length } = lettersOf(given);
  if (length < 1 || length > MOST_LETTERS) throw refusal(EDITIONS.letterCount({ most: MOST_LETTERS, count: length }));
  const tiles: FullSpec['tiles'] = {};
  for (const [written, tile] of Object.entries(given)) {
    const name = readTileName(written);
    const isBlank = name === BLANK_NAME;
    if (name in tiles) throw refusal(EDITIONS.repeatedTile({ tile: name }));
    if (!isObject(tile)) throw badArgument(field(`tiles.${name}`), EDITIONS.aTile, tile);
    const [most, highest] = isBlank ? [MOST_BLANKS, 0] : [MOST_OF_A_TILE, HIGHEST_VALUE];
    tiles[name] = {
      count: requireInteger(tile.count, field(`tiles.${name}.count`), 0, most),
      value: requireInteger(tile.value ?? (isBlank ? 0 : undefined), field(`tiles.${name}.value`), 0, highest),
    };
  }
  return tiles;
}

/** The same letters always come in the same order, so that one dictionary serves every edition that has them. */
function inOrder(tiles: FullSpec['tiles'], model: object | undefined): FullSpec['tiles'] {
  const letters = model
    ? lettersOf(model)
    : lettersOf(tiles).sort((a, b) => (a.normalize('NFD') < b.normalize('NFD') ? -1 : 1));
  return Object.fromEntries([...letters, BLANK_NAME].flatMap((name) => (tiles[name] ? [[name, tiles[name]]] : [])));
}

function readFold(given: unknown, inherited: FullSpec['fold'], letters: readonly string[]): FullSpec['fold'] {
  const tiles = new Alphabet(letters, {}, false);
  const isSpelled = (to: string): boolean => /^[^?]{0,9}$/.test(to) && tiles.read(to) !== null;
  const isFoldable = (from: string): boolean =>
    /^[^\s?*()[\]]{1,9}$/.test(from) && !letters.includes(from.toUpperCase());
  if (given === undefined)
    return Object.fromEntries(Object.entries(inherited).filter(([from, to]) => isFoldable(from) && isSpelled(to)));
  if (!isObject(given) || Object.keys(given).length > MOST_FOLDS)
    throw badArgument(field('fold'), EDITIONS.anObjectLike({ example: '{ "ß": "SS" }' }), given);
  const folds = Object.entries(given).map(([from, to]) => {
    if (!isFoldable(from.normalize())) throw refusal(EDITIONS.badFold({ text: quote(from) }));
    if (typeof to !== 'string' || !isSpelled(to.normalize()))
      throw badArgument(EDITIONS.foldOf({ text: quote(from) }), EDITIONS.ownTiles, to);
    return [from.normalize(), to.normalize().toUpperCase()];
  });
  return Object.fromEntries(folds);
}

function readBoard(given: unknown): string[] {
  if (typeof given === 'string')
    return [...NAMED_BOARDS[requireOneOf(given, field('board'), Object.keys(NAMED_BOARDS))]];
  if (!Array.isArray(given)) throw badArgument(field('board'), EDITIONS.aBoard, given);
  const size = given.length;
  if (size < SMALLEST_BOARD || size > LARGEST_BOARD || size % 2 === 0) {
    throw refusal(EDITIONS.boardSize({ least: SMALLEST_BOARD, most: LARGEST_BOARD, size }));
  }
  return [...given].map((row: unknown, at) => {
    if (typeof row !== 'string' || !/^[.dtqDTQ]*$/.test(row))
      throw badArgument(EDITIONS.boardRow({ row: at + 1 }), EDITIONS.squareMarks, row);
    if (row.length !== size) throw refusal(EDITIONS.notSquare({ row: at + 1, count: row.length, size }));
    return row;
  });
}

function readName(given: unknown): string {
  if (typeof given === 'string' && given.trim() !== '' && given.length <= LONGEST_NAME && printable(given) === given)
    return given;
  throw badArgument(field('name'), EDITIONS.aLine({ most: LONGEST_NAME }), given);
}

/** What decides how an edition plays, as text to compare. */
export function keyOf({ language, tiles, fold, board, rackSize, bingoBonus }: FullSpec): string {
  return JSON.stringify([language, tiles, fold, board, rackSize, bingoBonus]);
}

export function namedSpec(name: string): FullSpec {
  const { language, tiles: pairs, fold = {}, board, rackSize, bingoBonus } = { ...USUAL, ...NAMED_EDITIONS[name] };
  const tiles = Object.fromEntries(Object.entries(pairs).map(([tile, [count, value]]) => [tile, { count, value }]));
  return { base: name, name, language, tiles, fold, board: [...NAMED_BOARDS[board]], rackSize, bingoBonus };
}

export function readSpec(choice: unknown): FullSpec {
  const names = Object.keys(NAMED_EDITIONS);
  if (typeof choice === 'string') return namedSpec(requireOneOf(choice, 'The edition', names));
  if (!isObject(choice)) throw badArgument('The edition', 'a name, or an object that describes one', choice);
  const base = namedSpec(requireOneOf(choice.base === undefined ? 'english' : choice.base, field('base'), names));
  const { board = base.board, rackSize = base.rackSize, bingoBonus = base.bingoBonus } = choice;

  const tiles = choice.tiles === undefined ? base.tiles : readTiles(choice.tiles);
  const letters = lettersOf(tiles).sort().join();
  const model = [NAMED_EDITIONS[base.name], ...Object.values(NAMED_EDITIONS)].find(
    (named) => lettersOf(named.tiles).sort().join() === letters,
  );
  const spec: FullSpec = {
    base: base.name,
    name: UNNAMED,
    language: model?.language,
    tiles: inOrder(tiles, model?.tiles),
    fold: readFold(choice.fold, base.fold, lettersOf(tiles)),
    board: readBoard(board),
    rackSize: requireInteger(rackSize, field('rackSize'), SMALLEST_RACK, LARGEST_RACK),
    bingoBonus: requireInteger(bingoBonus, field('bingoBonus'), 0, HIGHEST_BONUS),
  };
  const total = Object.values(tiles).reduce((sum, { count }) => sum + count, 0);
  if (total < 2 * spec.rackSize) throw refusal(EDITIONS.tooFewTiles({ total, rackSize: spec.rackSize }));
  if (choice.name !== undefined) return { ...spec, name: readName(choice.name) };
  return keyOf(spec) === keyOf(base) ? base : spec;
}
