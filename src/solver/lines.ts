// The board as the search sees it: its rows and then its columns, laid end to end with walls between them, so that one
// piece of code searches both directions. A "spot" is an index into that strip, and each square has two.
//
// An anchor is an empty square beside a tile; every play covers one. A cross-check is the set of letters that an
// empty square can take without spoiling the word that crosses it.
import { BLANK_BIT, letterOf, tileOf, type Cells } from '../board/cells';
import { centerOf } from '../board/layout';
import { LARGEST_BOARD, type Edition } from '../editions/edition';
import { ANY_LETTER, ENDS_WORD, follow, lowestBit, type Graph } from '../words/graph';
import type { Tables } from './tables';

/** Lines from here on are columns. */
const FIRST_COLUMN = LARGEST_BOARD;
const STRIDE = LARGEST_BOARD + 1;
export const SPOTS = (2 * LARGEST_BOARD + 2) * STRIDE;
export const FIRST_DOWN_SPOT = spotAt(FIRST_COLUMN, 0);

function spotAt(line: number, place: number): number {
  return (line + 1) * STRIDE + place;
}

export function rowOf(spot: number): number {
  return spot < FIRST_DOWN_SPOT ? ((spot / STRIDE) | 0) - 1 : spot % STRIDE;
}

export function columnOf(spot: number): number {
  return spot < FIRST_DOWN_SPOT ? spot % STRIDE : ((spot / STRIDE) | 0) - 1 - FIRST_COLUMN;
}

export interface Lines {
  /** The cell at each spot. */
  readonly tileAt: Uint8Array;
  /** The points on each cell. */
  readonly cellValues: Uint8Array;
  /** The letter at each spot. The walk writes its own letters into the gaps. */
  readonly lettersAt: Uint8Array;
  /** The premiums still in force. Under a tile both are 1, but a blank's letter counts 0 times. A wall has none. */
  readonly letterFactorAt: Uint8Array;
  readonly wordFactorAt: Uint8Array;
  /** A bit for each letter that may be on a spot: only its own for a tile, and none for a wall. */
  readonly crossCheckAt: Int32Array;
  /** How many times a tile laid here counts in its cross-word; 0 if there is none. */
  readonly crossFactorAt: Uint8Array;
  /** What the cross-word's other tiles score. */
  readonly crossPointsAt: Int16Array;
  /** At the first of a run of tiles, the link that they lead to in the graph. */
  readonly linkAt: Int32Array;
  /** The anchors that the rack can use, in order. */
  readonly anchors: Int16Array;
  /** For an anchor, how many squares before it a play may fill. Plays that reach an earlier anchor belong to that one. */
  readonly roomBefore: Uint8Array;

  /** Takes in an edition's empty board. */
  use(edition: Edition): void;
  /** Takes in a board's tiles. Cross-checks are worked out only for the given letters. */
  read(tables: Tables, cells: Cells, letters: number): void;
  /** The same, but only around the squares that differ from the last board, if that was read for enough letters. */
  update(tables: Tables, cells: Cells, letters: number): void;
  /** Lists the anchors that those letters can use, and returns how many there are. */
  listAnchors(graph: Graph, playable: number): number;
  /** The last filled spot on the way from `spot` in steps of `step`; `spot` itself if the next is empty. */
  endOfTiles(spot: number, step: number): number;
}

