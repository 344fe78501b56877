// The move finder. Its parts share buffers, which each search overwrites, so none leaves this folder: every method
// here returns values of its own. A search runs to its end before the next begins, so one generator can serve everyone.
//
// There are two ways to search. The walk goes through the word graph from every anchor, and finds all plays. A search
// for the best few takes the board span by span, and looks words up among the anagrams, once those are built.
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
import { createAnchors } from './anchors';
import type { BarePlay } from './bare-play';
import { PlayBuffer } from './play-buffer';
import type { FoundPlay } from './found-play';
import { createLines } from './lines';
import { createOffers } from './offers';
import { createPlayLister, type TileCost } from './play-lister';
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

export type { TileCost };

/** What counts for a play besides its score, in parts of a POINT. */
export interface Valuation {
  /** The worth of keeping each subrack. */
  readonly leaves: readonly number[];
  /** It is called during the search, so it must not start another. */
  readonly costOf?: TileCost;
}

/** Every rack that it is given must be sorted. */
export class MoveGenerator {
  #edition?: Edition;
  readonly #lines = createLines();
  readonly #anchors = createAnchors(this.#lines);
  readonly #subracks = new RackTables();
  readonly #found = new PlayBuffer();
  readonly #prefixes = createPrefixes(this.#subracks);
  readonly #lister = createPlayLister(this.#lines, this.#subracks, this.#prefixes, this.#found);
  readonly #walk = createWalk(this.#lines, this.#anchors, this.#subracks, this.#prefixes, this.#lister);
  readonly #offers = createOffers(this.#subracks);
  readonly #filler = createSpanFiller(
    this.#lines,
    this.#subracks,
    this.#offers,
    this.#lister,
    this.#walk,
    this.#found.floor,
  );
  readonly #spans = createSpans(
    this.#lines,
    this.#anchors,
    this.#subracks,
    this.#offers,
    this.#found.floor,
    this.#filler,
  );

  /** Every play, the highest score first. */
  allPlays(equipment: Equipment, cells: Cells, rack: Rack): Play[] {
    const tables = this.#begin(equipment, rack, Infinity);
    this.#lines.read(tables, cells, this.#subracks.playable);
    this.#walkAnchors(equipment, tables);
    return this.#found.toAllPlays();
  }

  /** The first `limit` of those. */
  topPlays(equipment: Equipment, cells: Cells, rack: Rack, limit: number): Play[] {
    const tables = this.#begin(equipment, rack, limit);
    this.#lines.read(tables, cells, this.#subracks.playable);
    this.#searchBest(equipment, tables, rack);
    return this.#found.toBestPlays();
  }

  // The analysis goes from one board to a similar one, so the next two only update what they know of the last.

  /** The `limit` plays with the most equity. */
  bestPlays(equipment: Equipment, cells: Cells, rack: Rack, limit: number, valuation: Valuation): FoundPlay[] {
    const tables = this.#begin(equipment, rack, limit, valuation);
    this.#lines.update(tables, cells, ANY_LETTER);
    this.#searchBest(equipment, tables, rack);
    return this.#found.toFoundPlays(rack);
  }

  /** Every play of the `held` part of a rack, in no order. `letters` has a bit for each that anyone can still play. */
  barePlays(equipment: Equipment, cells: Cells, rack: Rack, held: number, letters: number): BarePlay[] {
    const tables = this.#begin(equipment, rack, Infinity, undefined, held);
    this.#lines.update(tables, cells, letters);
    this.#walkAnchors(equipment, tables);
    return this.#found.toBarePlays(equipment.edition, this.#lines.tileAt, held);
  }

  #begin({ edition, words }: Equipment, rack: Rack, limit: number, valuation?: Valuation, held?: number): Tables {
    if (edition !== this.#edition) for (const part of [this.#lines, this.#subracks, this.#found]) part.use(edition);
    this.#edition = edition;
    this.#subracks.read(rack, valuation?.leaves, held);
    this.#lister.inHand.costOf = valuation?.costOf;
    this.#lister.inHand.shortest = 0;
    this.#found.reset(limit);
    const tables = tablesOf(words);
    this.#prefixes.reset(tables.graph);
    return tables;
  }

  #walkAnchors({ edition }: Equipment, { graph }: Tables): void {
    const count = this.#anchors.list(edition, graph, this.#subracks.playable);
    for (let index = 0; index < count; index++) this.#walk(graph, this.#anchors.anchors[index]);
  }

  #searchBest(equipment: Equipment, tables: Tables, rack: Rack): void {
    const { edition } = equipment;
    const anagrams = tables.anagrams();
    if (!anagrams) return this.#walkAnchors(equipment, tables);
    this.#offers.list(rack, anagrams.shelves);
    this.#filler.use(tables.graph, anagrams, edition.alphabet.letters.length);
    this.#spans.search(this.#anchors.list(edition, tables.graph, this.#subracks.playable));
  }
}

/** This thread's generator. */
export const moveGenerator = lazy(() => new MoveGenerator());
