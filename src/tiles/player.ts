import { requireInteger, requireName, requireOptions } from '../support/arguments';
import { ScrabbleError } from '../support/errors';
import { highestScoreFrom, score } from './score';

/** Options of a {@link Player}. */
export interface PlayerOptions {
  /** The player has won with more points than this. The default is 100, so exactly 100 is not a win. */
  winAbove?: number;
}

/** Someone who plays words and keeps a running score. It needs no board; for a full game, see {@link Game}. */
export class Player {
  /** The name, as it was given. */
  readonly name: string;
  /** The words played so far, as they were given. Every total is worked out from this array. */
  plays: string[] = [];
  readonly #winAbove: number;

  /**
   * Makes a player with no plays.
   *
   * @throws `BAD_INPUT` without a name, or `TOO_LARGE` for a name of over 100 characters.
   */
  constructor(name: string, options: PlayerOptions = {}) {
    const { winAbove = 100 } = requireOptions(options);
    this.name = requireName(name);
    this.#winAbove = requireInteger(winAbove, 'winAbove', 0);
  }

  /**
   * Records a word and returns its score. Once the player has won, it returns `false` and records nothing.
   *
   * @throws `BAD_INPUT` for a word that {@link score} refuses.
   */
  play(word: string): number | false {
    if (this.hasWon()) return false;
    const points = score(word);
    this.plays.push(word);
    return points;
  }

  /** The sum of all plays. */
  totalScore(): number {
    return this.plays.reduce((total, word) => total + score(word), 0);
  }

  /** Whether the total is above 100, or above the `winAbove` option. */
  hasWon(): boolean {
    return this.totalScore() > this.#winAbove;
  }

  /**
   * The best word played, with ties settled as in {@link highestScoreFrom}.
   *
   * @throws `BAD_INPUT` before the first play.
   */
  highestScoringWord(): string {
    if (this.plays.length === 0) throw new ScrabbleError('BAD_INPUT', 'This player has not played a word yet.');
    return highestScoreFrom(this.plays);
  }

  /**
   * The score of the best word played.
   *
   * @throws `BAD_INPUT` before the first play.
   */
  highestWordScore(): number {
    return score(this.highestScoringWord());
  }
}
