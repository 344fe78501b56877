// How many of something a search asks for.
import { badArgument, isObject, requireInteger } from '../support/arguments';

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
    throw badArgument(what, 'a number, or a range such as 2-4 or 2-', text);
  return { min: Number(min), max: !dash ? Number(min) : max === undefined ? undefined : Number(max) };
}
