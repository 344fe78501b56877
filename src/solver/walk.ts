// Finds the words of one anchor (after Appel and Jacobson, 1988): each begins with the tiles before the anchor, or
// with one of the rack's prefixes, and goes on through the graph as far as the rack and the cross-checks allow.
import { RACK_SIZE } from '../tiles/tile-set';
import { ALL_LETTERS, clz32, countBits, END, follow, type Graph } from '../words/graph';
import { crossCheckAt, endOfTiles, followTiles, lettersAt, tileAt } from './lines';
import {
  EDGES,
  KEPT,
  LAST,
  LETTERS,
  listPrefixes,
  NEEDS_BLANK,
  NODE,
  PLAYABLE_EDGES,
  PREFIX_SIZE,
  prefixes,
} from './prefixes';
import { inHand, record } from './play-lister';
import { BLANK_TILE, playableBy, tilesOfKind } from './subracks';

/** Which plays of an anchor are worth walking to. */
export const reach = {
  /** The most tiles to lay before the anchor. */
  before: 0,
  /** For each number of tiles before the anchor, bit `n` is set if `n + 1` tiles may be laid from the anchor on. */
  lengths: new Int32Array(RACK_SIZE),
  /** A bit for each letter that may be laid. */
  letters: ALL_LETTERS,
};

export function walkAnchor(graph: Graph, anchor: number, rack: number): void {
  inHand.rack = rack;
  inHand.anchor = anchor;
  if (tileAt[anchor - 1] === 0) {
    listPrefixes(graph, reach.before + 1);
    for (let before = 0; before <= reach.before; before++) {
      if (reach.lengths[before] !== 0) tryPrefixes(graph, anchor, before, reach.lengths[before]);
    }
    return;
  }
  inHand.prefix = 0;
  const start = endOfTiles(anchor, -1);
  const node = followTiles(graph, graph[0], start);
  if (node !== 0) extend(graph, node, start, anchor, rack, reach.lengths[0]);
}

/** Tries each prefix that has `before` letters before the anchor and its last letter on it. */
function tryPrefixes(graph: Graph, anchor: number, before: number, lengths: number): void {
  const { list, starts } = prefixes;
  const next = endOfTiles(anchor, 1) + 1;
  const onAnchor = crossCheckAt[anchor];
  const unwanted = ~reach.letters;
  const afterTiles = (lengths & 1 ? END : 0) | (lengths > 1 ? crossCheckAt[next] & reach.letters : 0);
  const meetsTile = next > anchor + 1;
  const field = meetsTile ? EDGES : PLAYABLE_EDGES;
  const wanted = meetsTile ? 1 << lettersAt[anchor + 1] : afterTiles;

  for (let prefix = starts[before + 1], end = starts[before + 2]; prefix < end; prefix += PREFIX_SIZE) {
    // Most prefixes fail here, so both tests are folded into one branch. The shift ignores NEEDS_BLANK.
    if ((list[prefix + field] & wanted & -((onAnchor >> list[prefix + LAST]) & 1)) === 0) continue;
    if (list[prefix + LETTERS] & unwanted) continue;
    const node = followTiles(graph, list[prefix + NODE], anchor + 1);
    if (node === 0) continue;

    const kept = list[prefix + KEPT];
    const ways = graph[node] & afterTiles;
    inHand.prefix = prefix;
    if (ways & END) record(anchor - before, next, kept);
    if (ways & playableBy[kept]) extend(graph, node, anchor - before, next, kept, lengths >> 1);
  }
}

/** Tries each letter that fits the empty `spot`, in a word that began at `start`. */
function extend(graph: Graph, node: number, start: number, spot: number, held: number, lengths: number): void {
  const edges = graph[node];
  const letters = edges & playableBy[held] & crossCheckAt[spot] & reach.letters;
  for (let rest = letters; rest !== 0; rest &= rest - 1) {
    const bit = rest & -rest;
    let child = graph[node + 1 + countBits(edges & (bit - 1))];
    let next = spot + 1;
    for (; tileAt[next] !== 0 && child !== 0; next++) child = follow(graph, child, lettersAt[next]);
    if (child === 0) continue;

    const letter = 31 - clz32(bit);
    const realTiles = held & tilesOfKind[letter];
    const tiles = realTiles === 0 ? held & tilesOfKind[BLANK_TILE] : realTiles;
    const kept = held ^ (tiles & -tiles);
    lettersAt[spot] = realTiles === 0 ? letter | NEEDS_BLANK : letter;
    if (graph[child] & END && lengths & 1) record(start, next, kept);
    if (lengths > 1 && graph[child] & playableBy[kept] & crossCheckAt[next]) {
      extend(graph, child, start, next, kept, lengths >> 1);
    }
  }
}
