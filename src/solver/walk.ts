// Finds the words of one anchor (after Appel and Jacobson, 1988): each begins with the tiles before the anchor, or
// with one of the rack's prefixes, and goes on through the graph as far as the rack and the cross-checks allow.
import { BLANK } from '../editions/alphabet';
import { LARGEST_RACK } from '../editions/edition';
import { ANY_LETTER, clz32, countBits, ENDS_WORD, follow, type Graph } from '../words/graph';
import type { Lines } from './lines';
import type { PlayLister } from './play-lister';
import { EDGES, KEPT, LAST, LETTERS, LINK, NEEDS_BLANK, PLAYABLE_EDGES, PREFIX_SIZE, type Prefixes } from './prefixes';
import type { RackTables } from './rack-tables';

/** Which plays of an anchor are worth walking to. */
export interface Reach {
  /** The most tiles to lay before the anchor. */
  before: number;
  /** For each number of tiles before the anchor, bit `n` is set if `n + 1` tiles may be laid from the anchor on. */
  readonly lengths: Int32Array;
  /** A bit for each letter that may be laid. */
  letters: number;
}

export interface Walk {
  readonly reach: Reach;
  /** Lists an anchor's plays that are within `reach`. */
  from(graph: Graph, anchor: number): void;
}

export function createWalk(
  lines: Lines,
  subracks: RackTables,
  prefixes: Prefixes,
  { inHand, addWord }: PlayLister,
): Walk {
  const { tileAt, lettersAt, crossCheckAt, followTiles, endOfTiles } = lines;
  const { tilesOfKind, playableBy } = subracks;
  const reach: Reach = { before: 0, lengths: new Int32Array(LARGEST_RACK), letters: ANY_LETTER };

  function from(graph: Graph, anchor: number): void {
    inHand.anchor = anchor;
    if (tileAt[anchor - 1] === 0) {
      prefixes.listUpTo(graph, reach.before + 1);
      for (let before = 0; before <= reach.before; before++) {
        if (reach.lengths[before] !== 0) tryPrefixes(graph, anchor, before, reach.lengths[before]);
      }
      return;
    }
    inHand.prefix = 0;
    const start = endOfTiles(anchor, -1);
    const link = followTiles(graph, graph[0], start);
    const letters =
      link === 0 ? 0 : graph[link >> 1] & playableBy[subracks.whole] & crossCheckAt[anchor] & reach.letters;
    if (letters !== 0) extend(graph, link, letters, start, anchor, subracks.whole, reach.lengths[0]);
  }

  /** Tries each prefix that has `before` letters before the anchor and its last letter on it. */
  function tryPrefixes(graph: Graph, anchor: number, before: number, lengths: number): void {
    const { list, starts } = prefixes;
    const next = endOfTiles(anchor, 1) + 1;
    const onAnchor = crossCheckAt[anchor];
    const unwanted = ~reach.letters;
    const mayEnd = lengths & ENDS_WORD;
    const onNext = lengths > 1 ? crossCheckAt[next] & ~unwanted : 0;
    const meetsTile = next > anchor + 1;
    const field = meetsTile ? EDGES : PLAYABLE_EDGES;
    const wanted = meetsTile ? 1 << lettersAt[anchor + 1] : onNext;
    const wantedEnd = meetsTile ? 0 : mayEnd;

    for (let prefix = starts[before + 1], end = starts[before + 2]; prefix < end; prefix += PREFIX_SIZE) {
      // Most prefixes fail here, so the tests are folded into one branch. The shift ignores NEEDS_BLANK.
      const goesOn = (list[prefix + field] & wanted) | (list[prefix + LINK] & wantedEnd);
      if ((goesOn & -((onAnchor >> list[prefix + LAST]) & 1)) === 0) continue;
      if (list[prefix + LETTERS] & unwanted) continue;
      const link = meetsTile ? followTiles(graph, list[prefix + LINK], anchor + 1) : list[prefix + LINK];
      if (link === 0) continue;

      const kept = list[prefix + KEPT];
      const letters = onNext & (meetsTile ? graph[link >> 1] & playableBy[kept] : list[prefix + PLAYABLE_EDGES]);
      inHand.prefix = prefix;
      if (link & mayEnd) addWord(anchor - before, next, kept);
      if (letters !== 0) extend(graph, link, letters, anchor - before, next, kept, lengths >> 1);
    }
  }

  /** Tries each of the `letters` on the empty `spot`, in a word that began at `start`. */
  function extend(
    graph: Graph,
    link: number,
    letters: number,
    start: number,
    spot: number,
    held: number,
    lengths: number,
  ): void {
    const edges = graph[link >> 1];
    let next = spot + 1;
    while (tileAt[next] !== 0) next++;
    const onNext = lengths > 1 ? crossCheckAt[next] & reach.letters : 0;
    for (let rest = letters; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      let after = graph[(link >> 1) + 1 + countBits(edges & (bit - 1))];
      for (let tile = spot + 1; tile < next && after !== 0; tile++) after = follow(graph, after, lettersAt[tile]);
      if (after === 0) continue;

      const letter = 31 - clz32(bit);
      const realTiles = held & tilesOfKind[letter];
      const tiles = realTiles === 0 ? held & tilesOfKind[BLANK] : realTiles;
      const kept = held ^ (tiles & -tiles);
      lettersAt[spot] = realTiles === 0 ? letter | NEEDS_BLANK : letter;
      if (after & lengths & ENDS_WORD) addWord(start, next, kept);
      const nextLetters = onNext === 0 ? 0 : graph[after >> 1] & playableBy[kept] & onNext;
      if (nextLetters !== 0) extend(graph, after, nextLetters, start, next, kept, lengths >> 1);
    }
  }

  return { reach, from };
}
