// The board as the search sees it: one array for each fact about a square, indexed by offset (see strip.ts). A
// cross-check is the set of letters that an empty square can take while keeping the word that crosses it valid.
import { BLANK_BIT, letterOf, tileOf, type Cells } from '../board/cells';
import { LARGEST_BOARD, type Edition } from '../editions/edition';
import { ANY_LETTER, ENDS_WORD, follow, lowestBit, type Graph } from '../words/graph';
import { completingLetters, LETTER_HASHES, neighbouringLetters, type AnagramIndex } from './anagrams';
import { FIRST_COLUMN, offsetAt, STRIP_LENGTH } from './strip';
import type { WordTables } from './word-tables';

export interface Lines {
  /** The cell at each offset; 0 if it is empty. */
  readonly tileAt: Uint8Array;
  /** The points of a tile, indexed by its cell. */
  readonly cellValues: Uint8Array;
  /** The hash of its letter (see anagrams.ts), indexed in the same way. */
  readonly cellHashes: Int32Array;
  /** The letter at each offset. A search writes the letters that it is trying into the empty squares. */
  readonly lettersAt: Uint8Array;
  /** The premiums still in force. Under a tile both are 1, except that a blank's letter factor is 0. */
  readonly letterFactorAt: Uint8Array;
  readonly wordFactorAt: Uint8Array;
  /** A mask of the letters allowed at each offset: only its own for a tile, and none for a wall. */
  readonly crossCheckAt: Int32Array;
  /** At an empty square, the letters that the words beside it in its own line allow, and perhaps some others. */
  readonly inLineCheckAt: Int32Array;
  /** How many times a tile laid here counts in its cross-word; 0 if there is none. */
  readonly crossFactorAt: Uint8Array;
  /** What the cross-word's other tiles score. */
  readonly crossPointsAt: Int16Array;
  /** At the first of a run of tiles, the graph link reached by spelling the run; 0 if no word begins so. */
  readonly linkAt: Int32Array;
  /** A bit for each filled place of each line. */
  readonly filledIn: Int32Array;

  /** Switches to an edition's board and tile values. */
  use(edition: Edition): void;
  /** Loads a board from scratch. Cross-checks are worked out only for `letters`, and in-line checks need the `index`. */
  read(tables: WordTables, cells: Cells, letters: number, index?: AnagramIndex | null): void;
  /** Like `read`, but redoes only what differs from the last board, if that was read for all of these letters. */
  update(tables: WordTables, cells: Cells, letters: number, index?: AnagramIndex | null): void;
  /** The far end of the run of tiles next to `offset`, going by `step`; `offset` itself if there is no run. */
  endOfTiles(offset: number, step: number): number;
}

