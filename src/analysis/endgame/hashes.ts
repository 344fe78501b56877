// Zobrist-style hashes of an endgame's board, and of each of its lines. Each is a pair of independent 32-bit numbers.
//
// A line's hash covers the new tiles that its plays depend on: those in it, and those in the words that would cross it.
import type { Cells } from '../../board/cells';
import type { BarePlay } from '../../solver/bare-play';
import { imul, lowestBit } from '../../words/graph';

export function mix(value: number, factor: number): number {
  const bits = imul(value, factor);
  return imul(bits ^ (bits >>> 15), factor) ^ (bits >>> 13);
}

export const [HASH_FACTOR, CHECK_FACTOR] = [0x9e3779b1 | 0, 0x85ebca6b | 0];

export class Hashes {
  /** A frame for each play that is on the board. It has a pair for each row, then each column, then the whole board. */
  readonly stack: Int32Array;
  /** Where the present frame begins. */
  top = 0;
  readonly #frame: number;
  /** The pair of the tile that was last laid on each square. */
  readonly #tiles: Int32Array;

  constructor(
    private readonly cells: Cells,
    private readonly size: number,
    mostPlays: number,
  ) {
    this.#frame = 2 * (2 * size + 1);
    this.stack = new Int32Array(this.#frame * (mostPlays + 1));
    for (let at = 0; at < this.#frame; at++) this.stack[at] = mix(~at, HASH_FACTOR);
    this.#tiles = new Int32Array(2 * cells.length);
  }

  get board(): number {
    return this.stack[this.top + this.#frame - 2];
  }

  get boardCheck(): number {
    return this.stack[this.top + this.#frame - 1];
  }

  /** Call it once the play is on the board. */
  push({ square, stride, laid }: BarePlay): void {
    const { size, cells } = this;
    this.stack.copyWithin(this.top + this.#frame, this.top, (this.top += this.#frame));
    for (let rest = laid; rest !== 0; rest &= rest - 1) {
      const at = square + lowestBit(rest) * stride;
      const hash = (this.#tiles[2 * at] = mix((at << 7) | cells[at], HASH_FACTOR));
      const check = (this.#tiles[2 * at + 1] = mix((at << 7) | cells[at], CHECK_FACTOR));
      this.#add((at / size) | 0, hash, check);
      this.#add(size + (at % size), hash, check);
      this.#add(2 * size, hash, check);
      this.#addRun(at, stride !== 1);
    }
    this.#addRun(square, stride === 1);
  }

  pop(): void {
    this.top -= this.#frame;
  }

  #add(line: number, hash: number, check: number): void {
    this.stack[this.top + 2 * line] += hash;
    this.stack[this.top + 2 * line + 1] += check;
  }

  /** Adds the run of tiles through a square to the two lines that cross its ends. */
  #addRun(square: number, isAcross: boolean): void {
    const { size, cells } = this;
    const step = isAcross ? 1 : size;
    let place = isAcross ? square % size : (square / size) | 0;
    let at = square;
    for (; place > 0 && cells[at - step] !== 0; place--) at -= step;
    const before = place - 1;
    let hash = 0;
    let check = 0;
    for (; place < size && cells[at] !== 0; place++, at += step) {
      hash = (hash + this.#tiles[2 * at]) | 0;
      check = (check + this.#tiles[2 * at + 1]) | 0;
    }
    const firstCrossing = isAcross ? size : 0;
    if (before >= 0) this.#add(firstCrossing + before, hash, check);
    if (place < size) this.#add(firstCrossing + place, hash, check);
  }
}
