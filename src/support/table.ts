// Tables as spreadsheets save them.
import type Papa from 'papaparse';
import { ScrabbleError } from './errors';

export interface Row {
  /** The line that it starts on, counted from 1. */
  readonly line: number;
  readonly text: string;
  readonly cells: readonly string[];
}

const UNPAIRED_QUOTE = /^[^"\n]*("[^"\n]*"[^"\n]*)*"[^"\n]*$/m;
const NO_QUOTING = '\0';

export function unquoted(cell: string): string {
  const trimmed = cell.trim();
  return /^(".*"|“.*”|'.*')$/s.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
}

/** The rows of a text with `\n` line endings, their cells trimmed. */
export function readTable(text: string, delimiter: string, quoteChar = '"'): Row[] {
  // Required here so that a program which reads no table does not wait for it to load.
  const { parse } = require('papaparse') as typeof Papa;
  const rows: Row[] = [];
  let [line, start, isBroken] = [1, 0, false];
  parse<string[]>(text, {
    delimiter,
    quoteChar,
    newline: '\n',
    step({ data, errors, meta: { cursor } }, parser) {
      isBroken ||= errors.length > 0;
      if (isBroken) return parser.abort();
      const source = text.slice(start, cursor);
      rows.push({ line, text: source.trim(), cells: data.map(unquoted) });
      for (let at = source.indexOf('\n'); at !== -1; at = source.indexOf('\n', at + 1)) line++;
      start = cursor;
    },
  });
  if (!isBroken) return rows;
  // A cell may merely begin with a quotation. If no cell can run over two lines, its marks are just text.
  if (!UNPAIRED_QUOTE.test(text)) return readTable(text, delimiter, NO_QUOTING);
  throw new ScrabbleError('BAD_FILE', `Line ${line} has a quotation mark that does not close its cell.`);
}
