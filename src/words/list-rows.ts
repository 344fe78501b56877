// The lines of a word list as rows of cells. They come one by one, so that a huge list is never held as rows.
import type { Message } from '../messages/message';
import { LISTS } from '../messages/word-lists';
import { quote, ScrabbleError } from '../support/errors';
import { readTable, unquoted, type Row } from '../support/csv';
import { badFile, linesOf } from '../support/text-file';

export const COMMENT = /^(#|\/\/|;|%|--|```|"?sep=.?"?$)/;
/** A line's first delimiter. After several words, a comma and a space are only punctuation. */
const DELIMITER = /^(?:"[^"]*"|[^\s,;|]*) *([,;\t|])|^[^,;\t|]*([\t|]|[,;](?! ))/;
/** A number or a bullet in front, a comment behind, and the Q: and A: of a study program's quiz. */
const TRIMMINGS = /^\s*(\d+[.):]|[-*•]|A:)\s+|\s(#|\/\/).*|[,;]$|^Q: .*/g;
/** Always separates a word from its details: a tab, a dash, a bracket, or a definition that ends in [n -S]. */
const PLAIN_GAP = /\t|^ {2,}|\s[-–—=]\s|\s(?=[([<{])| (?<=^\p{Lu}+[#+*$]? )(?=.*\]$)/u;
/** Separates them only if most lines have one: punctuation, a wide space, a number, or lower case after capitals. */
const WEAK_GAP = /[,;|:=]| {2,}| (?=[\d.,]+$)| (?<=^\s*\d+ |^\p{Lu}{2,}[#+*$]? (?=\P{L}*\p{L}?\p{Ll}))/u;
const ANY_GAP = new RegExp(`${PLAIN_GAP.source}|${WEAK_GAP.source}`, 'u');

/** A candidate word. It has a reason if it is to be skipped for where it stands, as a heading is. */
export interface ListEntry {
  readonly entry: string;
  readonly line: number;
  readonly reason?: string;
}

type Line = Pick<Row, 'line' | 'text'>;
type Doubt = (about: { line: number; text: string }) => Message;

/** Refuses one line that could be a word or not. The list may read once that line is gone. */
export class LineInDoubt extends ScrabbleError {
  constructor(
    readonly row: Line,
    doubt: Doubt,
  ) {
    super('BAD_FILE', doubt({ line: row.line, text: quote(row.text) }));
  }
}

/** Refuses a whole list until its column is chosen, quoting one line as an example. */
export const columnInDoubt = (row: Line, doubt: Doubt): ScrabbleError =>
  badFile(doubt({ line: row.line, text: quote(row.text) }));

export const most = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length > items.length / 2;

/** The first rows, which show a list's form. */
export function sampleOf(rows: Iterable<Row>): Row[] {
  const sample: Row[] = [];
  for (const row of rows) if (sample.push(row) === 200) break;
  return sample;
}

/** Whether a row is neither blank nor a comment. A row may start with a delimiter, or with # as a column's heading. */
const hasContent = ({ text, cells }: Row): boolean =>
  /[^\s,;|:"=*_-]/.test(text) && (!COMMENT.test(text) || /^[#%]?$/.test(cells[0]));

/** Each line as one cell, with its indentation. */
export function* contentLines(text: string): Generator<Row, void> {
  let line = 0;
  for (const raw of linesOf(text)) {
    const row = { line: ++line, text: raw.trim(), cells: [raw] };
    if (hasContent(row)) yield row;
  }
}

/** The delimiter of a list that is a table: one that most lines have, or that comes before a quoted cell. */
export function delimiterOf(text: string): string | undefined {
  const lines = sampleOf(contentLines(text)).map(({ cells }) => cells[0]);
  const has = (mark: string) => (line: string) => DELIMITER.exec(line)?.includes(mark, 1) === true;
  return [...'\t;,|'].find((mark) => most(lines, has(mark)) || lines.filter(has(mark)).join().includes(`${mark}"`));
}

export function* tableRows(text: string, delimiter: string): Generator<Row, void> {
  for (const row of readTable(text, delimiter)) if (hasContent(row)) yield row;
}

/** The rows of a list that is no table: words, perhaps with their details. */
export function* lineRows(text: string, hasColumn: boolean): Generator<Row, void> {
  const bodyOf = (line: string): string => line.replace(TRIMMINGS, '').trimEnd();
  const sample = sampleOf(contentLines(text)).filter((row) => bodyOf(row.text));
  const hasDetails = most(sample, (row) => ANY_GAP.test(bodyOf(row.text)));
  // "man of war" and "cat a pet" look alike. A few such lines are phrases, but a list of them needs its column.
  const spaced = hasDetails ? [] : sample.filter((row) => bodyOf(row.text).includes(' '));
  const isSpaced = spaced.length > sample.length / 2;
  if (isSpaced && !hasColumn) throw columnInDoubt(spaced[0], LISTS.phrases);
  const isWeak = hasDetails && !most(sample, (row) => PLAIN_GAP.test(bodyOf(row.text)));
  const gap = isSpaced ? /[\s,;|:]+/ : isWeak || hasColumn ? ANY_GAP : PLAIN_GAP;
  for (const row of contentLines(text)) {
    // Nearly every line is a bare word, so this is tried first.
    if (!/[\s,;|:="“']/.test(row.cells[0])) yield row;
    else {
      // Where words have details, an indented line continues them, so its first cell is left empty.
      const body = bodyOf(hasDetails && !/^\d/.test(row.text) ? row.cells[0] : row.text);
      if (body) yield { ...row, cells: body.split(gap, 100).map(unquoted) };
    }
  }
}

/** The items of a list in JSON, or null for any other text. */
export function jsonItems(text: string): unknown[] | null {
  const [first, second] = contentLines(text);
  if (!/^(\{\s*"|\[\s*["\]{[])/.test(`${first?.text.slice(0, 99)}${second?.text[0] ?? ''}`)) return null;
  try {
    // People leave comments and a last comma in JSON that they edit.
    const json: unknown = JSON.parse(text.replace(/^[ \t]*(#|\/\/|```).*/gm, '').replace(/",\s*\]/, '"]'));
    if (Array.isArray(json)) return json;
  } catch {
    throw badFile(LISTS.badJson);
  }
  throw badFile(LISTS.notStrings);
}

/** The same, refusing any item that is not a string. */
export function jsonEntries(text: string): string[] | null {
  const items = jsonItems(text);
  if (!items || items.every((item) => typeof item === 'string')) return items;
  throw badFile(LISTS.notStrings);
}