export function createLines(): Lines {
  const tileAt = new Uint8Array(SPOTS);
  const cellValues = new Uint8Array(2 * BLANK_BIT);
  const lettersAt = new Uint8Array(SPOTS);
  const letterFactorAt = new Uint8Array(SPOTS);
  const wordFactorAt = new Uint8Array(SPOTS);
  const crossCheckAt = new Int32Array(SPOTS);
  const crossFactorAt = new Uint8Array(SPOTS);
  const crossPointsAt = new Int16Array(SPOTS);
  const linkAt = new Int32Array(SPOTS);
  const anchors = new Int16Array(SPOTS);
  const roomBefore = new Uint8Array(SPOTS);
  const empty = {
    letterFactorAt: letterFactorAt.slice(),
    wordFactorAt: wordFactorAt.slice(),
    crossCheckAt: crossCheckAt.slice(),
  };
  /** A bit for each filled place of each line. */
  const filledIn = new Int32Array(2 * LARGEST_BOARD);

  /** The same for the places that have changed since the line's words were last followed. */
  const changedIn = new Int32Array(2 * LARGEST_BOARD);
  const lastCells = new Uint8Array(LARGEST_BOARD ** 2);
  const last = { size: 0, center: 0, tables: null as Tables | null, letters: 0 };

  function use(edition: Edition): void {
    const { size, values, letterFactors, wordFactors } = edition;
    Object.assign(last, { size, center: centerOf(edition), tables: null });
    for (const table of Object.values(empty)) table.fill(0);
    for (let square = 0; square < size * size; square++) {
      const [row, column] = [Math.floor(square / size), square % size];
      for (const spot of [spotAt(row, column), spotAt(FIRST_COLUMN + column, row)]) {
        empty.letterFactorAt[spot] = letterFactors[square];
        empty.wordFactorAt[spot] = wordFactors[square];
        empty.crossCheckAt[spot] = ANY_LETTER;
      }
    }
    for (let cell = 0; cell < BLANK_BIT; cell++) cellValues[cell] = values[tileOf(cell)] ?? 0;
  }

  function followTiles(graph: Graph, link: number, spot: number): number {
    for (; tileAt[spot] !== 0 && link !== 0; spot++) link = follow(graph, link, lettersAt[spot]);
    return link;
  }

  function endOfTiles(spot: number, step: number): number {
    while (tileAt[spot + step] !== 0) spot += step;
    return spot;
  }

  /** Those of the `playable` letters that make a word with the tiles from `first` to `end`, when laid in the gap. */
  function lettersForGap(tables: Tables, first: number, gap: number, end: number, playable: number): number {
    if (end === first + 1) {
      return playable & (first < gap ? tables.hooksAfter[lettersAt[first]] : tables.hooksBefore[lettersAt[end]]);
    }
    const { graph } = tables;
    const link = first < gap ? linkAt[first] : graph[0];
    let letters = 0;
    for (let rest = link === 0 ? 0 : graph[link >> 1] & playable; rest !== 0; rest &= rest - 1) {
      if (followTiles(graph, follow(graph, link, lowestBit(rest)), gap + 1) & ENDS_WORD) letters |= rest & -rest;
    }
    return letters;
  }

  /** Works out a spot's cross-check from `twin`, the same square in the line that crosses it. */
  function crossCheck(tables: Tables, spot: number, twin: number): void {
    const first = endOfTiles(twin, -1);
    const end = endOfTiles(twin, 1);
    let points = 0;
    for (let other = first; other <= end; other++) points += cellValues[tileAt[other]];

    crossCheckAt[spot] = first === end ? ANY_LETTER : lettersForGap(tables, first, twin, end, last.letters);
    crossFactorAt[spot] = first === end ? 0 : letterFactorAt[spot] * wordFactorAt[spot];
    crossPointsAt[spot] = points * wordFactorAt[spot];
  }

  /** The letters that can follow the tiles before a spot, at the start of a word. */
  function lettersAfterTiles(graph: Graph, spot: number): number {
    if (tileAt[spot - 1] === 0) return ANY_LETTER;
    const link = linkAt[endOfTiles(spot, -1)];
    return link === 0 ? 0 : graph[link >> 1];
  }

  function setCell(line: number, place: number, cell: number): void {
    const spot = spotAt(line, place);
    tileAt[spot] = cell;
    changedIn[line] |= 1 << place;
    if (cell === 0) {
      filledIn[line] &= ~(1 << place);
      letterFactorAt[spot] = empty.letterFactorAt[spot];
      wordFactorAt[spot] = empty.wordFactorAt[spot];
      return;
    }
    filledIn[line] |= 1 << place;
    lettersAt[spot] = letterOf(cell);
    letterFactorAt[spot] = cell & BLANK_BIT ? 0 : 1;
    wordFactorAt[spot] = 1;
    crossCheckAt[spot] = 1 << letterOf(cell);
    crossFactorAt[spot] = crossPointsAt[spot] = 0;
  }

  /** Follows a line's changed runs of tiles through the graph, and checks the gaps at their ends. */
  function followChanges(tables: Tables, line: number): void {
    const filled = filledIn[line];
    let runs = changedIn[line];
    for (let before = 0; runs !== before; runs |= ((runs << 1) | (runs >> 1)) & filled) before = runs;
    changedIn[line] = 0;
    for (let rest = runs & filled & ~(filled << 1); rest !== 0; rest &= rest - 1) {
      const spot = spotAt(line, lowestBit(rest));
      linkAt[spot] = followTiles(tables.graph, tables.graph[0], spot);
    }
    const first = line < FIRST_COLUMN ? 0 : FIRST_COLUMN;
    for (
      let rest = (runs | (runs << 1) | (runs >> 1)) & ~filled & ((1 << last.size) - 1);
      rest !== 0;
      rest &= rest - 1
    ) {
      const place = lowestBit(rest);
      crossCheck(tables, spotAt(FIRST_COLUMN - first + place, line - first), spotAt(line, place));
    }
  }

  function read(tables: Tables, cells: Cells, letters: number): void {
    tileAt.fill(0);
    filledIn.fill(0);
    lastCells.fill(0);
    crossFactorAt.fill(0);
    crossPointsAt.fill(0);
    letterFactorAt.set(empty.letterFactorAt);
    wordFactorAt.set(empty.wordFactorAt);
    crossCheckAt.set(empty.crossCheckAt);
    last.tables = tables;
    last.letters = letters;
    update(tables, cells, letters);
  }

  function update(tables: Tables, cells: Cells, letters: number): void {
    if (tables !== last.tables || (letters & ~last.letters) !== 0) return read(tables, cells, letters);
    const { size } = last;
    for (let row = 0, square = 0; row < size; row++) {
      for (let column = 0; column < size; column++, square++) {
        if (cells[square] === lastCells[square]) continue;
        setCell(row, column, (lastCells[square] = cells[square]));
        setCell(FIRST_COLUMN + column, row, cells[square]);
      }
    }
    for (let line = 0; line < changedIn.length; line++) if (changedIn[line] !== 0) followChanges(tables, line);
  }

  function listAnchors(graph: Graph, playable: number): number {
    const { size } = last;
    let anyTiles = 0;
    for (let row = 0; row < size; row++) anyTiles |= filledIn[row];
    const center = anyTiles === 0 ? last.center : -1;
    let count = 0;
    for (let first = 0; first <= FIRST_COLUMN; first += FIRST_COLUMN) {
      for (let index = 0, line = first; index < size; index++, line++) {
        const filled = filledIn[line];
        const crossed = (index > 0 ? filledIn[line - 1] : 0) | (index < size - 1 ? filledIn[line + 1] : 0);
        const touching = crossed | (filled << 1) | (filled >> 1) | (index === center ? 1 << center : 0);
        for (let rest = touching & ~filled & ((1 << size) - 1), previous = -1; rest !== 0; rest &= rest - 1) {
          const place = lowestBit(rest);
          const spot = spotAt(line, place);
          const letters = crossCheckAt[spot] & playable;
          roomBefore[spot] = tileAt[spot - 1] === 0 ? place - previous - 1 : 0;
          if (letters !== 0 && (letters & lettersAfterTiles(graph, spot)) !== 0) anchors[count++] = spot;
          previous = place;
        }
      }
    }
    return count;
  }

  const spots = { tileAt, lettersAt, letterFactorAt, wordFactorAt, crossCheckAt, crossFactorAt, crossPointsAt };
  return { ...spots, cellValues, linkAt, anchors, roomBefore, use, read, update, listAnchors, endOfTiles };
}
