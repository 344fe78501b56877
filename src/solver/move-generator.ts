// The move finder. Its parts share buffers, which each search overwrites, so none leaves this folder: every method
// here returns values of its own. A search runs to its end without calling out, so one generator can serve everyone.
//
// The hot parts are closures over buffers with room for any edition. While there is only one of each, V8 compiles
// those buffers in as constants, which is about a quarter quicker than reading them from fields.
import type { Cells } from '../board/cells';
import type { Play } from '../board/move';
import type { Edition } from '../editions/edition';
import { lazy } from '../support/cache';
import type { Rack } from '../tiles/rack';
import { ANY_LETTER } from '../words/graph';
import type { WordSet } from '../words/word-set';
import { createBounds } from './bounds';
import { Found } from './found';
import type { FoundPlay } from './found-play';
import { createLines } from './lines';
import { createPlayLister } from './play-lister';
import { createPrefixes } from './prefixes';
import { anchorOf, equityToOutrank, rankOf } from './rank';
import { RackTables } from './rack-tables';
import { tablesOf, type Tables } from './tables';
import { createWalk } from './walk';

/** The bits of `Reach.lengths` for every length. */
const ANY_LENGTH = 0xffff;

/** The tiles, board and words that a search plays with. */
export interface Equipment {
  readonly edition: Edition;
  readonly words: WordSet;
}

/** Every rack that it is given must be sorted. */
export class MoveGenerator {
  #edition?: Edition;
  readonly #lines = createLines();
  readonly #subracks = new RackTables();
  readonly #found = new Found();
  readonly #prefixes = createPrefixes(this.#subracks);
  readonly #lister = createPlayLister(this.#lines, this.#subracks, this.#prefixes, this.#found);
  readonly #walk = createWalk(this.#lines, this.#subracks, this.#prefixes, this.#lister);
  readonly #bounds = createBounds(this.#lines, this.#subracks);
  readonly #anchorRanks = new Float64Array(this.#lines.anchors.length);

  /** Every play, the highest score first. */
  allPlays({ edition, words }: Equipment, cells: Cells, rack: Rack): Play[] {
    const tables = tablesOf(words);
    const count = this.#begin(edition, tables, cells, rack, Infinity);
    const { anchors, roomBefore } = this.#lines;
    const { reach, from } = this.#walk;
    reach.lengths.fill(ANY_LENGTH);
    reach.letters = ANY_LETTER;
    for (let index = 0; index < count; index++) {
      reach.before = Math.min(roomBefore[anchors[index]], rack.length - 1);
      from(tables.graph, anchors[index]);
    }
    return this.#found.toAllPlays();
  }

  /** The first `limit` of those. */
  topPlays(equipment: Equipment, cells: Cells, rack: Rack, limit: number): Play[] {
    this.#searchBest(equipment, cells, rack, limit);
    return this.#found.toBestPlays();
  }

  /** The `limit` plays with the most equity. `leaves` has the worth of keeping each subrack, in parts of a POINT. */
  bestPlays(equipment: Equipment, cells: Cells, rack: Rack, limit: number, leaves: readonly number[]): FoundPlay[] {
    this.#searchBest(equipment, cells, rack, limit, leaves);
    return this.#found.toFoundPlays(rack, leaves);
  }

  /** Returns the number of anchors. */
  #begin(
    edition: Edition,
    tables: Tables,
    cells: Cells,
    rack: Rack,
    limit: number,
    leaves?: readonly number[],
  ): number {
    const subracks = this.#subracks;
    if (edition !== this.#edition) for (const part of [this.#lines, subracks, this.#found]) part.use(edition);
    this.#edition = edition;
    subracks.read(rack, leaves);
    this.#prefixes.reset(tables.graph);
    this.#found.reset(limit);
    return this.#lines.read(edition, tables, cells, subracks.playableBy[subracks.whole]);
  }

  #searchBest(
    { edition, words }: Equipment,
    cells: Cells,
    rack: Rack,
    limit: number,
    leaves?: readonly number[],
  ): void {
    const tables = tablesOf(words);
    const count = this.#begin(edition, tables, cells, rack, limit, leaves);
    const { anchors } = this.#lines;
    const { reach, from } = this.#walk;
    const { prepare, mostEquityAt, narrow } = this.#bounds;
    const found = this.#found;
    this.#subracks.list(rack);
    prepare(edition, tables.filter());
    const ranks = this.#anchorRanks.subarray(0, count);
    for (let index = 0; index < count; index++) ranks[index] = rankOf(mostEquityAt(anchors[index]), anchors[index]);
    ranks.sort();

    // The most promising anchor goes next, until none can beat what has been found.
    for (let index = count - 1; index >= 0 && ranks[index] > found.floor; index--) {
      const anchor = anchorOf(ranks[index]);
      narrow(reach, anchor, equityToOutrank(found.floor, anchor));
      if (reach.letters !== 0) from(tables.graph, anchor);
    }
  }
}

/** This thread's generator. */
export const moveGenerator = lazy(() => new MoveGenerator());
