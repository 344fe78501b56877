// A puzzle's address has its word list and its position, and no answer: whoever opens it works that out again.
import { PUZZLE_TEXT } from '../../../../messages/page/puzzle';
import { attempt } from '../../../client/local/storage';
import type { ListId } from '../../../worker/lists';
import type { PosedPuzzle } from '../../../worker/training/puzzles';

const BUILT_IN = 'built-in';

export function routeOf({ puzzle, position }: PosedPuzzle): string[] {
  const parts = puzzle.position.split('/').map((part) => encodeURIComponent(part).replaceAll('%20', '+'));
  return ['puzzle', 'at', position.list || BUILT_IN, ...parts];
}

/** Reads what follows `at`. */
export function sharedIn([list = '', ...parts]: readonly string[]): [position: string, list: ListId] {
  const position = attempt(() => decodeURIComponent(parts.join('/').replaceAll('+', ' ')));
  if (!position || !/^[\w-]{1,100}$/.test(list)) throw new Error(PUZZLE_TEXT.badAddress);
  return [position, list === BUILT_IN ? '' : list];
}
