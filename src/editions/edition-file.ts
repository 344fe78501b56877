import { EDITIONS } from '../messages/edition-files';
import { isObject } from '../support/arguments';
import { printable, quote } from '../support/errors';
import { badFile, type FileKind } from '../support/text-file';
import { Edition } from './edition';
import type { EditionSpec } from './spec';

export const EDITION_FILE: FileKind = { name: EDITIONS.fileKind, megabytes: 1 };

const FIELDS: readonly (keyof EditionSpec)[] = ['base', 'name', 'tiles', 'fold', 'board', 'rackSize', 'bingoBonus'];

/** The edition that a JSON file describes. A misspelt field would silently give another game, so it is refused. */
export function parseEdition(text: string): Edition {
  let spec: unknown;
  try {
    spec = JSON.parse(text);
  } catch (error) {
    throw badFile(EDITIONS.notJson({ cause: printable((error as Error).message).slice(0, 150) }));
  }
  const stray = isObject(spec) && Object.keys(spec).find((key) => FIELDS.every((field) => field !== key));
  if (stray) throw badFile(EDITIONS.strayField({ field: quote(stray), fields: FIELDS.join(', ') }));
  return new Edition(spec as EditionSpec);
}
