import type { Board } from '../board/board';
import type { Rules } from '../game/rules/rules';
import type { RecordAction, TurnAction, TurnBase } from '../game/events';

/** Where an event stands in its file. */
export interface EventOrigin {
  /** Counted from 1. */
  readonly line: number;
  /** The comment on the event, if it has one. */
  readonly note?: string;
  /** Where it has several comments, each of them. `note` is then these joined by line breaks. */
  readonly notes?: readonly string[];
}

/**
 * One line of a game record. `score` and `total` are as the file declares them, if it does, while a play's own
 * `score` is worked out again. `rack` may be partial or empty.
 */
export type GameEvent = TurnBase & EventOrigin & (TurnAction | RecordAction);

/** A player in a game record. */
export interface RecordPlayer {
  /** The name without spaces that the file's events use. */
  readonly nickname: string;
  readonly name: string;
  /** The player's last total. */
  readonly score: number;
}

/** A line such as `#lexicon NWL23`, kept as it was found. */
export interface Pragma {
  readonly name: string;
  readonly value: string;
  /** How many events come before it. */
  readonly afterEvents: number;
}

/** Something doubtful in a record that did not stop it from being read. */
export interface RecordWarning {
  readonly line: number;
  readonly message: string;
}

/** A game as a GCG file tells it. */
export interface GameRecord {
  readonly players: readonly RecordPlayer[];
  readonly events: readonly GameEvent[];
  /** The final board. It has no dictionary, since a record may come from any word list. */
  readonly board: Board;
  readonly warnings: readonly RecordWarning[];
  /** Titles, notes on the whole game and every other pragma, known or not. */
  readonly pragmas: readonly Pragma[];
  /** The rules that it was played by, if it says. Those that this library writes do. */
  readonly rules?: Rules;
  /** Whether a {@link Scorekeeper}'s table stopped with nobody out, which GCG has no event for. */
  readonly finished?: true;
}

/** The pragma for a game that did not begin on an empty board. Its value is a CGP line. */
export const START = 'start-position';
