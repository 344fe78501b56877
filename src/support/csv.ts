// Tables as spreadsheets save them.
import type Papa from 'papaparse';
import { TEXT_FILES } from '../messages/text-files';
import { badFile, linesOf } from './text-file';

export interface Row {
  /** The line that it starts on, counted from 1. */
  readonly line: number;
  readonly text: string;
  readonly cells: readonly string[];
}

/** Excel's note of its delimiter, above the first row. */
export const SEPARATOR_LINE = /^"?sep=.?"?[,;\t]*$/i;

const hasUnpairedQuote = (text: string): boolean => text.split('"').length % 2 === 0;

export function unquoted(cell: string): string {
  const trimmed = cell.trim();
  return /^(".*"|“.*”|'.*')$/s.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
}

/** The rows of a text with `\n` line endings, their cells trimmed. They come one by one, to spare memory. */
export function* readTable(text: string, delimiter: string): Generator<Row, void> {
  // Required here so that a program which reads no table does not wait for it to load.
  const parser = new (require('papaparse') as typeof Papa).Parser({ delimiter, newline: '\n' });
  const parse = (row: string): string[] | undefined => {
    const { data, errors } = parser.parse(row, 0, false) as Papa.ParseResult<string[]>;
    return errors.length === 0 && data.length === 1 ? data[0] : undefined;
  };
  const lines = linesOf(text);
  let linesRead = 0;
  for (let row of lines) {
    const line = ++linesRead;
    let cells = row.includes('"') ? parse(row) : undefined;
    if (!cells && row.includes('"') && hasUnpairedQuote(row)) {
      // A quoted cell runs on to the line that closes it.
      for (let next = lines.next(); !next.done; next = lines.next()) {
        linesRead++;
        row += `\n${next.value}`;
        if (hasUnpairedQuote(next.value)) break;
      }
      cells = parse(row);
      if (!cells) throw badFile(TEXT_FILES.openQuote({ line }));
    }
    // Where a cell merely begins with a quotation, its marks are just text.
    yield { line, text: row.trim(), cells: (cells ?? row.split(delimiter)).map(unquoted) };
  }
}
