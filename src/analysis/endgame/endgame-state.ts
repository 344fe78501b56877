// The endgame search's position, changed in place by `make` and `unmake`. Both racks are known, and only shrink.
import { BLANK_BIT, letterOf, tileOf, type Cells } from '../../board/cells';
import { BLANK, byNumber } from '../../editions/alphabet';
import { LARGEST_RACK } from '../../editions/spec';
import { BarePlay } from '../../solver/bare-play';
import type { FoundPlay } from '../../solver/found-play';
import { moveGenerator, type SearchContext } from '../../solver/move-generator';
import { subrackWithout, tilesIn, wholeOf } from '../../solver/subracks';
import type { Rack } from '../../tiles/rack';
import { ANY_LETTER, imul, lowestBit } from '../../words/graph';
import { endgameLeaveValue } from '../equity/equity';
import type { SimState } from '../simulation/sim-state';

/** Larger than any margin. */
export const UNBOUNDED = 1e9;

/** A play, or null for a pass. */
export type EndgameMove = BarePlay | null;

export class Side {
  /** The subrack that has not been played. */
  held: number;
  /** For each subrack: its points, and the canonical subrack with the same tiles (a rack may hold duplicates). */
  readonly pointsOf = [0];
  readonly canonical = [0];

  constructor(
    readonly rack: Rack,
    values: ArrayLike<number>,
  ) {
    this.held = wholeOf(rack);
    rack.forEach((tile, place) => {
      for (let rest = 0; rest < 1 << place; rest++) {
        const free = ~this.canonical[rest] & (-1 << rack.indexOf(tile));
        this.pointsOf.push(this.pointsOf[rest] + values[tile]);
        this.canonical.push(this.canonical[rest] | (free & -free));
      }
    });
  }

  get points(): number {
    return this.pointsOf[this.held];
  }
}

function mix(value: number, factor: number): number {
  const bits = imul(value, factor);
  return imul(bits ^ (bits >>> 15), factor) ^ (bits >>> 13);
}

export class EndgameState {
  readonly cells: Cells;
  mover: Side;
  other: Side;
  playsListed = 0;
  /** Two independent Zobrist-style hashes of the tiles laid since the start. */
  #hash = 0;
  #check = 0;
  readonly #letters: number;
  readonly #mostScoreless: number;
  /** A stack with an entry for each ply: twice the number of scoreless turns in a row, plus 1 after a pass. */
  readonly #scorelessStack: number[];

  constructor(
    readonly context: SearchContext,
    { cells, racks, turn, scorelessTurns, rules }: SimState,
  ) {
    const sideOf = (seat: number): Side => new Side(racks[seat].toSorted(byNumber), context.edition.values);
    this.cells = cells.slice();
    this.#scorelessStack = [2 * scorelessTurns];
    this.#mostScoreless = racks.length * rules.stalledRounds;
    this.mover = sideOf(turn);
    this.other = sideOf(1 - turn);
    this.#letters = racks.flat().reduce((letters, tile) => letters | (tile === BLANK ? ANY_LETTER : 1 << tile), 0);
  }

