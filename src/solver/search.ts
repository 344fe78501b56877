// The move finder's two searches. Both leave their plays in `found`, until the next search.
//
// The modules of this folder share preallocated arrays so that a search allocates nothing. That is safe because a
// search runs to its end without calling out.
import type { Cells } from '../board/cells';
import { ALL_LETTERS } from '../words/graph';
import { boundAnchor, prepareBounds } from './bounds';
import { anchorOf, found, leaveOf } from './found';
import { anchors, readLines, roomBefore, SPOTS } from './lines';
import { resetPrefixes } from './prefixes';
import { playableBy, readRack } from './subracks';
import type { Tables } from './tables';
import { reach, walkAnchor } from './walk';

/** Sets `leaveOf` for every subrack of `whole`, which stands for the tiles in `rackTiles`. */
export type LeaveValuer = (whole: number) => void;

/** Finds every play. */
export function searchAll(tables: Tables, cells: Cells, tiles: ArrayLike<number>): void {
  const rack = readRack(tiles);
  const count = readLines(tables, cells, playableBy[rack]);
  resetPrefixes(tables.graph, rack);
  leaveOf.fill(0);
  found.reset(Infinity);
  reach.lengths.fill(ALL_LETTERS);
  reach.letters = ALL_LETTERS;
  for (let index = 0; index < count; index++) {
    reach.before = Math.min(roomBefore[anchors[index]], tiles.length - 1);
    walkAnchor(tables.graph, anchors[index], rack);
  }
}

const bounds = new Int32Array(SPOTS);

/** Finds the `limit` best plays, by score or by score plus leave, and returns their indices in `found`. */
export function searchBest(
  tables: Tables,
  cells: Cells,
  tiles: ArrayLike<number>,
  limit: number,
  valueLeaves?: LeaveValuer,
): number[] {
  const rack = readRack(tiles);
  let count = readLines(tables, cells, playableBy[rack]);
  resetPrefixes(tables.graph, rack);
  if (valueLeaves) valueLeaves(rack);
  else leaveOf.fill(0);
  found.reset(limit);
  prepareBounds(tables.filter, rack);
  for (let index = 0; index < count; index++) bounds[index] = boundAnchor(anchors[index], false);

  // The most promising anchor goes next, until none can beat what has been found.
  while (count > 0) {
    let top = 0;
    for (let index = 1; index < count; index++) if (bounds[index] > bounds[top]) top = index;
    if (bounds[top] <= found.floor) break;
    const anchor = anchorOf(bounds[top]);
    bounds[top] = bounds[--count];
    boundAnchor(anchor, true);
    if (reach.letters !== 0) walkAnchor(tables.graph, anchor, rack);
  }
  return found.ranked();
}
