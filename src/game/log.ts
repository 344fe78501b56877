// One history of a game, whether it was played here or scored at a real board. records/log.ts reads one from a record.
import type { Edition } from '../editions/edition';
import { isObject } from '../support/arguments';
import { log } from '../support/boundary';
import type { Rack } from '../tiles/rack';
import type { WordSet } from '../words/word-set';
import type { GameResult, TurnEvent } from './events';
import type { Start } from './rules/position';
import type { PublicState } from './rules/public-state';
import type { Rules } from './rules/rules';

export interface GameLog {
  readonly edition: Edition;
  readonly rules: Rules;
  readonly names: readonly string[];
  /** The position that it began in, unless that was an empty board. */
  readonly start?: Start;
  readonly events: readonly TurnEvent[];
  /** The list that it was played with, if that is known. */
  readonly words: WordSet | null;
  /** The board, the scores and the turn after the last event. */
  readonly publicState: PublicState;
  /** Whether the tiles were dealt here. If not, `racks` may be partial, and the sizes below are estimates. */
  readonly isDealt: boolean;
  readonly racks: readonly Rack[];
  /** The most tiles that each player can be holding. */
  readonly rackSizes: readonly number[];
  readonly bagSize: number;
  /** Null while the game goes on, and for a record, which states none. */
  readonly result: GameResult | null;
  /** Whether a scorekeeper's table stopped with nobody out. */
  readonly finished: boolean;
}

/** A `Game` or a `Scorekeeper`. */
interface Logged {
  [log](): GameLog;
}

export const hasLog = (value: unknown): value is Logged => isObject(value) && log in value;
export const logOf = (game: Logged): GameLog => game[log]();
