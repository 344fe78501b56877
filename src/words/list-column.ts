// Which column of a list holds its words, and which of its rows are headings.
import { LISTS } from '../messages/word-lists';
import { quote, ScrabbleError } from '../support/errors';
import type { Row } from '../support/csv';
import { badFile } from '../support/text-file';
import { columnInDoubt, LineInDoubt, most } from './list-rows';

/** A heading, or a number counted from 1. */
export type Column = string | number;

const WORD_HEADING = /^(words?|word[ _]?list|terms?|entry|entries|lemma|headword)$/i;
/** A number or a definition, which no row of headings has. */
const VALUE = /^\P{L}*\d\P{L}*$|^(an?|the|to) /iu;
/** Up to three words, as a heading might be. */
const LABEL = /^\p{sc=Latin}{2,}([ _/-]\p{sc=Latin}+){0,2}$/u;

export function requireColumn(column: unknown): Column {
  const isNumber = Number.isSafeInteger(column) && (column as number) > 0;
  if (isNumber || (typeof column === 'string' && column.trim() !== '')) return column as Column;
  throw new ScrabbleError('BAD_INPUT', LISTS.badColumn({ value: quote(column) }));
}

export const isWord = (cell = ''): boolean => /^\p{L}[\p{L}\p{M}]+[#+*$]?$/u.test(cell);
const isNumber = (cell: string): boolean => /\d/.test(cell) && !/\p{L}{2}/u.test(cell);
export const caseOf = (word = ''): string => (/\p{Ll}/u.test(word) ? (/\p{Lu}/u.test(word) ? 'Aa' : 'aa') : 'AA');
const shapeOf = (cell = ''): string => (isWord(cell) ? caseOf(cell) : isNumber(cell) ? 'number' : cell && 'text');
const isAscending = (items: readonly string[]): boolean => items.slice(1).every((next, at) => items[at] < next);
export const filled = (rows: readonly Row[], at: number): string[] =>
  rows.map(({ cells }) => cells[at]).filter(Boolean);
const isNamed = (name: string) => (cell: string) => cell.toLowerCase() === name.trim().toLowerCase();

function isHeading({ cells }: Row, below: readonly Row[]): boolean {
  const isUnlike = (cell: string, at: number): boolean => !filled(below, at).map(shapeOf).includes(shapeOf(cell));
  if (cells.some((cell) => VALUE.test(cell))) return false;
  if (cells.filter(Boolean).length > 1) {
    // "term,period of time" may be a word and its meaning, if the rows below have such phrases too.
    const isLabel = (cell: string, at: number): boolean => cell !== '' && (!cell.includes(' ') || isUnlike(cell, at));
    if (cells.some((cell) => WORD_HEADING.test(cell))) return cells.filter(isLabel).length > 1;
    const isAboveNumbers = cells.some((_, at) => most(filled(below, at), isNumber));
    return isAboveNumbers && cells.every((cell, at) => /^\p{Lu}\p{Ll}|^#?$/u.test(cell) && isUnlike(cell, at));
  }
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
    throw badFile(LISTS.noSuchHeading({ heading: quote(column) }));
  }
  // The heading comes before the first row of data. In a table, a row with one filled cell is a title, not data.
  const least = most(rows, ({ cells }) => cells.length > 1) ? 2 : 1;
  const isData = ({ cells }: Row, at: number): boolean =>
    cells.some(isWord) && cells.filter(Boolean).length >= least && !isHeading(rows[at], rows.slice(at + 1));
  const end = top.findIndex(isData);
  const headings = top.filter((row, at) => (end === -1 || at < end) && isHeading(row, rows.slice(at + 1)));
  return headings.find(({ cells }) => cells[1] && cells.some((cell) => WORD_HEADING.test(cell))) ?? headings.at(-1);
}

/** The index of the column of words, given the rows below any heading. Throws if two columns could be meant. */
export function findColumn(rows: readonly Row[], heading: Row | undefined, column: Column | undefined): number {
  if (typeof column === 'number' && filled(rows, column - 1).length > 0) return column - 1;
  if (typeof column === 'number') throw badFile(LISTS.emptyColumn({ column }));
  const headings = heading?.cells ?? [];
  const named = headings.find(isNamed(column ?? 'word')) ?? headings.find((cell) => WORD_HEADING.test(cell));
  if (named) return headings.indexOf(named);
  const mostly = (pattern: RegExp) => (at: number) => most(filled(rows, at), (cell) => pattern.test(cell));
  const [index = 0, ...later] = [...Array(100).keys()].filter(mostly(/\p{L}{2}/u));
  // Study programs follow a word in capitals with a tab and its hooks, which are small letters in order.
  const hasHooks = ({ text, cells }: Row, at: number): boolean =>
    /^\p{Lu}+\W?\t/u.test(text) && caseOf(cells[at]) === 'aa' && isAscending([...cells[at]]);
  const isHooks = (at: number): boolean => rows.every((row) => !row.cells[at]?.[1] || hasHooks(row, at));
  const rival = later.filter(mostly(/^\p{sc=Latin}+$|^[A-Z, ]+$/u)).find((at) => !isHooks(at));
  if (rival) throw columnInDoubt(heading ?? rows.filter(({ cells }) => cells[rival])[0], LISTS.whichColumn);
  return index;
}

/** Refuses a list with no known heading if one of its words may be a title or a heading after all. */
export function refuseTitles(rows: readonly Row[], index: number, hasColumn: boolean): void {
  const words = rows.filter(({ cells }) => isWord(cells[index]));
  const [first, second, third] = words;
  if (!first) return;
  const opensGroup = (row: Row): boolean => row === first || !rows.some(({ line }) => line + 1 === row.line);
  const isHeadingWord = !hasColumn && WORD_HEADING.test(first.cells[index]) && !first.cells.some(isNumber);
  const standsApart = third && first.cells.length === 1 && opensGroup(second) && !opensGroup(third);
  // A title is also a row that comes first or after an empty line, and is unlike the rest.
  const oddRows = words[words.length - 1].cells
    .map((usual, at) => words.filter(({ cells }) => shapeOf(cells[at]) !== shapeOf(usual)))
    .find((odd) => odd.length > 0 && odd.length < words.length - 1 && odd.every(opensGroup));
  const title = isHeadingWord || standsApart ? first : oddRows?.[0];
  if (title) throw new LineInDoubt(title, LISTS.maybeTitle);

  const cells = first.cells.filter(Boolean);
  const isDefined = caseOf(first.cells[index]) === 'AA' && caseOf(first.text) !== 'AA';
  if (!hasColumn && !isDefined && cells.length > 1 && cells.every((cell) => LABEL.test(cell) && !VALUE.test(cell)))
    throw new LineInDoubt(first, LISTS.maybeHeadings);
}
