// Finds the plays of one anchor by walking the graph: from the anchor back to the word's first letter, and then on
// to its last. The walk uses a blank only for a letter that has run out. The other ways to place blanks in the same
// word need no graph, so they are listed once the word is found.
import { CELL_VALUES } from '../board/cells';
import { BINGO_BONUS, RACK_SIZE } from '../tiles/tile-set';
import { ALL_LETTERS, clz32, countBits, END, follow, TURN, type Graph } from '../words/graph';
import { found, leaveOf, POINT, rankOf } from './found';
import {
  crossCheckAt,
  crossFactorAt,
  crossPointsAt,
  endOfTiles,
  FIRST_DOWN_SPOT,
  followTiles,
  LETTER_FACTOR_AT,
  letterAt,
  SPOTS,
  tileAt,
  WORD_FACTOR_AT,
} from './lines';
import { BLANK_TILE, playableBy, TILE_VALUES, tilesOfKind, withoutTile } from './subracks';
import type { Tables } from './tables';

/** Which plays of an anchor are worth walking to. */
export const reach = {
  /** The most tiles to lay before the anchor. */
  before: 0,
  /** For each number of tiles before the anchor, bit `n` is set if `n + 1` tiles may be laid from the anchor on. */
  lengths: new Int32Array(RACK_SIZE),
  /** A bit for each letter that may be laid. */
  letters: ALL_LETTERS,
};

/** The word so far, by spot: a letter, plus NEEDS_BLANK if the rack had run out of it. */
const word = new Uint8Array(SPOTS);
const NEEDS_BLANK = 32;

const walk = { graph: new Int32Array(0) as Graph, rack: 0, anchor: 0, afterAnchor: 0 };

/** Lays a letter from `held`, and returns the tiles still held. */
function lay(spot: number, letter: number, held: number): number {
  let tiles = held & tilesOfKind[letter];
  word[spot] = letter;
  if (tiles === 0) {
    tiles = held & tilesOfKind[BLANK_TILE];
    word[spot] = letter | NEEDS_BLANK;
  }
  return held ^ (tiles & -tiles);
}

export function walkAnchor({ graph, forwardRoot, backwardRoot }: Tables, anchor: number, rack: number): void {
  walk.graph = graph;
  walk.rack = rack;
  walk.anchor = anchor;
  if (tileAt[anchor - 1] !== 0) {
    const start = endOfTiles(anchor, -1);
    const node = followTiles(graph, forwardRoot, start, 1);
    if (node !== 0) goForward(graph, node, start, anchor, rack, reach.lengths[0]);
  } else {
    walk.afterAnchor = endOfTiles(anchor, 1) + 1;
    const node = followTiles(graph, backwardRoot, walk.afterAnchor - 1, -1);
    if (node !== 0)
      goBack(graph, node, anchor, rack, graph[node] & playableBy[rack] & crossCheckAt[anchor] & reach.letters);
  }
}

/** Tries each of `letters` on `spot`, which is the anchor or an open square before it. */
function goBack(graph: Graph, node: number, spot: number, held: number, letters: number): void {
  const edges = graph[node];
  const { anchor, afterAnchor } = walk;
  const lengths = reach.lengths[anchor - spot];
  const furtherLetters = anchor - spot < reach.before ? reach.letters : 0;
  const lettersAfter = lengths > 1 ? crossCheckAt[afterAnchor] : 0;

  for (let rest = letters; rest !== 0; rest &= rest - 1) {
    const bit = rest & -rest;
    const child = graph[node + 1 + countBits(edges & (bit - 1))];
    const childEdges = graph[child];
    const kept = lay(spot, 31 - clz32(bit), held);
    const playable = playableBy[kept];

    if (childEdges & END && lengths & 1) record(spot, afterAnchor, kept);
    if (childEdges & (1 << TURN) && (playable & lettersAfter) !== 0) {
      const turned = graph[child + 1 + countBits(childEdges & ALL_LETTERS)];
      if (graph[turned] & playable & lettersAfter) goForward(graph, turned, spot, afterAnchor, kept, lengths >> 1);
    }
    const further = childEdges & playable & furtherLetters;
    if (further !== 0) goBack(graph, child, spot - 1, kept, further);
  }
}

