// An anchor is an empty square beside a tile, or the centre of an empty board. Every play covers one.
import { centerOf } from '../board/layout';
import type { Edition } from '../editions/edition';
import { ANY_LETTER, lowestBit, type Graph } from '../words/graph';
import type { Lines } from './lines';
import { FIRST_COLUMN, offsetAt, STRIP_LENGTH } from './strip';

export interface Anchors {
  /** The offsets of the anchors that the rack can use, in order. */
  readonly anchors: Int16Array;
  /** How many squares before an anchor a play may fill. A play that covers an earlier anchor belongs to that one. */
  readonly roomBefore: Uint8Array;
  /** Lists the anchors that accept one of the `playable` letters, in those masks of lines, and returns their number. */
  list(edition: Edition, graph: Graph, playable: number, rows?: number, columns?: number): number;
}

export function createAnchors(lines: Lines): Anchors {
  const anchors = new Int16Array(STRIP_LENGTH);
  const roomBefore = new Uint8Array(STRIP_LENGTH);

  /** The letters that can continue a word which begins with the tiles just before `offset`. */
  function lettersAfterTiles(graph: Graph, offset: number): number {
    const { tileAt, linkAt, endOfTiles } = lines;
    if (tileAt[offset - 1] === 0) return ANY_LETTER;
    const link = linkAt[endOfTiles(offset, -1)];
    return link === 0 ? 0 : graph[link >> 1];
  }

  function list(edition: Edition, graph: Graph, playable: number, rows = -1, columns = -1): number {
    const { tileAt, crossCheckAt, filledIn } = lines;
    const { size } = edition;
    let anyTiles = 0;
    for (let row = 0; row < size; row++) anyTiles |= filledIn[row];
    const center = anyTiles === 0 ? centerOf(edition) : -1;
    let count = 0;
    for (let first = 0; first <= FIRST_COLUMN; first += FIRST_COLUMN) {
      for (let left = (first === 0 ? rows : columns) & ((1 << size) - 1); left !== 0; left &= left - 1) {
        const index = lowestBit(left);
        const line = first + index;
        const filled = filledIn[line];
        const crossed = (index > 0 ? filledIn[line - 1] : 0) | (index < size - 1 ? filledIn[line + 1] : 0);
        const touching = crossed | (filled << 1) | (filled >> 1) | (index === center ? 1 << center : 0);
        for (let rest = touching & ~filled & ((1 << size) - 1), previous = -1; rest !== 0; rest &= rest - 1) {
          const place = lowestBit(rest);
          const offset = offsetAt(line, place);
          const letters = crossCheckAt[offset] & playable;
          roomBefore[offset] = tileAt[offset - 1] === 0 ? place - previous - 1 : 0;
          if (letters !== 0 && (letters & lettersAfterTiles(graph, offset)) !== 0) anchors[count++] = offset;
          previous = place;
        }
      }
    }
    return count;
  }

  return { anchors, roomBefore, list };
}
