import { requireInteger, requireOptions, type Tiles } from '../support/arguments';
import { stateOf, type Board } from '../board/board';
import type { Play } from '../board/move';
import { ScrabbleError } from '../support/errors';
import { Rack } from '../tiles/rack';
import { dictionaryOrBuiltIn, type DictionaryOptions } from '../words/dictionary';
import { found } from './found';
import { searchAll, searchBest } from './search';
import { tileNumber } from './subracks';
import { tablesOf } from './tables';

/** Options of {@link findPlays}. The default dictionary is the board's, or else the built-in list. */
export interface FindPlaysOptions extends DictionaryOptions {
  /** Find only this many of the best plays, which is much quicker than finding all. */
  limit?: number;
}

/**
 * Every legal play for a rack, once each, with the highest score first. The first use of a dictionary of your own
 * builds its search graph.
 *
 * @throws `BAD_INPUT` for a bad board or option, or a rack that is not 1 to 7 tiles.
 */
export function findPlays(board: Board, rack: Tiles, options: FindPlaysOptions = {}): Play[] {
  const { cells, dictionary: boardWords } = stateOf(board);
  const { limit = Infinity, dictionary = boardWords ?? undefined } = requireOptions(options);
  const tiles = Rack.from(rack).tiles.map(tileNumber);
  if (tiles.length === 0) throw new ScrabbleError('BAD_INPUT', 'A rack needs at least one tile.');
  if (limit !== Infinity) requireInteger(limit, 'The limit', 0);
  const tables = tablesOf(dictionaryOrBuiltIn(dictionary));

  if (limit === 0) return [];
  if (limit !== Infinity) return searchBest(tables, cells, tiles, limit).map((index) => found.toPlay(index));
  searchAll(tables, cells, tiles);
  return found.toAllPlays();
}

/**
 * The highest-scoring play for a rack, or `null` if it has none. It is the first that {@link findPlays} lists.
 *
 * @throws `BAD_INPUT` for a bad board or option, or a rack that is not 1 to 7 tiles.
 */
export function bestPlay(board: Board, rack: Tiles, options: DictionaryOptions = {}): Play | null {
  return findPlays(board, rack, { dictionary: requireOptions(options).dictionary, limit: 1 })[0] ?? null;
}
