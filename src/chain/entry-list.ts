import { ScrabbleError } from '../errors';
import { COMMENT } from '../words/list-lines';
import { linesOf, readText, type FileKind } from '../words/text-file';
import { jsonEntries } from '../words/word-list';
import { atMostLargestRange } from './range';

export const RANGE_LIST: FileKind = { name: "range's list", megabytes: 8 };

const TRAILING_COUNT = /[,;\t] ?\d+$/;

/** A list whose entries may be several words, such as film titles: one a line, and perhaps a tab and its meaning. */
export function readEntryList(file: string | Uint8Array): { entry: string; meaning?: string }[] {
  const text = readText(file, RANGE_LIST);
  const lines = jsonEntries(text)?.filter((cell) => typeof cell === 'string') ?? linesOf(text);
  const filled = atMostLargestRange(lines)
    .map((line) => line.trim())
    .filter((line) => /\p{L}/u.test(line) && !COMMENT.test(line));
  const hasCounts = filled.slice(1).every((line) => TRAILING_COUNT.test(line));
  const entries = filled.map((line) => {
    const cells = (hasCounts ? line.replace(TRAILING_COUNT, '') : line).split(/\t+/);
    const [entry, meaning] = cells.map((cell) => cell.trim().replace(/^"(.*)"[,;]*$/, '$1'));
    return { entry, meaning };
  });
  if (entries.length === 0) throw new ScrabbleError('BAD_FILE', 'This list has no entries. Write one on each line.');
  return entries;
}
