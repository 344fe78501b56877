import { CHAIN } from '../messages/chain-rules';
import { ScrabbleError } from '../support/errors';
import { findColumn, findHeading, type Column } from '../words/list-column';
import { COMMENT, delimiterOf, jsonEntries, sampleOf, tableRows } from '../words/list-rows';
import { linesOf, readText, type FileKind, type ReadOptions } from '../support/text-file';
import { atMostLargestRange } from './range';

export const RANGE_LIST: FileKind = { name: "range's list", megabytes: 8 };

const TRAILING_COUNT = /[,;\t] ?\d+$/;
const MEANING_HEADING = /^(meaning|definition|description)$/i;

interface ListEntry {
  entry: string;
  meaning?: string;
}

/** A title may hold commas, so a list is a table only if it has a heading or the user chooses a column. */
function tableEntries(text: string, column: Column | undefined): ListEntry[] | null {
  const delimiter = delimiterOf(text);
  if (!delimiter) return null;
  const rows = atMostLargestRange(tableRows(text, delimiter));
  const heading = findHeading(sampleOf(rows), column);
  if (!heading && column === undefined) return null;
  const body = rows.filter(({ line }) => line > (heading?.line ?? 0));
  const index = findColumn(sampleOf(body), heading, column);
  const meaningAt = heading?.cells.findIndex((cell) => MEANING_HEADING.test(cell)) ?? -1;
  return body
    .filter(({ cells }) => /\p{L}/u.test(cells[index] ?? ''))
    .map(({ cells }) => ({ entry: cells[index], meaning: cells[meaningAt] }));
}

function lineEntries(lines: Iterable<string>): ListEntry[] {
  const filled = atMostLargestRange(lines)
    .map((line) => line.trim())
    .filter((line) => /\p{L}/u.test(line) && !COMMENT.test(line));
  const hasCounts = filled.slice(1).every((line) => TRAILING_COUNT.test(line));
  const hasHeading = hasCounts && filled.length > 1 && /[,;\t] ?\p{L}+$/u.test(filled[0]);
  return filled.slice(hasHeading ? 1 : 0).map((line) => {
    const cells = (hasCounts ? line.replace(TRAILING_COUNT, '') : line).split(/\t+/);
    const [entry, meaning] = cells.map((cell) => cell.trim().replace(/^"(.*)"[,;]*$/, '$1'));
    return { entry, meaning };
  });
}

/** A list whose entries may be several words, such as film titles: one a line, and perhaps a tab and its meaning. */
export function readEntryList(file: string | Uint8Array, options: ReadOptions & { column?: Column } = {}): ListEntry[] {
  const text = readText(file, RANGE_LIST, options);
  const json = jsonEntries(text);
  const entries = json ? lineEntries(json) : (tableEntries(text, options.column) ?? lineEntries(linesOf(text)));
  if (entries.length === 0) throw new ScrabbleError('BAD_FILE', CHAIN.emptyList);
  return entries;
}
