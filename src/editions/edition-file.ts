import { isObject } from '../support/arguments';
import { printable, quote, ScrabbleError } from '../support/errors';
import type { FileKind } from '../support/text-file';
import { Edition } from './edition';
import type { EditionSpec } from './spec';

export const EDITION_FILE: FileKind = { name: 'description of an edition', megabytes: 1 };

const FIELDS: readonly (keyof EditionSpec)[] = ['base', 'name', 'tiles', 'fold', 'board', 'rackSize', 'bingoBonus'];

/** The edition that a JSON file describes. A misspelt field would silently give another game, so it is refused. */
export function parseEdition(text: string): Edition {
  let spec: unknown;
  try {
    spec = JSON.parse(text);
  } catch (error) {
    throw new ScrabbleError(
      'BAD_FILE',
      `An edition must be JSON: ${printable((error as Error).message).slice(0, 150)}.`,
    );
  }
  const stray = isObject(spec) && Object.keys(spec).find((key) => FIELDS.every((field) => field !== key));
  if (stray)
    throw new ScrabbleError(
      'BAD_FILE',
      `An edition has no field ${quote(stray)}. Its fields are ${FIELDS.join(', ')}.`,
    );
  return new Edition(spec as EditionSpec);
}
