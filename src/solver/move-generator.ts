// The move finder. Its parts share buffers that each search overwrites, so every method here returns fresh values.
// Searches are synchronous and never nested, so one generator serves a whole thread.
//
// There are two searches. The graph walk (walk.ts) goes through the word graph from every anchor, and finds all plays.
// The search for the best few (spans.ts) tries the most promising squares first, and looks words up by their anagrams.
//
// The hot parts are closures over buffers large enough for any edition. While there is only one of each, V8 compiles
// those buffers in as constants, which is about a quarter quicker than reading them from fields. A function with a loop
// must take its buffers into locals first, because inside a loop V8 finds out too late that an outer name is constant.
import type { Cells } from '../board/cells';
import type { Play } from '../board/move';
import type { Edition } from '../editions/edition';
import { lazy } from '../support/cache';
import type { Rack } from '../tiles/rack';
import { ANY_LETTER } from '../words/graph';
import type { WordSet } from '../words/word-set';
import type { AnagramIndex } from './anagrams';
import { createAnchors } from './anchors';
import type { BarePlay } from './bare-play';
import { PlayBuffer } from './play-buffer';
import type { FoundPlay } from './found-play';
import { createLines } from './lines';
import { createSortedSubracks } from './sorted-subracks';
import { createPlayLister, type TileCost } from './play-lister';
import { createPrefixes } from './prefixes';
import { RackTables } from './rack-tables';
import { createSpanFiller } from './span-filler';
import { createSpanSearch } from './spans';
import { wordTablesOf, type WordTables } from './word-tables';
import { createWalk } from './walk';

export interface SearchContext {
  readonly edition: Edition;
  readonly words: WordSet;
}

export type { TileCost };

/** What is added to a play's score to give its equity, in the units of POINT. */
export interface Valuation {
  /** The value of keeping each subrack. */
  readonly leaves: readonly number[];
  /** It is called during the search, so it must not start another. */
  readonly costOf?: TileCost;
}

/** Every rack passed to it must be sorted. */
class MoveGenerator {
  #edition?: Edition;
  readonly #lines = createLines();
  readonly #anchors = createAnchors(this.#lines);
  readonly #rack = new RackTables();
  readonly #buffer = new PlayBuffer();
  readonly #prefixes = createPrefixes(this.#rack);
  readonly #lister = createPlayLister(this.#lines, this.#rack, this.#prefixes, this.#buffer);
  readonly #walk = createWalk(this.#lines, this.#anchors, this.#rack, this.#prefixes, this.#lister);
  readonly #sorted = createSortedSubracks(this.#rack);
  readonly #cutoff = this.#buffer.cutoff;
  readonly #filler = createSpanFiller(this.#lines, this.#rack, this.#sorted, this.#lister, this.#walk, this.#cutoff);
  readonly #spans = createSpanSearch(this.#lines, this.#anchors, this.#rack, this.#sorted, this.#cutoff, this.#filler);

  /** Every play, the highest score first. */
  allPlays(context: SearchContext, cells: Cells, rack: Rack): Play[] {
    const tables = this.#begin(context, rack, Infinity);
    this.#lines.read(tables, cells, this.#rack.playable);
    this.#walkAnchors(context, tables);
    return this.#buffer.toAllPlays();
  }

  /** The first `limit` plays that `allPlays` would give. */
  topPlays(context: SearchContext, cells: Cells, rack: Rack, limit: number): Play[] {
    const tables = this.#begin(context, rack, limit);
    const anagrams = tables.anagrams();
    this.#lines.read(tables, cells, this.#rack.playable, anagrams);
    this.#searchBest(context, tables, anagrams, rack);
    return this.#buffer.toBestPlays();
  }

  // The analysis searches one similar board after another, so the next two methods update the last board's tables.

  /** The `limit` plays with the most equity. */
  bestPlays(context: SearchContext, cells: Cells, rack: Rack, limit: number, valuation: Valuation): FoundPlay[] {
    const tables = this.#begin(context, rack, limit, valuation);
    const anagrams = tables.anagrams();
    this.#lines.update(tables, cells, ANY_LETTER, anagrams);
    this.#searchBest(context, tables, anagrams, rack);
    return this.#buffer.toFoundPlays(rack);
  }

  /**
   * Every play of the `held` part of a rack along those masks of `rows` and `columns`, line by line. `letters` is a mask
   * of those that either player holds.
   */
  barePlays(
    context: SearchContext,
    cells: Cells,
    rack: Rack,
    held: number,
    letters: number,
    rows = -1,
    columns = -1,
  ): BarePlay[] {
    const tables = this.#begin(context, rack, Infinity, undefined, held);
    this.#lines.update(tables, cells, letters);
    this.#walkAnchors(context, tables, rows, columns);
    return this.#buffer.toBarePlays(context.edition, this.#lines.tileAt, held);
  }

  #begin(
    { edition, words }: SearchContext,
    rack: Rack,
    limit: number,
    valuation?: Valuation,
    held?: number,
  ): WordTables {
    if (edition !== this.#edition) for (const part of [this.#lines, this.#rack, this.#buffer]) part.use(edition);
    this.#edition = edition;
    this.#rack.read(rack, valuation?.leaves, held);
    this.#lister.current.costOf = valuation?.costOf;
    this.#lister.current.shortest = 0;
    this.#buffer.reset(limit);
    const tables = wordTablesOf(words);
    this.#prefixes.reset(tables.graph);
    return tables;
  }

  #walkAnchors({ edition }: SearchContext, { graph }: WordTables, rows?: number, columns?: number): void {
    const count = this.#anchors.list(edition, graph, this.#rack.playable, rows, columns);
    for (let index = 0; index < count; index++) this.#walk(graph, this.#anchors.anchors[index]);
  }

  #searchBest(context: SearchContext, tables: WordTables, anagrams: AnagramIndex | null, rack: Rack): void {
    const { edition } = context;
    if (!anagrams) return this.#walkAnchors(context, tables);
    this.#sorted.list(rack, anagrams.byLength);
    this.#filler.use(tables.graph, anagrams, edition.alphabet.letters.length);
    this.#spans(this.#anchors.list(edition, tables.graph, this.#rack.playable));
  }
}

/** This thread's generator. */
export const moveGenerator = lazy(() => new MoveGenerator());

/** For a caller who has less time in all than indexing the words would take. */
export function postponeIndexing({ words }: SearchContext): void {
  wordTablesOf(words).postponeAnagrams();
}
