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
import type { WordSet } from '../words/word-set';
import { Found } from './found';
import type { FoundPlay } from './found-play';
import { createLines } from './lines';
import { createOffers } from './offers';
import { createPlayLister } from './play-lister';
import { createPrefixes } from './prefixes';
import { RackTables } from './rack-tables';
import { createSpanFiller } from './span-filler';
import { createSpans } from './spans';
import { tablesOf, type Tables } from './tables';
import { createWalk } from './walk';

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
  readonly #offers = createOffers(this.#subracks);
  readonly #filler = createSpanFiller(this.#lines, this.#subracks, this.#offers, this.#lister, this.#found);
  readonly #spans = createSpans(this.#lines, this.#subracks, this.#offers, this.#found, this.#filler.fill);

  /** Every play, the highest score first. */
  allPlays({ edition, words }: Equipment, cells: Cells, rack: Rack): Play[] {
    const tables = tablesOf(words);
    this.#walkAnchors(tables, this.#begin(edition, tables, cells, rack, Infinity));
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
    this.#found.reset(limit);
    return this.#lines.read(edition, tables, cells, subracks.playableBy[subracks.whole], subracks.letters);
  }

  #walkAnchors({ graph }: Tables, count: number): void {
    this.#prefixes.reset(graph);
    for (let index = 0; index < count; index++) this.#walk(graph, this.#lines.anchors[index]);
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
    const anagrams = tables.anagrams();
    if (!anagrams) return this.#walkAnchors(tables, count);
    this.#offers.list(rack, anagrams.shelves);
    this.#filler.use(anagrams, -1 >>> -edition.alphabet.letters.length);
    this.#spans.search(count);
  }
}

/** This thread's generator. */
export const moveGenerator = lazy(() => new MoveGenerator());
