// Checks on what callers pass in. JavaScript callers have no compiler to stop them, so public functions use these.
import { GENERAL } from '../messages/general';
import type { Text } from '../messages/message';
import { quote, ScrabbleError } from './errors';

export const LONGEST_NAME = 100;

/** The error for an argument that is not what it should be. */
export function badArgument(what: Text, expected: Text, value: unknown): ScrabbleError {
  return new ScrabbleError('BAD_INPUT', GENERAL.badArgument({ what, expected, value: quote(value) }));
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function requireString(value: unknown, what: string): string {
  if (typeof value !== 'string') throw badArgument(what, 'a string', value);
  return value;
}

export function requireBoolean(value: unknown, what: string): boolean {
  if (typeof value !== 'boolean') throw badArgument(what, 'true or false', value);
  return value;
}

export function requireInteger(value: unknown, what: Text, least = -Infinity, most = Infinity): number {
  if (typeof value === 'number' && Number.isSafeInteger(value) && value >= least && value <= most) return value;
  const unbounded = least > -Infinity ? GENERAL.wholeFrom({ least }) : GENERAL.whole;
  throw badArgument(what, most < Infinity ? GENERAL.wholeBetween({ least, most }) : unbounded, value);
}

export function requireOneOf<Choice extends string>(value: unknown, what: Text, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw badArgument(what, GENERAL.oneOf({ choices: choices.join(', ') }), value);
}

/** An options object, so that `null` or a stray number is refused before it is destructured. */
export function requireOptions<Options extends object>(options: Options): Options {
  if (!isObject(options)) throw badArgument('The options', 'an object', options);
  return options;
}

export function requireTime(timeMs: number | undefined): number | undefined {
  if (timeMs !== undefined && !(Number.isFinite(timeMs) && timeMs >= 0))
    throw badArgument('timeMs', '0 or more', timeMs);
  return timeMs;
}

export function requireName(name: unknown): string {
  if (typeof name !== 'string' || name.trim() === '')
    throw new ScrabbleError('BAD_INPUT', GENERAL.noName({ value: quote(name) }));
  if (name.length > 2 * LONGEST_NAME || [...name].length > LONGEST_NAME) {
    throw new ScrabbleError('TOO_LARGE', GENERAL.longName({ name: quote(name), most: LONGEST_NAME }));
  }
  return name;
}

/** Some tiles, as a string (`'CAT?'`) or an array (`['C', 'A', 'T', '?']`), in any case. `'?'` is a blank. */
export type Tiles = string | readonly string[];

/** Throws `GAME_OVER` if the game has a result. */
export function requireUnfinished({ result }: { readonly result: object | null }): void {
  if (result) throw new ScrabbleError('GAME_OVER', GENERAL.gameOver);
}