  playsOf({ rack, held }: Side): BarePlay[] {
    const plays = moveGenerator().barePlays(this.context, this.cells, rack, held, this.#letters);
    this.playsListed += plays.length;
    return plays;
  }

  /** Whether the move stalls the game. A second pass does: the position repeats, so both would keep passing. */
  stallsAfter(move: EndgameMove): boolean {
    if (move !== null && move.score !== 0) return false;
    const scorelessStack = this.#scorelessStack[this.#scorelessStack.length - 1];
    return (move === null && (scorelessStack & 1) === 1) || (scorelessStack >> 1) + 1 >= this.#mostScoreless;
  }

  /** Makes a move. If that ends the game, returns what the leftover tiles gain its player; otherwise null. */
  make(move: EndgameMove): number | null {
    const { mover, other } = this;
    const stalls = this.stallsAfter(move);
    const scoreless = move?.score ? 0 : (this.#scorelessStack[this.#scorelessStack.length - 1] >> 1) + 1;
    this.#scorelessStack.push(2 * scoreless + (move ? 0 : 1));
    if (move) {
      move.layOn(this.cells);
      this.#toggle(move);
    }
    this.#swap();
    return mover.held === 0 ? 2 * other.points : stalls ? other.points - mover.points : null;
  }

  unmake(move: EndgameMove): void {
    this.#swap();
    this.#scorelessStack.pop();
    if (move) {
      this.#toggle(move);
      move.liftFrom(this.cells);
    }
  }

  /** The transposition table's key. `check` is a second hash, which catches collisions. */
  get key(): number {
    return (this.#hash ^ mix(this.#offBoard(), 0x2c1b3c6d)) >> 1;
  }

  get check(): number {
    return (this.#check ^ mix(this.#offBoard(), 0x297a2d39)) >> 1;
  }

  /**
   * Calls `visit` with each square on which a play's legality and score depend: those of its words, and the empty ones
   * at their ends.
   */
  eachSquareOf({ square, stride, length, laid }: BarePlay, visit: (square: number) => void): void {
    const { cells } = this;
    const { size } = this.context.edition;
    const [row, column] = [Math.floor(square / size), square % size];
    const start = stride === 1 ? column : row;
    const line = stride === 1 ? row : column;
    const across = stride === 1 ? size : 1;
    for (let place = start > 0 ? -1 : 0; place <= length && start + place < size; place++)
      visit(square + place * stride);
    for (let rest = laid; rest !== 0; rest &= rest - 1) {
      const from = square + lowestBit(rest) * stride;
      for (let at = from - across, room = line; room > 0; at -= across, room--) {
        visit(at);
        if (cells[at] === 0) break;
      }
      for (let at = from + across, room = size - 1 - line; room > 0; at += across, room--) {
        visit(at);
        if (cells[at] === 0) break;
      }
    }
  }

  /** Converts one of the mover's plays, before it is made. */
  toBarePlay({ row, column, direction, letters, score }: FoundPlay): BarePlay {
    const { size } = this.context.edition;
    const [square, stride] = [row * size + column, direction === 'across' ? 1 : size];
    const places = [...letters.keys()].filter((place) => this.cells[square + place * stride] === 0).reverse();
    const { rack } = this.mover;
    const tiles = places.map((place) => tileOf(letters[place]));
    const used = wholeOf(rack) ^ subrackWithout(rack, tiles);
    const play = new BarePlay(square, stride, letters.length, score, used);
    for (const place of places) play.addFirst(place, letterOf(letters[place]), letters[place] & BLANK_BIT ? 1 : 0);
    return play;
  }

  /** Converts the play that has just been made, reading its letters from the board. */
  toFoundPlay({ square, stride, length, laid, score }: BarePlay): FoundPlay {
    const { size } = this.context.edition;
    return {
      row: Math.floor(square / size),
      column: square % size,
      direction: stride === 1 ? 'across' : 'down',
      letters: Array.from(
        { length },
        (_, place) => this.cells[square + place * stride] & (laid & (1 << place) ? -1 : ~BLANK_BIT),
      ),
      score,
      kept: tilesIn(this.other.rack, this.other.held),
      leaveValue: endgameLeaveValue(this.other.points, this.other.held === 0, this.mover.points),
    };
  }

  /** Packs the rest of the position for hashing: the scoreless turns, whose turn it is, and the racks. */
  #offBoard(): number {
    const { mover, other } = this;
    const turn = (this.#scorelessStack[this.#scorelessStack.length - 1] << 1) | (this.#scorelessStack.length & 1);
    return (((turn << LARGEST_RACK) | mover.held) << LARGEST_RACK) | other.held;
  }

  #swap(): void {
    const { mover } = this;
    this.mover = this.other;
    this.other = mover;
  }

  #toggle({ square, stride, laid, used }: BarePlay): void {
    this.mover.held ^= used;
    for (let rest = laid; rest !== 0; rest &= rest - 1) {
      const at = square + lowestBit(rest) * stride;
      this.#hash ^= mix((at << 7) | this.cells[at], 0x9e3779b1);
      this.#check ^= mix((at << 7) | this.cells[at], 0x85ebca6b);
    }
  }
}
