// The forms in which a caller can give a move.
import type { Edition } from '../editions/edition';
import type { Rack } from '../tiles/rack';
import type { Cells } from './cells';
import type { Coordinates } from './coordinates';
import { readDropped, type DroppedTile } from './dropped';
import { requireMove, type Move, type Placement } from './move';
import { readMove } from './notation';

/** A play as text such as `'8H QUOTA'`, as a placement, or as the tiles that were dropped on the board. */
export type PlayInput = Placement | string | readonly DroppedTile[];

/** A play in any of its forms, an exchange or a pass. Text is whatever a player can type, such as `'exchange UUV'`. */
export type MoveInput = Move | PlayInput;

/** A method's arguments, which are either a move and options, or a word, row, column, direction and options. */
export function moveAndOptions<Options extends object>(given: readonly unknown[]): [unknown, Partial<Options>] {
  const [word, row, column, direction] = given;
  const isSpread = (typeof row === 'number' && typeof column === 'number') || direction !== undefined;
  const [options = {}] = given.slice(isSpread ? 4 : 1);
  return [isSpread ? { word, row, column, direction } : given[0], options as Options];
}

/** A well-formed move, which may still be illegal. The mover's `rack` settles whether a typed LL is one tile or two. */
export function moveFrom(edition: Edition, cells: Cells, given: unknown, rack?: Rack, coordinates?: Coordinates): Move {
  if (Array.isArray(given)) return readDropped(edition, cells, given);
  return typeof given === 'string'
    ? readMove(edition.alphabet, given, { rack, coordinates })
    : requireMove(edition.alphabet, given);
}
