// The board as the search sees it: 15 rows and then 15 columns, laid end to end with a wall between them, so that one
// piece of code searches both directions. A "spot" is an index into that strip, and each square has two.
//
// An anchor is an empty square beside a tile; every play covers one. A cross-check is the set of letters that an
// empty square can take without spoiling the word that crosses it.
import { BLANK_BIT, CELL_VALUES, type Cells } from '../board/cells';
import { BOARD_SIZE, CENTER, LETTER_FACTORS, WORD_FACTORS } from '../board/layout';
import { ALL_LETTERS, END, follow, lowestBit, type Graph } from '../words/graph';
import type { Tables } from './tables';

const STRIDE = BOARD_SIZE + 1;
const LINES = 2 * BOARD_SIZE;
export const SPOTS = (LINES + 2) * STRIDE;
const WHOLE_LINE = (1 << BOARD_SIZE) - 1;
/** Spots from here on belong to columns. */
export const FIRST_DOWN_SPOT = spotAt(BOARD_SIZE, 0);

function spotAt(line: number, place: number): number {
  return (line + 1) * STRIDE + place;
}

/** The square of each spot, or -1 for a wall. */
export const SQUARE_AT = new Int16Array(SPOTS).fill(-1);
for (let line = 0; line < BOARD_SIZE; line++) {
  for (let place = 0; place < BOARD_SIZE; place++) {
    SQUARE_AT[spotAt(line, place)] = line * BOARD_SIZE + place;
    SQUARE_AT[spotAt(BOARD_SIZE + line, place)] = place * BOARD_SIZE + line;
  }
}
export const LETTER_FACTOR_AT = Uint8Array.from(SQUARE_AT, (square) => LETTER_FACTORS[square]);
export const WORD_FACTOR_AT = Uint8Array.from(SQUARE_AT, (square) => WORD_FACTORS[square]);
const OPEN_CROSS_CHECKS = Int32Array.from(SQUARE_AT, (square) => (square === -1 ? 0 : ALL_LETTERS));

/** The cell at each spot. */
export const tileAt = new Uint8Array(SPOTS);
/** The letter at each spot. The walk writes its own letters into the gaps. */
export const lettersAt = new Uint8Array(SPOTS);
/** The premiums still in force. Under a tile both are 1, but a blank's letter counts 0 times. */
export const letterFactorAt = new Uint8Array(SPOTS);
export const wordFactorAt = new Uint8Array(SPOTS);
/** A bit for each letter that may be laid on a spot; none for a wall. */
export const crossCheckAt = new Int32Array(SPOTS);
/** How many times a tile laid here counts in its cross-word; 0 if there is none. */
export const crossFactorAt = new Uint8Array(SPOTS);
/** What the cross-word's other tiles score. */
export const crossPointsAt = new Int16Array(SPOTS);
/** The anchors that the rack can use, in order. */
export const anchors = new Int16Array(SPOTS);
/** For an anchor, how many squares before it a play may fill. Plays that reach an earlier anchor belong to that one. */
export const roomBefore = new Uint8Array(SPOTS);

/** A bit for each filled place of each line. */
const filledIn = new Int32Array(LINES);

/** The node after the run of tiles that starts at `spot`, or 0 if no word goes on that way. */
export function followTiles(graph: Graph, node: number, spot: number): number {
  for (; tileAt[spot] !== 0 && node !== 0; spot++) node = follow(graph, node, lettersAt[spot]);
  return node;
}

/** The last filled spot on the way from `spot` in steps of `step`; `spot` itself if the next is empty. */
export function endOfTiles(spot: number, step: number): number {
  while (tileAt[spot + step] !== 0) spot += step;
  return spot;
}

/** Those of the `playable` letters that make a word with the tiles from `first` to `last`, when laid in the gap. */
function lettersForGap(tables: Tables, first: number, gap: number, last: number, playable: number): number {
  if (last === first + 1) {
    return playable & (first < gap ? tables.hooksAfter[lettersAt[first]] : tables.hooksBefore[lettersAt[last]]);
  }
  const { graph } = tables;
  const node = followTiles(graph, graph[0], first);
  let letters = 0;
  for (let rest = node === 0 ? 0 : graph[node] & playable; rest !== 0; rest &= rest - 1) {
    const end = followTiles(graph, follow(graph, node, lowestBit(rest)), gap + 1);
    if (end !== 0 && graph[end] & END) letters |= rest & -rest;
  }
  return letters;
}

/** Works out a spot's cross-check from `twin`, the same square in the line that crosses it. */
function crossCheck(tables: Tables, spot: number, twin: number, playable: number): void {
  const first = endOfTiles(twin, -1);
  const last = endOfTiles(twin, 1);
  let points = 0;
  for (let other = first; other <= last; other++) points += CELL_VALUES[tileAt[other]];

  crossCheckAt[spot] = lettersForGap(tables, first, twin, last, playable);
  crossFactorAt[spot] = LETTER_FACTOR_AT[spot] * WORD_FACTOR_AT[spot];
  crossPointsAt[spot] = points * WORD_FACTOR_AT[spot];
}

function putTile(spot: number, cell: number): void {
  tileAt[spot] = cell;
  lettersAt[spot] = (cell & 31) - 1;
  letterFactorAt[spot] = cell & BLANK_BIT ? 0 : 1;
  wordFactorAt[spot] = 1;
}

function copyTiles(cells: Cells): boolean {
  tileAt.fill(0);
  filledIn.fill(0);
  letterFactorAt.set(LETTER_FACTOR_AT);
  wordFactorAt.set(WORD_FACTOR_AT);
  let isEmpty = true;
  for (let row = 0, square = 0; row < BOARD_SIZE; row++) {
    for (let column = 0; column < BOARD_SIZE; column++, square++) {
      if (cells[square] === 0) continue;
      putTile(spotAt(row, column), cells[square]);
      putTile(spotAt(BOARD_SIZE + column, row), cells[square]);
      filledIn[row] |= 1 << column;
      filledIn[BOARD_SIZE + column] |= 1 << row;
      isEmpty = false;
    }
  }
  return isEmpty;
}

/** Fills this module's arrays for a board and the letters that a rack can play. Returns the number of anchors. */
export function readLines(tables: Tables, cells: Cells, playable: number): number {
  const isEmpty = copyTiles(cells);
  crossCheckAt.set(OPEN_CROSS_CHECKS);
  crossFactorAt.fill(0);
  crossPointsAt.fill(0);

  let count = 0;
  for (let line = 0; line < LINES; line++) {
    const index = line < BOARD_SIZE ? line : line - BOARD_SIZE;
    const filled = filledIn[line];
    const crossed = (index > 0 ? filledIn[line - 1] : 0) | (index < BOARD_SIZE - 1 ? filledIn[line + 1] : 0);
    const opening = isEmpty && index === CENTER ? 1 << CENTER : 0;

    let previous = -1;
    for (
      let rest = (crossed | (filled << 1) | (filled >> 1) | opening) & ~filled & WHOLE_LINE;
      rest;
      rest &= rest - 1
    ) {
      const place = lowestBit(rest);
      const spot = spotAt(line, place);
      if (crossed & (1 << place)) {
        crossCheck(tables, spot, spotAt(line < BOARD_SIZE ? BOARD_SIZE + place : place, index), playable);
      }
      roomBefore[spot] = tileAt[spot - 1] === 0 ? place - previous - 1 : 0;
      if (crossCheckAt[spot] !== 0) anchors[count++] = spot;
      previous = place;
    }
  }
  return count;
}
