import type { Board } from '../board/board';
import { stateOf } from '../board/board-state';
import type { Play } from '../board/move';
import { byNumber } from '../editions/alphabet';
import { SOLVER } from '../messages/analysis';
import { requireInteger, requireOptions, type Tiles } from '../support/arguments';
import { ScrabbleError } from '../support/errors';
import { requireRack } from '../tiles/rack';
import { wordsFor, type DictionaryOptions } from '../words/dictionary-option';
import { moveGenerator } from './move-generator';

/** Options of {@link findPlays}. The default dictionary is the board's, or else the built-in list. */
export interface FindPlaysOptions extends DictionaryOptions {
  /** Find only this many of the best plays, which is much quicker than finding all. */
  limit?: number;
}

/**
 * Every legal play for a rack, once each, with the highest score first. The first use of a dictionary of your own
 * builds its search graph.
 *
 * @throws `BAD_INPUT` for a bad board or option, or a rack that is empty or too large.
 */
export function findPlays(board: Board, rack: Tiles, options: FindPlaysOptions = {}): Play[] {
  const { edition, cells, words } = stateOf(board);
  const { limit = Infinity, dictionary } = requireOptions(options);
  const tiles = requireRack(edition, rack).toSorted(byNumber);
  if (tiles.length === 0) throw new ScrabbleError('BAD_INPUT', SOLVER.emptyRack);
  if (limit !== Infinity) requireInteger(limit, 'The limit', 0);
  const context = { edition, words: (dictionary === undefined && words) || wordsFor(edition, dictionary) };

  if (limit === 0) return [];
  return limit === Infinity
    ? moveGenerator().allPlays(context, cells, tiles)
    : moveGenerator().topPlays(context, cells, tiles, limit);
}

/**
 * The highest-scoring play for a rack, or `null` if it has none. It is the first that {@link findPlays} lists.
 *
 * @throws `BAD_INPUT` for a bad board or option, or a rack that is empty or too large.
 */
export function bestPlay(board: Board, rack: Tiles, options: DictionaryOptions = {}): Play | null {
  return findPlays(board, rack, { dictionary: requireOptions(options).dictionary, limit: 1 })[0] ?? null;
}