export function createLines(): Lines {
  const tileAt = new Uint8Array(STRIP_LENGTH);
  const cellValues = new Uint8Array(2 * BLANK_BIT);
  const cellHashes = Int32Array.from(cellValues, (_, cell) => LETTER_HASHES[letterOf(cell)] ?? 0);
  const lettersAt = new Uint8Array(STRIP_LENGTH);
  const letterFactorAt = new Uint8Array(STRIP_LENGTH);
  const wordFactorAt = new Uint8Array(STRIP_LENGTH);
  const crossCheckAt = new Int32Array(STRIP_LENGTH);
  const inLineCheckAt = new Int32Array(STRIP_LENGTH);
  const crossFactorAt = new Uint8Array(STRIP_LENGTH);
  const crossPointsAt = new Int16Array(STRIP_LENGTH);
  const linkAt = new Int32Array(STRIP_LENGTH);
  const empty = {
    letterFactorAt: letterFactorAt.slice(),
    wordFactorAt: wordFactorAt.slice(),
    crossCheckAt: crossCheckAt.slice(),
  };
  const filledIn = new Int32Array(2 * LARGEST_BOARD);

  /** For each line, a mask of the places that `followChanges` has yet to process. */
  const changedIn = new Int32Array(2 * LARGEST_BOARD);
  const lastCells = new Uint8Array(LARGEST_BOARD ** 2);
  const last = { size: 0, tables: null as WordTables | null, letters: 0, index: null as AnagramIndex | null };

  function use({ size, values, letterFactors, wordFactors }: Edition): void {
    last.size = size;
    last.tables = null;
    for (const table of Object.values(empty)) table.fill(0);
    for (let square = 0; square < size * size; square++) {
      const [row, column] = [Math.floor(square / size), square % size];
      for (const offset of [offsetAt(row, column), offsetAt(FIRST_COLUMN + column, row)]) {
        empty.letterFactorAt[offset] = letterFactors[square];
        empty.wordFactorAt[offset] = wordFactors[square];
        empty.crossCheckAt[offset] = ANY_LETTER;
      }
    }
    for (let cell = 0; cell < BLANK_BIT; cell++) cellValues[cell] = values[tileOf(cell)] ?? 0;
  }

  function followTiles(graph: Graph, link: number, offset: number): number {
    for (; tileAt[offset] !== 0 && link !== 0; offset++) link = follow(graph, link, lettersAt[offset]);
    return link;
  }

  function endOfTiles(offset: number, step: number): number {
    while (tileAt[offset + step] !== 0) offset += step;
    return offset;
  }

  /** Those of the `playable` letters that make a word with the tiles from `first` to `end`, when laid in the gap. */
  function lettersForGap(tables: WordTables, first: number, gap: number, end: number, playable: number): number {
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

  function hashOfTiles(start: number, end: number): number {
    let hash = 0;
    for (let offset = start; offset < end; offset++) hash = (hash + LETTER_HASHES[lettersAt[offset]]) | 0;
    return hash;
  }

  /**
   * Sets the in-line check of a gap in the tiles from `first` to `end`. It returns the letters that may complete an
   * anagram of those tiles, which spares most of the walks through the graph for a word's front hooks.
   */
  function consult({ byLength, neighbours }: AnagramIndex, first: number, gap: number, end: number): number {
    const before = hashOfTiles(first, gap);
    const after = hashOfTiles(gap + 1, end + 1);
    if (first < gap && linkAt[first] & ENDS_WORD) inLineCheckAt[gap] &= neighbouringLetters(neighbours, before, 1);
    if (gap < end && linkAt[gap + 1] & ENDS_WORD) inLineCheckAt[gap] &= neighbouringLetters(neighbours, after, -1);
    const length = end + 1 - first;
    if (gap === end || length >= byLength.length) return ANY_LETTER;
    return completingLetters(byLength[length].completions, (before + after) | 0);
  }

  /** Works out the cross-check at `offset` from `twin`, the same square's offset in the other direction. */
  function crossCheck(tables: WordTables, offset: number, twin: number): void {
    const first = endOfTiles(twin, -1);
    const end = endOfTiles(twin, 1);
    let points = 0;
    for (let other = first; other <= end; other++) points += cellValues[tileAt[other]];

    inLineCheckAt[twin] = ANY_LETTER;
    const letters = last.letters & (last.index && end > first + 1 ? consult(last.index, first, twin, end) : ANY_LETTER);
    crossCheckAt[offset] = first === end ? ANY_LETTER : lettersForGap(tables, first, twin, end, letters);
    crossFactorAt[offset] = first === end ? 0 : letterFactorAt[offset] * wordFactorAt[offset];
    crossPointsAt[offset] = points * wordFactorAt[offset];
  }

  function setCell(line: number, place: number, cell: number): void {
    const offset = offsetAt(line, place);
    tileAt[offset] = cell;
    changedIn[line] |= 1 << place;
    if (cell === 0) {
      filledIn[line] &= ~(1 << place);
      letterFactorAt[offset] = empty.letterFactorAt[offset];
      wordFactorAt[offset] = empty.wordFactorAt[offset];
      return;
    }
    filledIn[line] |= 1 << place;
    lettersAt[offset] = letterOf(cell);
    letterFactorAt[offset] = cell & BLANK_BIT ? 0 : 1;
    wordFactorAt[offset] = 1;
    crossCheckAt[offset] = 1 << letterOf(cell);
    crossFactorAt[offset] = crossPointsAt[offset] = 0;
  }

  /** Updates the graph links of a line's changed runs of tiles, and the cross-checks of the squares at their ends. */
  function followChanges(tables: WordTables, line: number): void {
    const filled = filledIn[line];
    let runs = changedIn[line];
    for (let before = 0; runs !== before; runs |= ((runs << 1) | (runs >> 1)) & filled) before = runs;
    changedIn[line] = 0;
    for (let rest = runs & filled & ~(filled << 1); rest !== 0; rest &= rest - 1) {
      const offset = offsetAt(line, lowestBit(rest));
      linkAt[offset] = followTiles(tables.graph, tables.graph[0], offset);
    }
    const first = line < FIRST_COLUMN ? 0 : FIRST_COLUMN;
    const gaps = (runs | (runs << 1) | (runs >> 1)) & ~filled & ((1 << last.size) - 1);
    for (let rest = gaps; rest !== 0; rest &= rest - 1) {
      const place = lowestBit(rest);
      crossCheck(tables, offsetAt(FIRST_COLUMN - first + place, line - first), offsetAt(line, place));
    }
  }

  function read(tables: WordTables, cells: Cells, letters: number, index: AnagramIndex | null = null): void {
    tileAt.fill(0);
    filledIn.fill(0);
    lastCells.fill(0);
    crossFactorAt.fill(0);
    crossPointsAt.fill(0);
    inLineCheckAt.fill(ANY_LETTER);
    letterFactorAt.set(empty.letterFactorAt);
    wordFactorAt.set(empty.wordFactorAt);
    crossCheckAt.set(empty.crossCheckAt);
    last.tables = tables;
    last.letters = letters;
    update(tables, cells, letters, index);
  }

  function update(tables: WordTables, cells: Cells, letters: number, index: AnagramIndex | null = null): void {
    if (tables !== last.tables || (letters & ~last.letters) !== 0) return read(tables, cells, letters, index);
    last.index = index;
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

  const byOffset = { tileAt, lettersAt, letterFactorAt, wordFactorAt, crossCheckAt, crossFactorAt, crossPointsAt };
  return { ...byOffset, inLineCheckAt, cellValues, cellHashes, linkAt, filledIn, use, read, update, endOfTiles };
}
