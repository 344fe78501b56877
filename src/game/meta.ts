import { ScrabbleError } from '../support/errors';
import { MEGABYTE } from '../support/text-file';

/** Anything that survives `JSON.stringify` and `JSON.parse`. */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined };

/** Leaves room for the moves, so that every game that can be made can also be opened again. */
const LARGEST_META = 3.5 * MEGABYTE;

function refuseUnlessJson(this: unknown, key: string, value: unknown): unknown {
  const original = (this as Record<string, unknown>)[key];
  const isPlain =
    typeof original === 'object'
      ? /Null|Array|Object/.test(Object.prototype.toString.call(original))
      : ['string', 'boolean', 'undefined'].includes(typeof original) || Number.isFinite(original);
  if (!isPlain) throw new TypeError('not JSON');
  return value;
}

/** A game keeps its `meta` as JSON text, so that no caller can change it. */
export function serializeMeta(meta: Json | undefined): string | undefined {
  if (meta === undefined) return undefined;
  let text: string;
  try {
    text = JSON.stringify(meta, refuseUnlessJson);
  } catch {
    throw new ScrabbleError('BAD_INPUT', 'meta must be JSON: text, numbers, booleans, null, arrays and plain objects.');
  }
  if (new TextEncoder().encode(text).length > LARGEST_META)
    throw new ScrabbleError('TOO_LARGE', `meta can be at most ${LARGEST_META / MEGABYTE} MB.`);
  return text;
}

export function parseMeta(text: string | undefined): Json | undefined {
  return text === undefined ? undefined : (JSON.parse(text) as Json);
}
