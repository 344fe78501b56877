// What an analysis finds.
import type { Move } from '../board/move';
import type { RankedMove } from './rank-moves';
import type { Outlook } from './simulation/outlook';

/** A move, and how the game is likely to end after it. */
export interface AnalyzedMove extends RankedMove {
  /** From 0 to 1, with a draw as half. In an endgame it is the result of `line`. */
  readonly winChance: number;
  /** What the mover gains on the opponent from here to the end. */
  readonly margin: number;
  /** The standard error of `winChance`, where that is an estimate. */
  readonly error?: number;
  /** In an endgame: the best play found for both, from this move on. */
  readonly line?: Move[];
  /** While the bag has tiles: what the reply and the mover's next turn bring, if both go by equity. */
  readonly outlook?: Outlook;
  /** Why the first move is ahead of the second, or why any other is behind the first, in a sentence or two. */
  readonly reason?: string;
  /** Present if `winChance` is proven. In an endgame `margin` then is too. */
  readonly exact?: true;
  /** Present on a move that was asked about. */
  readonly included?: true;
}

/** What {@link analyze} finds. */
export interface Analysis {
  readonly method: 'simulation' | 'pre-endgame' | 'endgame';
  /** Whether the first move and its margin are proven. A simulation never is. */
  readonly exact: boolean;
  /** The best first. */
  readonly moves: AnalyzedMove[];
  /** The deals or draws that the most tried move was tried on; 0 in an endgame. */
  readonly samples: number;
  /** The share of the time, or else of the fixed work, that has been used. */
  readonly progress: number;
}
