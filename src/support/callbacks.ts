// Runs a caller's callbacks, turning their exceptions and bad results into ScrabbleErrors.
import { badArgument, isObject } from './arguments';
import { printable, quote, ScrabbleError } from './errors';

/** The first line of whatever someone else's code threw. */
export function causeOf(error: unknown): string {
  const message = isObject(error) && typeof error.message === 'string' ? error.message : quote(error);
  return printable(message.split('\n')[0].slice(0, 200)).replace(/\.$/, '');
}

export function requireNumberFrom(callback: () => unknown, what: string): number {
  let result: unknown;
  try {
    result = callback();
  } catch (error) {
    throw error instanceof ScrabbleError ? error : new ScrabbleError('BAD_INPUT', `${what} failed: ${causeOf(error)}.`);
  }
  if (!Number.isFinite(result))
    throw new ScrabbleError('BAD_INPUT', `${what} returned ${quote(result)}, not a number.`);
  return result as number;
}

export function requireClock(now: () => number = Date.now): () => number {
  if (typeof now !== 'function') throw badArgument('now', 'a function that returns milliseconds', now);
  return () => requireNumberFrom(now, 'The clock');
}
