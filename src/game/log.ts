// One history of a game, whether it was played here, scored at a real board or read from a record.
import type { Edition } from '../editions/edition';
import { log } from '../support/boundary';
import type { WordSet } from '../words/word-set';
import type { GameResult, TurnEvent } from './events';
import type { Rules } from './rules/rules';

export interface GameLog {
  readonly edition: Edition;
  readonly rules: Rules;
  readonly names: readonly string[];
  readonly events: readonly TurnEvent[];
  /** The list that it was played with, if that is known. */
  readonly words: WordSet | null;
  readonly result: GameResult | null;
  /** Whether a scorekeeper's table stopped with nobody out. */
  readonly finished: boolean;
}

export function logOf(game: { [log](): GameLog }): GameLog {
  return game[log]();
}
