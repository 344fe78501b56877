// The choices that a game of duplicate begins with, and what they make of its edition.
import { Edition, LARGEST_RACK } from '../../editions/edition';
import { DUPLICATE } from '../../messages/duplicate';
import { requireBoolean, requireInteger, requireOneOf } from '../../support/arguments';
import { cachedBy } from '../../support/cache';
import { ScrabbleError } from '../../support/errors';

/** `'7-of-8'` draws one tile more than may be played. In `'7-and-8'` all may be, for half as much again as a bingo. */
export type DuplicateVariant = 'classic' | '7-of-8' | '7-and-8';

/** The rules of a {@link Duplicate}. */
export interface DuplicateRules {
  /** From 1 to 3,600. The default, `null`, is no clock. */
  readonly secondsPerRound: number | null;
  /** The default is `'classic'`. */
  readonly variant: DuplicateVariant;
  /** Gives each rack a blank. Once played, it is swapped for its real letter, if the bag has one. */
  readonly joker: boolean;
  /** Lets a slur or an obscenity be the top. */
  readonly allowOffensive: boolean;
  /** If false, each round keeps its rack hidden until `startRound`. The default is true. */
  readonly autoStart: boolean;
}

export const DUPLICATE_VARIANTS: readonly DuplicateVariant[] = ['classic', '7-of-8', '7-and-8'];
export const MOST_IN_DUPLICATE = 200;
export const LONGEST_ROUND_SECONDS = 3600;
/** A room's time for a round, unless its host chooses another. */
export const ROOM_SECONDS = 180;
/** Players are warned when this much of a round is left. */
export const WARNING_SECONDS = 30;
/** The extra points for having the best score alone, and how many must be playing. */
export const SOLO = { points: 10, fewestPlayers: 16 };
const MOST_BONUS = 1000;

export function duplicateRules(edition: Edition, given: Partial<DuplicateRules>): DuplicateRules {
  const {
    secondsPerRound = null,
    variant = 'classic',
    joker = false,
    allowOffensive = false,
    autoStart = true,
  } = given;
  if (secondsPerRound !== null) requireInteger(secondsPerRound, 'secondsPerRound', 1, LONGEST_ROUND_SECONDS);
  if (requireOneOf(variant, 'variant', DUPLICATE_VARIANTS) !== 'classic' && edition.rackSize === LARGEST_RACK)
    throw new ScrabbleError('BAD_INPUT', DUPLICATE.rackTooLarge({ most: LARGEST_RACK }));
  if (requireBoolean(joker, 'joker') && edition.blanks === 0)
    throw new ScrabbleError('BAD_INPUT', DUPLICATE.needsBlanks);
  requireBoolean(allowOffensive, 'allowOffensive');
  requireBoolean(autoStart, 'autoStart');
  return Object.freeze({ secondsPerRound, variant, joker, allowOffensive, autoStart });
}

export function rackSizeIn({ rackSize }: Edition, { variant }: DuplicateRules): number {
  return variant === 'classic' ? rackSize : rackSize + 1;
}

/** The edition that scores a play of all eight tiles in 7 and 8. */
export const withLargerRack = cachedBy(
  (edition: Edition) =>
    new Edition({
      ...edition.toJSON(),
      rackSize: edition.rackSize + 1,
      bingoBonus: Math.min(MOST_BONUS, Math.round(1.5 * edition.bingoBonus)),
    }),
);
