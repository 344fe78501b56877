// An endgame that is changed in place as a search goes down a line and back. Both racks are known, and only shrink.
import { BLANK_BIT, letterOf, tileOf, type Cells } from '../../board/cells';
import { BLANK, byNumber } from '../../editions/alphabet';
import { LARGEST_RACK } from '../../editions/edition';
import { BarePlay } from '../../solver/bare-play';
import type { FoundPlay } from '../../solver/found-play';
import { moveGenerator, type Equipment } from '../../solver/move-generator';
import { subrackWithout, tilesIn, wholeOf } from '../../solver/subracks';
import type { Rack } from '../../tiles/rack';
import { ANY_LETTER, imul, lowestBit } from '../../words/graph';
import { lastTilesLeave } from '../equity/equity';
import type { SimState } from '../simulation/sim-state';

/** Beyond any margin. */
export const UNBOUNDED = 1e9;

/** A play, or null for a pass. */
export type Step = BarePlay | null;

export class Side {
  /** The subrack that has not been played. */
  held: number;
  /** For each subrack, its points, and the one with the same tiles that stands for all such. */
  readonly pointsOf = [0];
  readonly sameAs = [0];

  constructor(
    readonly rack: Rack,
    values: ArrayLike<number>,
  ) {
    this.held = wholeOf(rack);
    rack.forEach((tile, place) => {
      for (let rest = 0; rest < 1 << place; rest++) {
        const free = ~this.sameAs[rest] & (-1 << rack.indexOf(tile));
        this.pointsOf.push(this.pointsOf[rest] + values[tile]);
        this.sameAs.push(this.sameAs[rest] | (free & -free));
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

export class Ending {
  readonly cells: Cells;
  mover: Side;
  other: Side;
  playsListed = 0;
  /** Two hashes of the tiles laid since the start. */
  #hash = 0;
  #check = 0;
  readonly #letters: number;
  readonly #mostScoreless: number;
  /** At the start and after each step: twice the number of scoreless turns in a row, plus 1 after a pass. */
  readonly #idleness: number[];

  constructor(
    readonly equipment: Equipment,
    { cells, racks, turn, scorelessTurns, rules }: SimState,
  ) {
    const sideOf = (seat: number): Side => new Side(racks[seat].toSorted(byNumber), equipment.edition.values);
    this.cells = cells.slice();
    this.#idleness = [2 * scorelessTurns];
    this.#mostScoreless = racks.length * rules.stalledRounds;
    this.mover = sideOf(turn);
    this.other = sideOf(1 - turn);
    this.#letters = racks.flat().reduce((letters, tile) => letters | (tile === BLANK ? ANY_LETTER : 1 << tile), 0);
  }

  playsOf({ rack, held }: Side): BarePlay[] {
    const plays = moveGenerator().barePlays(this.equipment, this.cells, rack, held, this.#letters);
    this.playsListed += plays.length;
    return plays;
  }

  /** Two passes bring back the same position, so both players would go on passing until the game stalled. */
  stallsAfter(step: Step): boolean {
    if (step !== null && step.score !== 0) return false;
    const idleness = this.#idleness[this.#idleness.length - 1];
    return (step === null && (idleness & 1) === 1) || (idleness >> 1) + 1 >= this.#mostScoreless;
  }

  /** If the step ends the game, it returns what the leftover tiles bring to the player who made it. */
  make(step: Step): number | null {
    const { mover, other } = this;
    const stalls = this.stallsAfter(step);
    const scoreless = step?.score ? 0 : (this.#idleness[this.#idleness.length - 1] >> 1) + 1;
    this.#idleness.push(2 * scoreless + (step ? 0 : 1));
    if (step) {
      step.layOn(this.cells);
      this.#toggle(step);
    }
    this.#swap();
    return mover.held === 0 ? 2 * other.points : stalls ? other.points - mover.points : null;
  }

  unmake(step: Step): void {
    this.#swap();
    this.#idleness.pop();
    if (step) {
      this.#toggle(step);
      step.liftFrom(this.cells);
    }
  }

  /** Together these two small integers tell positions apart. */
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
  eachSquareOf({ square, step, length, laid }: BarePlay, visit: (square: number) => void): void {
    const { cells } = this;
    const { size } = this.equipment.edition;
    const [row, column] = [Math.floor(square / size), square % size];
    const start = step === 1 ? column : row;
    const line = step === 1 ? row : column;
    const across = step === 1 ? size : 1;
    for (let place = start > 0 ? -1 : 0; place <= length && start + place < size; place++) visit(square + place * step);
    for (let rest = laid; rest !== 0; rest &= rest - 1) {
      const from = square + lowestBit(rest) * step;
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

  /** One of the mover's plays in the other form. */
  bare({ row, column, direction, letters, score }: FoundPlay): BarePlay {
    const { size } = this.equipment.edition;
    const [square, step] = [row * size + column, direction === 'across' ? 1 : size];
    const places = [...letters.keys()].filter((place) => this.cells[square + place * step] === 0).reverse();
    const { rack } = this.mover;
    const used =
      wholeOf(rack) ^
      subrackWithout(
        rack,
        places.map((place) => tileOf(letters[place])),
      );
    const play = new BarePlay(square, step, letters.length, score, used);
    for (const place of places) play.addFirst(place, letterOf(letters[place]), letters[place] & BLANK_BIT ? 1 : 0);
    return play;
  }

  /** The play that has just been made, in the other form. */
  found({ square, step, length, laid, score }: BarePlay): FoundPlay {
    const { size } = this.equipment.edition;
    return {
      row: Math.floor(square / size),
      column: square % size,
      direction: step === 1 ? 'across' : 'down',
      letters: Array.from(
        { length },
        (_, place) => this.cells[square + place * step] & (laid & (1 << place) ? -1 : ~BLANK_BIT),
      ),
      score,
      kept: tilesIn(this.other.rack, this.other.held),
      leave: lastTilesLeave(this.other.points, this.other.held === 0, this.mover.points),
    };
  }

  /** All that counts besides the board: the scoreless turns, whose turn it is, and the racks. */
  #offBoard(): number {
    const { mover, other } = this;
    const turn = (this.#idleness[this.#idleness.length - 1] << 1) | (this.#idleness.length & 1);
    return (((turn << LARGEST_RACK) | mover.held) << LARGEST_RACK) | other.held;
  }

  #swap(): void {
    const { mover } = this;
    this.mover = this.other;
    this.other = mover;
  }

  #toggle({ square, step, laid, used }: BarePlay): void {
    this.mover.held ^= used;
    for (let rest = laid; rest !== 0; rest &= rest - 1) {
      const at = square + lowestBit(rest) * step;
      this.#hash ^= mix((at << 7) | this.cells[at], 0x9e3779b1);
      this.#check ^= mix((at << 7) | this.cells[at], 0x85ebca6b);
    }
  }
}
