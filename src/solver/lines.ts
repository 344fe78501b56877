// The board as the search sees it, spot by spot. A cross-check is the set of letters that an empty square can take
// without spoiling the word that crosses it.
import { BLANK_BIT, letterOf, tileOf, type Cells } from '../board/cells';
import { LARGEST_BOARD, type Edition } from '../editions/edition';
import { ANY_LETTER, ENDS_WORD, follow, lowestBit, type Graph } from '../words/graph';
import { FIRST_COLUMN, spotAt, SPOTS } from './spots';
import type { Tables } from './tables';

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
  /** A bit for each filled place of each line. */
  readonly filledIn: Int32Array;

  /** Takes in an edition's empty board. */
  use(edition: Edition): void;
  /** Takes in a board's tiles. Cross-checks are worked out only for the given letters. */
  read(tables: Tables, cells: Cells, letters: number): void;
  /** The same, but only around the squares that differ from the last board, if that was read for enough letters. */
  update(tables: Tables, cells: Cells, letters: number): void;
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
  const empty = {
    letterFactorAt: letterFactorAt.slice(),
    wordFactorAt: wordFactorAt.slice(),
    crossCheckAt: crossCheckAt.slice(),
  };
  const filledIn = new Int32Array(2 * LARGEST_BOARD);

  /** A bit for each of the places that have changed since the line's words were last followed. */
  const changedIn = new Int32Array(2 * LARGEST_BOARD);
  const lastCells = new Uint8Array(LARGEST_BOARD ** 2);
  const last = { size: 0, tables: null as Tables | null, letters: 0 };

  function use({ size, values, letterFactors, wordFactors }: Edition): void {
    last.size = size;
    last.tables = null;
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

  const spots = { tileAt, lettersAt, letterFactorAt, wordFactorAt, crossCheckAt, crossFactorAt, crossPointsAt };
  return { ...spots, cellValues, linkAt, filledIn, use, read, update, endOfTiles };
}
