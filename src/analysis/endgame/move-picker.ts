// Prunes an endgame's moves, and hands out the rest in order.
//
// If a move leaves the opponent a way to go out, that gives an upper bound on its margin, which prunes most moves
// without a search.
import type { EndgameState, EndgameMove } from './endgame-state';
import { guessFor, prepareGuesses } from './guesses';
import { lineOf, type BestPlays } from './line-cache';
import { blockedBy, blockedIn, clearThreats, markThreats, outs } from './threats';
import { UNBOUNDED } from './transpositions';

/** One of the first few moves usually settles a position, so the rest are sorted only after this many. */
const SCANS = 24;

/** Hands out the mover's pass and plays, the most promising first. Plays that go out are left to the caller. */
export class MovePicker {
  /** The highest upper bound of any move that was pruned. */
  bestPruned = -UNBOUNDED;
  #moves: EndgameMove[] = [];
  readonly #guesses: number[] = [];
  #upperBounds: number[] = [];
  #count = 0;
  #taken = 0;
  #isSorted = false;

  /** Only moves that might beat `toBeat` are listed. Any whose margin reaches `goal` is good enough. */
  constructor(endgame: EndgameState, plays: BestPlays, toBeat: number, goal: number, canPrune = true) {
    const replies = endgame.bestPlaysOf(endgame.other);
    clearThreats();
    outs.clear();
    for (let at = 0; canPrune && at < replies.count; at++) {
      if (replies.plays[at].used !== endgame.other.held) continue;
      for (let out: EndgameMove = replies.plays[at]; out; out = out.alike) outs.add(out, out.score);
    }
    markThreats(endgame, outs);
    this.#list(endgame, plays, toBeat);
    if (this.#count < 2) return;
    prepareGuesses(endgame, plays, replies);
    for (let at = 0; at < this.#count; at++)
      this.#guesses.push(guessFor(endgame, this.#moves[at], replies.count === 0, this.#upperBounds[at], goal));
  }

  /** Removes and returns the most promising move that might still beat `toBeat`. */
  take(toBeat: number): EndgameMove | undefined {
    const guesses = this.#guesses;
    while (this.#count > 0) {
      if (++this.#taken === SCANS && this.#count > SCANS) this.#sort();
      let likeliest = this.#isSorted ? this.#count - 1 : 0;
      for (let at = likeliest + 1; at < this.#count; at++) if (guesses[at] > guesses[likeliest]) likeliest = at;
      const move = this.#moves[likeliest];
      const upperBound = this.#upperBounds[likeliest];
      if (likeliest < --this.#count) {
        this.#moves[likeliest] = this.#moves[this.#count];
        this.#upperBounds[likeliest] = this.#upperBounds[this.#count];
        guesses[likeliest] = guesses[this.#count];
      }
      if (!this.#prunes(upperBound, toBeat)) return move;
    }
    return undefined;
  }

  /** The likeliest goes last. */
  #sort(): void {
    const order = Array.from({ length: this.#count }, (_, at) => at).sort(
      (a, b) => this.#guesses[a] - this.#guesses[b],
    );
    this.#moves = order.map((at) => this.#moves[at]);
    this.#upperBounds = order.map((at) => this.#upperBounds[at]);
    this.#isSorted = true;
  }

  #list(endgame: EndgameState, { plays, count }: BestPlays, toBeat: number): void {
    const { held, pointsOf } = endgame.mover;
    // A scoreless move may end the game before the opponent can go out.
    const mayStall = endgame.stallsAfter(null);
    for (let at = 0; at < count; at++) {
      const { used, id } = plays[at];
      if (used === held) continue;
      const leftovers = 2 * pointsOf[held ^ used];
      // No play along the line can block this way out, so it may prune the rest of a chain at once.
      const surely = mayStall ? -UNBOUNDED : outs.bestLeft(blockedIn(lineOf(id)), -UNBOUNDED);
      for (
        let play: EndgameMove = plays[at];
        play && !this.#prunes(play.score - leftovers - surely, toBeat);
        play = play.alike
      )
        this.#add(endgame, play, play.score - leftovers, toBeat);
    }
    this.#add(endgame, null, -2 * pointsOf[held], toBeat);
  }

  /** `gain` is the move's margin if the opponent then goes out, apart from what that scores. */
  #add(endgame: EndgameState, move: EndgameMove, gain: number, toBeat: number): void {
    const out = endgame.stallsAfter(move) ? -1 : outs.bestLeft(blockedBy(move), -1);
    const upperBound = out < 0 ? UNBOUNDED : gain - out;
    if (this.#prunes(upperBound, toBeat)) return;
    this.#count = this.#moves.push(move);
    this.#upperBounds.push(upperBound);
  }

  #prunes(upperBound: number, toBeat: number): boolean {
    if (upperBound > toBeat) return false;
    this.bestPruned = Math.max(this.bestPruned, upperBound);
    return true;
  }
}
