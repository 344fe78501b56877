// The graph walk finds every word through one anchor (after Appel and Jacobson, 1988). A word begins with the board
// tiles before the anchor, or with one of the rack's prefixes, and is extended as far as rack and cross-checks allow.
import { BLANK } from '../editions/alphabet';
import { ANY_LETTER, clz32, countBits, ENDS_WORD, follow, type Graph } from '../words/graph';
import type { Anchors } from './anchors';
import type { Lines } from './lines';
import type { PlayLister } from './play-lister';
import { EDGES, KEPT, LAST, LINK, NEEDS_BLANK, PLAYABLE_EDGES, PREFIX_SIZE, type Prefixes } from './prefixes';
import type { RackTables } from './rack-tables';
import { sizeOf } from './subracks';

/** Lists the plays of an anchor. */
export type Walk = (graph: Graph, anchor: number) => void;

/** 1 if any bit is set, else 0. */
const isAny = (bits: number): number => (bits | -bits) >>> 31;

export function createWalk(
  lines: Lines,
  { roomBefore }: Anchors,
  subracks: RackTables,
  prefixes: Prefixes,
  { current, addWord }: PlayLister,
): Walk {
  function from(graph: Graph, anchor: number): void {
    const { tileAt, crossCheckAt, linkAt, endOfTiles } = lines;
    const { playableBy } = subracks;
    current.anchor = anchor;
    if (tileAt[anchor - 1] === 0) {
      const most = Math.min(roomBefore[anchor], sizeOf(subracks.whole) - 1);
      prefixes.listUpTo(graph, most + 1);
      tryPrefixes(graph, anchor, most);
      return;
    }
    current.prefix = 0;
    const start = endOfTiles(anchor, -1);
    const link = linkAt[start];
    const letters = link === 0 ? 0 : graph[link >> 1] & playableBy[subracks.whole] & crossCheckAt[anchor];
    if (letters !== 0) extend(graph, link, letters, start, anchor, subracks.whole);
  }

  // Most prefixes fail, unpredictably. So the two filters below write every prefix to `survivors`, and advance only
  // past those that pass: there is no branch to mispredict. Each returns the length of `survivors` that it has filled.

  /** Keeps the prefixes that end on the anchor, with up to `most` letters before it, and can end or go on there. */
  function filterByAnchor(anchor: number, most: number): number {
    const { tileAt, crossCheckAt } = lines;
    const { list, starts, survivors } = prefixes;
    const meetsTile = tileAt[anchor + 1] !== 0;
    const onAnchor = crossCheckAt[anchor];
    const onNext = crossCheckAt[anchor + 1];
    const field = meetsTile ? EDGES : PLAYABLE_EDGES;
    const mayEnd = meetsTile ? 0 : ENDS_WORD;
    let filled = 0;
    for (let prefix = starts[1], end = starts[most + 2]; prefix < end; prefix += PREFIX_SIZE) {
      const link = list[prefix + LINK];
      survivors[filled] = prefix;
      survivors[filled + 1] = link;
      // The shift ignores NEEDS_BLANK.
      filled += (isAny((list[prefix + field] & onNext) | (link & mayEnd)) & (onAnchor >> list[prefix + LAST])) << 1;
    }
    return filled;
  }

  /** Extends the survivors by the board tile at `offset`, and keeps those that can end or go on after it. */
  function filterByTile(graph: Graph, offset: number, end: number): number {
    const { tileAt, crossCheckAt } = lines;
    const { playableBy } = subracks;
    const { list, survivors } = prefixes;
    const earlier = (crossCheckAt[offset] - 1) | 0;
    const onNext = crossCheckAt[offset + 1];
    const meetsTile = tileAt[offset + 1] === 0 ? 0 : ANY_LETTER;
    let filled = 0;
    for (let at = 0; at < end; at += 2) {
      const prefix = survivors[at];
      const node = survivors[at + 1] >> 1;
      const link = graph[node + 1 + countBits(graph[node] & earlier)];
      const letters = graph[link >> 1] & onNext & (playableBy[list[prefix + KEPT]] | meetsTile);
      survivors[filled] = prefix;
      survivors[filled + 1] = link;
      filled += isAny(letters | (link & ENDS_WORD & ~meetsTile)) << 1;
    }
    return filled;
  }

  /** Tries each prefix that has its last letter on the anchor. */
  function tryPrefixes(graph: Graph, anchor: number, most: number): void {
    const { tileAt, crossCheckAt } = lines;
    const { playableBy } = subracks;
    const { list, starts, survivors } = prefixes;
    let end = filterByAnchor(anchor, most);
    let next = anchor + 1;
    while (tileAt[next] !== 0) end = filterByTile(graph, next++, end);
    const onNext = crossCheckAt[next];
    for (let at = 0, before = 0; at < end; at += 2) {
      const prefix = survivors[at];
      const link = survivors[at + 1];
      const kept = list[prefix + KEPT];
      const letters = graph[link >> 1] & playableBy[kept] & onNext;
      while (prefix >= starts[before + 2]) before++;
      current.prefix = prefix;
      if (link & ENDS_WORD) addWord(anchor - before, next, kept);
      if (letters !== 0) extend(graph, link, letters, anchor - before, next, kept);
    }
  }

  /** Tries each of the `letters` on the empty square at `offset`, in a word that began at `start`. */
  function extend(graph: Graph, link: number, letters: number, start: number, offset: number, held: number): void {
    const { tileAt, lettersAt, crossCheckAt } = lines;
    const { tilesOfKind, playableBy } = subracks;
    const edges = graph[link >> 1];
    let next = offset + 1;
    while (tileAt[next] !== 0) next++;
    const onNext = crossCheckAt[next];
    for (let rest = letters; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      let after = graph[(link >> 1) + 1 + countBits(edges & (bit - 1))];
      for (let tile = offset + 1; tile < next && after !== 0; tile++) after = follow(graph, after, lettersAt[tile]);
      if (after === 0) continue;

      const letter = 31 - clz32(bit);
      const realTiles = held & tilesOfKind[letter];
      const tiles = realTiles === 0 ? held & tilesOfKind[BLANK] : realTiles;
      const kept = held ^ (tiles & -tiles);
      lettersAt[offset] = realTiles === 0 ? letter | NEEDS_BLANK : letter;
      if (after & ENDS_WORD) addWord(start, next, kept);
      const nextLetters = graph[after >> 1] & playableBy[kept] & onNext;
      if (nextLetters !== 0) extend(graph, after, nextLetters, start, next, kept);
    }
  }

  return from;
}
