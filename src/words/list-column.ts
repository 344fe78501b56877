// Which column of a list holds its words, and which of its rows are headings.
import { badArgument } from '../support/arguments';
import { quote, ScrabbleError } from '../support/errors';
import type { Row } from '../support/csv';
import { LineInDoubt, most, WHICH_COLUMN } from './list-rows';

/** A heading, or a number counted from 1. */
export type Column = string | number;

const WORD_HEADING = /^(words?|word[ _]?list|terms?|entry|entries|lemma|headword)$/i;
/** What stands in a row of data, and in no row of headings. */
const VALUE = /^\P{L}*\d\P{L}*$|^(an?|the|to) /iu;

export function requireColumn(column: unknown): Column {
  const isNumber = Number.isSafeInteger(column) && (column as number) > 0;
  if (isNumber || (typeof column === 'string' && column.trim() !== '')) return column as Column;
  throw badArgument('The column', 'a heading, or a number from 1 up', column);
}

export const isWord = (cell = ''): boolean => /^\p{L}[\p{L}\p{M}]+[#+*$]?$/u.test(cell);
const isNumber = (cell: string): boolean => /\d/.test(cell) && !/\p{L}{2}/u.test(cell);
const caseOf = (word: string): string => (/\p{Ll}/u.test(word) ? (/\p{Lu}/u.test(word) ? 'Aa' : 'aa') : 'AA');
const kindOf = (cell = ''): string => (isWord(cell) ? caseOf(cell) : isNumber(cell) ? 'number' : cell && 'text');
const isAscending = (items: readonly string[]): boolean => items.slice(1).every((next, at) => items[at] < next);
const filled = (rows: readonly Row[], at: number): string[] => rows.map(({ cells }) => cells[at]).filter(Boolean);
const isNamed = (name: string) => (cell: string) => cell.toLowerCase() === name.trim().toLowerCase();

function isHeading({ cells }: Row, below: readonly Row[]): boolean {
  const isUnlike = (cell: string, at: number): boolean => !filled(below, at).map(kindOf).includes(kindOf(cell));
  const isAboveNumbers = cells.every(isUnlike) && cells.some((_, at) => most(filled(below, at), isNumber));
  if (cells.some((cell) => VALUE.test(cell))) return false;
  if (cells.filter(Boolean).length > 1) return isAboveNumbers || cells.some((cell) => WORD_HEADING.test(cell));
  // "word" is also a word. Alone, it is a heading only if it breaks the case or the order of the list.
  const [label, words] = [cells[0], filled(below, 0).filter(isWord)];
  const breaksOrder = words.length > 1 && isAscending(words) && words[0] < label;
  return /^word(s|.?list)?$/i.test(label) && (breaksOrder || words.every((word) => caseOf(word) !== caseOf(label)));
}

/** The row of headings among a list's first rows, if it has one. */
export function findHeading(rows: readonly Row[], column: Column | undefined): Row | undefined {
  const top = rows.slice(0, 10);
  if (typeof column === 'string') {
    const heading = top.find(({ cells }) => cells.some(isNamed(column)));
    if (heading) return heading;
    throw new ScrabbleError('BAD_FILE', `No column has the heading ${quote(column)}.`);
  }
  // Only titles and more headings stand above it. A table's titles fill one cell.
  const least = most(rows, ({ cells }) => cells.length > 1) ? 2 : 1;
  const isData = ({ cells }: Row, at: number): boolean =>
    cells.some(isWord) && cells.filter(Boolean).length >= least && !isHeading(rows[at], rows.slice(at + 1));
  const end = top.findIndex(isData);
  const headings = top.filter((row, at) => (end === -1 || at < end) && isHeading(row, rows.slice(at + 1)));
  return headings.find(({ cells }) => cells[1] && cells.some((cell) => WORD_HEADING.test(cell))) ?? headings.at(-1);
}

/** The place of the words' column, given the rows below any heading. It is refused if another might be meant. */
export function findColumn(rows: readonly Row[], heading: Row | undefined, column: Column | undefined): number {
  if (typeof column === 'number' && filled(rows, column - 1).length > 0) return column - 1;
  if (typeof column === 'number') throw new ScrabbleError('BAD_FILE', `There is nothing in column ${column}.`);
  const headings = heading?.cells ?? [];
  const named = headings.find(isNamed(column ?? 'word')) ?? headings.find((cell) => WORD_HEADING.test(cell));
  if (named) return headings.indexOf(named);
  const mostly = (pattern: RegExp) => (at: number) => most(filled(rows, at), (cell) => pattern.test(cell));
  const [index = 0, ...later] = [...Array(100).keys()].filter(mostly(/\p{L}{2}/u));
  // Study programs follow a word with its hooks, which are letters in order.
  const isHooks = (at: number): boolean => filled(rows, at).every((cell) => isAscending([...cell]));
  const rival = later.filter(mostly(/^\p{sc=Latin}+$|^[A-Z, ]+$/u)).find((at) => !isHooks(at));
  if (rival) throw new LineInDoubt(heading ?? rows.filter(({ cells }) => cells[rival])[0], WHICH_COLUMN);
  return index;
}

/** A word that may be a title: it comes first or after an empty line, and is unlike all the rest. */
export function findTitle(rows: readonly Row[], index: number, hasColumn: boolean): Row | undefined {
  const words = rows.filter(({ cells }) => isWord(cells[index]));
  const opensGroup = (row?: Row): boolean => row === words[0] || !rows.some(({ line }) => line + 1 === row?.line);
  const [first, second, third] = words;
  if (first && !hasColumn && WORD_HEADING.test(first.cells[index]) && !first.cells.some(isNumber)) return first;
  if (third && first.cells.length === 1 && opensGroup(second) && !opensGroup(third)) return first;
  const oddOnes = words
    .at(-1)
    ?.cells.map((usual, at) => words.filter(({ cells }) => kindOf(cells[at]) !== kindOf(usual)));
  return oddOnes?.find((odd) => odd.length > 0 && odd.length < words.length - 1 && odd.every(opensGroup))?.[0];
}
