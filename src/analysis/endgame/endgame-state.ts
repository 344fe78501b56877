// The endgame search's position, changed in place by `make` and `unmake`. Both racks are known, and only shrink.
import { BLANK_BIT, letterOf, tileOf, type Cells } from '../../board/cells';
import { BLANK, byNumber } from '../../editions/alphabet';
import { LARGEST_RACK } from '../../editions/spec';
import { endsByPasses } from '../../game/rules/rules';
import { BarePlay } from '../../solver/bare-play';
import type { FoundPlay } from '../../solver/found-play';
import type { SearchContext } from '../../solver/move-generator';
import { tilesIn, wholeOf, subrackWithout } from '../../solver/subracks';
import { ANY_LETTER } from '../../words/graph';
import { endgameLeaveValue } from '../equity/equity';
import type { SimState } from '../simulation/sim-state';
import { Hashes, mix } from './hashes';
import { identify, LineCache, lineOf, type BestPlays } from './line-cache';
import { Side } from './side';

/** A play, or null for a pass. */
export type EndgameMove = BarePlay | null;

const PASS = -2;
/** A move's name in any position, and on any thread. Two moves may rarely share one, so it serves only to order them. */
export const idOf = (move: EndgameMove): number => (move ? move.id : PASS);

export class EndgameState {
  readonly cells: Cells;
  mover: Side;
  other: Side;
  readonly #first: Side;
  readonly #caches: readonly LineCache[];
  readonly #hashes: Hashes;
  readonly #mostScoreless: number;
  /** A stack with an entry for each ply: twice the number of scoreless turns in a row, plus 1 if a pass would be the last. */
  readonly #scorelessStack: number[];
  /** Whether a pass would be the last, as 1 or 0, after a play and after a pass that is the first move. */
  readonly #isLastAfter: { readonly play: number; readonly firstPass: number };
  readonly #heldStack: number[] = [];

  /** With `mayPlayAfterPass`, a pass as the first move does not commit its player to passing again. */
  constructor(
    readonly context: SearchContext,
    { cells, racks, turn, scorelessTurns, passes, rules }: SimState,
    mayPlayAfterPass = false,
  ) {
    const sideOf = (seat: number): Side => new Side(racks[seat].toSorted(byNumber), context.edition.values);
    const tiles = racks[0].concat(racks[1]);
    const letters = tiles.reduce((mask, tile) => mask | (tile === BLANK ? ANY_LETTER : 1 << tile), 0);
    this.cells = cells.slice();
    this.#scorelessStack = [2 * scorelessTurns + Number(endsByPasses(passes + 1, rules))];
    this.#isLastAfter = {
      play: Number(endsByPasses(1, rules)),
      firstPass: Number(!mayPlayAfterPass || endsByPasses(passes + 2, rules)),
    };
    this.#mostScoreless = racks.length * rules.stalledRounds;
    this.mover = this.#first = sideOf(turn);
    this.other = sideOf(1 - turn);
    this.#hashes = new Hashes(this.cells, context.edition.size, tiles.length);
    this.#caches = [this.mover, this.other].map(
      (side) => new LineCache(context, this.cells, this.#hashes, side, letters),
    );
  }

  /** The moves that have been made. */
  get ply(): number {
    return this.#heldStack.length;
  }

  get playsListed(): number {
    return this.#caches[0].playsListed + this.#caches[1].playsListed;
  }

  /** The next call for that side overwrites the result. */
  bestPlaysOf(side: Side): BestPlays {
    return this.#cacheOf(side).bests();
  }

  /** The mover's move with that id, if it is legal here. */
  moveWith(id: number): EndgameMove | undefined {
    if (id < 0) return id === PASS ? null : undefined;
    const { plays, count } = this.#cacheOf(this.mover).bests(lineOf(id), lineOf(id) + 1);
    for (let at = 0; at < count; at++)
      for (let play: EndgameMove = plays[at]; play; play = play.alike) if (play.id === id) return play;
    return undefined;
  }

  /**
   * Whether the move stalls the game. A second pass does: the position repeats, so both would keep passing. So all that
   * matters of `passesToEnd` is whether the next pass reaches it.
   */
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
    const isLast = move ? this.#isLastAfter.play : this.ply === 0 ? this.#isLastAfter.firstPass : 1;
    this.#scorelessStack.push(2 * scoreless + isLast);
    this.#heldStack.push(mover.held);
    if (move) {
      move.layOn(this.cells);
      mover.held = mover.canonical[mover.held ^ move.used];
      this.#hashes.push(move);
    }
    this.#swap();
    return mover.held === 0 ? 2 * other.points : stalls ? other.points - mover.points : null;
  }

  unmake(move: EndgameMove): void {
    this.#swap();
    this.#scorelessStack.pop();
    this.mover.held = this.#heldStack.pop() as number;
    if (move) {
      this.#hashes.pop();
      move.liftFrom(this.cells);
    }
  }

  /** The transposition table's key. `check` is a second hash, which catches collisions. */
  get key(): number {
    return this.#hashes.board ^ mix(this.#offBoard(), 0x2c1b3c6d);
  }

  get check(): number {
    return this.#hashes.boardCheck ^ mix(this.#offBoard(), 0x297a2d39);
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
    return identify(play, size);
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

  /** Packs the rest of the position for hashing: the scoreless turns and passes, whose turn it is, and the racks. */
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

  #cacheOf(side: Side): LineCache {
    return this.#caches[side === this.#first ? 0 : 1];
  }
}
