// How many of something a search asks for.
import { SEARCH } from '../messages/search';
import { badArgument, isObject, requireInteger } from '../support/arguments';
import { quote, ScrabbleError } from '../support/errors';

/** A number, or a range that includes both its ends. */
export type Count = number | { readonly min?: number; readonly max?: number };

export function countTest(count: Count, what: string): (actual: number) => boolean {
  if (typeof count !== 'number' && (!isObject(count as unknown) || Array.isArray(count)))
    throw badArgument(what, 'a number or { min, max }', count);
  const { min = 0, max } = typeof count === 'number' ? { min: count, max: count } : count;
  requireInteger(min, what, 0);
  const most = max === undefined ? Infinity : requireInteger(max, what, min);
  return (actual) => actual >= min && actual <= most;
}

/** Reads "3", "2-4" or "2-", as a person types a count or a stretch of ranks. */
export function readCount(text: string, what: string): { min: number; max?: number } {
  const [, min, dash, max] = /^\s*(\d{1,9})\s*(?:([-–+])\s*(\d{1,9})?)?\s*$/.exec(text) ?? [];
  if (min === undefined || Number(max) < Number(min))
    throw new ScrabbleError('BAD_INPUT', SEARCH.badCount({ field: what, value: quote(text) }));
  return { min: Number(min), max: !dash ? Number(min) : max === undefined ? undefined : Number(max) };
}