/** Tries each letter that fits the empty `spot`, in a word that began at `start`. */
function goForward(graph: Graph, node: number, start: number, spot: number, held: number, lengths: number): void {
  const edges = graph[node];
  const letters = edges & playableBy[held] & crossCheckAt[spot] & reach.letters;
  for (let rest = letters; rest !== 0; rest &= rest - 1) {
    const bit = rest & -rest;
    let child = graph[node + 1 + countBits(edges & (bit - 1))];
    let next = spot + 1;
    for (; tileAt[next] !== 0 && child !== 0; next++) child = follow(graph, child, letterAt(next));
    if (child === 0) continue;

    const childEdges = graph[child];
    const kept = lay(spot, 31 - clz32(bit), held);
    if (childEdges & END && lengths & 1) record(start, next, kept);
    if (lengths > 1 && childEdges & playableBy[kept] & crossCheckAt[next]) {
      goForward(graph, child, start, next, kept, lengths >> 1);
    }
  }
}

/** Scores the word from `start` up to `end` as if it had no blanks, and adds its plays. */
function record(start: number, end: number, kept: number): void {
  let points = 0;
  let wordFactor = 1;
  let crossPoints = 0;
  let laid = 0;
  let missingLetters = 0;
  for (let spot = start; spot < end; spot++) {
    if (tileAt[spot] !== 0) {
      points += CELL_VALUES[tileAt[spot]];
      word[spot] = letterAt(spot);
      continue;
    }
    const letter = word[spot] & 31;
    if (word[spot] & NEEDS_BLANK) missingLetters |= 1 << letter;
    points += TILE_VALUES[letter] * LETTER_FACTOR_AT[spot];
    wordFactor *= WORD_FACTOR_AT[spot];
    crossPoints += crossPointsAt[spot] + TILE_VALUES[letter] * crossFactorAt[spot];
    laid++;
  }
  const { anchor } = walk;
  // One tile that makes a word both ways is listed as the across play.
  if (laid === 1 && anchor >= FIRST_DOWN_SPOT && crossFactorAt[anchor] !== 0) return;
  const score = points * wordFactor + crossPoints + (laid === RACK_SIZE ? BINGO_BONUS : 0);

  const hasSpareBlank = (kept & tilesOfKind[BLANK_TILE]) !== 0;
  if (hasSpareBlank || missingLetters !== 0) {
    listBlankPlaces(start, end, score, wordFactor, hasSpareBlank ? ALL_LETTERS : missingLetters);
    return;
  }
  const rank = rankOf(score * POINT + leaveOf[kept], anchor);
  if (rank > found.floor) found.addPlay(found.addWord(word, start, end), 0, kept, score, rank);
}

/** The new tiles of the word in hand that might be blanks: their spots, and what a blank on each would cost. */
const choices = {
  spots: new Int32Array(RACK_SIZE),
  costs: new Int32Array(RACK_SIZE),
  count: 0,
  start: 0,
  end: 0,
  word: -1,
};

function listBlankPlaces(start: number, end: number, score: number, wordFactor: number, letters: number): void {
  let held = walk.rack;
  let count = 0;
  for (let spot = start; spot < end; spot++) {
    if (tileAt[spot] !== 0) continue;
    const letter = word[spot] & 31;
    if (letters & (1 << letter)) {
      choices.spots[count] = spot;
      choices.costs[count++] = TILE_VALUES[letter] * (LETTER_FACTOR_AT[spot] * wordFactor + crossFactorAt[spot]);
    } else held = withoutTile(held, letter);
  }
  choices.count = count;
  choices.start = start;
  choices.end = end;
  choices.word = -1;
  placeBlanks(0, held, score, 0);
}

/** Adds a play for each way to fill the choices from `first` on with the tiles `held`. */
function placeBlanks(first: number, held: number, score: number, blanks: number): void {
  for (let choice = first; choice < choices.count; choice++) {
    const spot = choices.spots[choice];
    const afterBlank = withoutTile(held, BLANK_TILE);
    if (afterBlank !== held) {
      placeBlanks(choice + 1, afterBlank, score - choices.costs[choice], blanks | (1 << (spot - choices.start)));
    }
    const afterLetter = withoutTile(held, word[spot] & 31);
    if (afterLetter === held) return;
    held = afterLetter;
  }
  const rank = rankOf(score * POINT + leaveOf[held], walk.anchor);
  if (rank <= found.floor) return;
  if (choices.word === -1) choices.word = found.addWord(word, choices.start, choices.end);
  found.addPlay(choices.word, blanks, held, score, rank);
}
