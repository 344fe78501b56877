// A board from text, which may be a CGP line or a grid.
import type { Edition } from '../editions/edition';
import { BOARD_FILES } from '../messages/board-files';
import { requireString } from '../support/arguments';
import { readText, type FileKind } from '../support/text-file';
import type { Cells } from './cells';
import { cgpFieldsOf, readCgpBoard } from './cgp-board';
import { readTextGrid } from './text-grid';

export const BOARD_FILE: FileKind = { name: BOARD_FILES.fileKind, megabytes: 1 };

/** A board copied from a terminal may bring its colours along. */
const COLOUR_CODE = /\p{Cc}\[[\d;]{1,20}m/gu;

export function readBoard(edition: Edition, text: string): Cells {
  requireString(text, 'A board');
  if (text.length < 2 * edition.size ** 2 && /^\w+\/[\w/]*$/.test(text)) return readCgpBoard(edition, text);
  const clean = readText(text.replace(COLOUR_CODE, ''), BOARD_FILE);
  const fields = cgpFieldsOf(clean);
  return fields ? readCgpBoard(edition, fields[0]) : readTextGrid(edition, clean);
}
