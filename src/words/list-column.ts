// Which column of a list holds its words, and which row is the first to hold one. Doubt about the column is a
// refusal, and doubt about a title is a skipped line, which is reported. Neither may end in an invented word.
import { badArgument } from '../support/arguments';
import { quote, ScrabbleError } from '../support/errors';
import type { Row } from '../support/table';

/** A heading, or a number counted from 1. */
export type Column = string | number;

export interface Layout {
  readonly index: number;
  /** Rows above this line are titles and headings. */
  readonly firstLine: number;
  readonly heading?: Row;
}

const WORD_HEADING = /^(words?|word[ _]?list|terms?|entry|entries|lemma|headword)$/i;
const NAMES_A_LIST = /^(\S+ ){0,3}(word ?list|words|dictionary|lexicon|vocabulary)\b(?! of)/i;
const MOST_TITLE_ROWS = 10;
export const MOST_COLUMNS = 1000;

export function requireColumn(column: unknown): Column {
  const isNumber = Number.isSafeInteger(column) && (column as number) > 0;
  if (isNumber || (typeof column === 'string' && column.trim() !== '')) return column as Column;
  throw badArgument('The column', 'a heading, or a number from 1 up', column);
}

export function isHeadingFor(column: Column | undefined, cell: string): boolean {
  return typeof column === 'string' ? cell.toLowerCase() === column.trim().toLowerCase() : WORD_HEADING.test(cell);
}

export function inDoubt({ line, text }: Row): ScrabbleError {
  const advice = 'Write one on each line, or choose a column by its heading or number (--column).';
  return new ScrabbleError('BAD_FILE', `Line ${line} has several words: ${quote(text)}. ${advice}`);
}

export const isWord = (cell = ''): boolean => /^\p{sc=Latin}[\p{sc=Latin}\p{M}]+[#+*$]?$/u.test(cell);
const isNumber = (cell: string): boolean => /\p{Nd}/u.test(cell) && !/\p{L}{2}/u.test(cell);
const caseOf = (cell: string): string =>
  cell === cell.toLowerCase() ? 'lower' : cell === cell.toUpperCase() ? 'upper' : 'mixed';
const precedes = (a: string, b: string): boolean => a.toLowerCase() < b.toLowerCase();
const isSorted = (cells: readonly string[]): boolean => cells.slice(1).every((next, at) => precedes(cells[at], next));
const filled = (rows: readonly Row[], index: number): string[] => rows.map(({ cells }) => cells[index]).filter(Boolean);
const mostly = (cells: readonly string[], test: (cell: string) => boolean): boolean =>
  cells.filter(test).length > cells.length / 2;

const kindOf = (cell = ''): string => (!cell ? 'empty' : isNumber(cell) ? 'number' : isWord(cell) ? 'word' : 'text');

/** Whether a row has no word, or is unlike the rows below it. */
function isTitle({ text, cells }: Row, below: readonly Row[], index: number): boolean {
  const word = cells[index];
  const words = filled(below, index).filter(isWord);
  if (!isWord(word) || words.length === 0) return !isWord(word);
  const hasOwnCase = words.every((other) => caseOf(other) !== caseOf(word) && caseOf(other) === caseOf(words[0]));
  // "word" is also a word, so it stays where it fits the order and the case of the list.
  if (WORD_HEADING.test(word) && !/\d/.test(text) && (hasOwnCase || !isSorted([word, ...words]))) return true;
  if (cells.some((cell, at) => isWord(cell) && mostly(filled(below, at), isNumber))) return true;
  if (words.length < 2) return false;

  const hasOwnShape = below[0].cells.some(
    (_, at) => at !== index && below.every((row) => row.cells[at] && kindOf(row.cells[at]) !== kindOf(cells[at])),
  );
  const isSentence = cells.length === 1 && /^\p{L}+ \p{L}/u.test(text);
  const breaksOrder = words.length > 2 && isSorted(words) && precedes(words[0], word);
  return (
    hasOwnShape ||
    (isSentence ? hasOwnCase || breaksOrder || NAMES_A_LIST.test(text) : hasOwnCase && caseOf(word) !== 'lower')
  );
}

/** The row that names the wanted column, below nothing but titles. */
export function findHeading(rows: readonly Row[], column: Column | undefined): Layout | undefined {
  for (const [at, heading] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
    const below = rows.slice(at + 1);
    const named = heading.cells.flatMap((cell, index) => (isHeadingFor(column, cell) ? index : []));
    const index = named.find((place) => /^words?$/i.test(heading.cells[place])) ?? named[0];
    const isLabels =
      heading.cells.length > 1 &&
      !heading.cells.some(isNumber) &&
      rows.slice(0, at).every((row) => isTitle(row, below, index));
    if (index === undefined || !(typeof column === 'string' || isLabels)) continue;
    return { index: typeof column === 'number' ? column - 1 : index, firstLine: heading.line + 1, heading };
  }
  if (typeof column === 'string') throw new ScrabbleError('BAD_FILE', `No column has the heading ${quote(column)}.`);
  return undefined;
}

/** The first column with words, unless another might be the one that is meant. */
function onlyWordColumn(rows: readonly Row[]): number {
  // The first row may be a heading, which has words above every column.
  const body = rows.slice(rows.length > 1 ? 1 : 0);
  const columns = [...Array(Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ cells }) => cells.length)))).keys()];
  const index = columns.find((at) => filled(body, at).some((cell) => /\p{L}/u.test(cell) && !isNumber(cell))) ?? 0;
  const isInCapitals = (at: number): boolean => mostly(filled(body, at), (cell) => caseOf(cell) === 'upper');
  const isVaried = (at: number): boolean => new Set(filled(rows, at)).size > filled(rows, at).length / 2;
  const rival = columns.find((at) => {
    const isDetail = isVaried(index) && (!isVaried(at) || (isInCapitals(index) && !isInCapitals(at)));
    return at > index && mostly(filled(body, at), isWord) && !isDetail;
  });
  if (rival !== undefined) throw inDoubt(rows.find(({ cells }) => isWord(cells[rival])) ?? rows[0]);
  return index;
}

/** The layout of a list, from its first rows. */
export function findLayout(rows: readonly Row[], column: Column | undefined): Layout {
  const headed = findHeading(rows, column);
  if (headed) return headed;
  const index = typeof column === 'number' ? column - 1 : onlyWordColumn(rows);
  if (column !== undefined && filled(rows, index).length === 0) {
    throw new ScrabbleError('BAD_FILE', `There is nothing in column ${column}.`);
  }
  // A title can have a heading below it, and so is compared with what lies below both.
  const areTitles = (count: number): boolean =>
    rows.slice(0, count).every((row) => isTitle(row, rows.slice(count), index));
  // Several bare words in a case of their own are the names with which a sorted list begins.
  const isBare = ({ text }: Row): boolean => /^\p{L}+$/u.test(text);
  const mayBeLast = (row: Row, at: number): boolean =>
    isWord(row.cells[index])
      ? !isBare(row) || !rows.slice(0, at).some(isBare) || WORD_HEADING.test(row.text)
      : at === 0 && /\s|:$/.test(row.text);
  const lastTitle = rows.slice(0, MOST_TITLE_ROWS).findLast((row, at) => mayBeLast(row, at) && areTitles(at + 1));
  return { index, firstLine: (lastTitle?.line ?? 0) + 1 };
}
