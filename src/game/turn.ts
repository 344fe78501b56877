import type { Move, Play } from '../board/move';
import type { ScoredWord } from '../board/scoring';
import type { Alphabet } from '../editions/alphabet';

/** What every entry of a game's history has. */
export interface TurnBase {
  /** The player's seat, counted from 0. */
  readonly player: number;
  /** The tiles held before the turn. */
  readonly rack: readonly string[];
  /** The points gained or lost. */
  readonly score: number;
  /** The player's score afterwards. */
  readonly total: number;
}

/** What was done on a turn. A `settle` counts the leftover `tiles` for or against a player at the end. */
export type TurnAction =
  | { readonly type: 'play'; readonly play: Play; readonly words: readonly ScoredWord[] }
  | { readonly type: 'exchange'; readonly tiles: readonly string[] }
  | { readonly type: 'pass' }
  | { readonly type: 'resign' }
  | { readonly type: 'settle'; readonly tiles: readonly string[] };

/** One entry of a game's history. */
export type Turn = TurnBase & TurnAction;

/** How a game ended. A draw has more than one winner. */
export interface GameResult {
  readonly winners: readonly number[];
  readonly reason: 'went-out' | 'stalled' | 'resigned';
}

/** The move that a turn made, or null if it was a resignation or a settlement. */
export function moveOf(alphabet: Alphabet, turn: TurnAction): Move | null {
  if (turn.type === 'play') return turn.play;
  if (turn.type === 'exchange') return { exchange: alphabet.join([...turn.tiles]) };
  return turn.type === 'pass' ? { pass: true } : null;
}
