// A sheet's lines as rows. Clubs have no common layout, so a cell is known by its shape and not by its column.
import { LARGEST_BOARD } from '../../editions/spec';
import { SHEET } from '../../messages/duplicate-sheet';
import { GENERAL } from '../../messages/general';
import type { Text } from '../../messages/message';
import { RECORDS } from '../../messages/records';
import { quote, type ScrabbleError } from '../../support/errors';
import { badFile } from '../../support/text-file';

export interface Line {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
}

export interface Row extends Line {
  readonly round?: number;
  /** The draw and the top's word, or either alone. */
  readonly words: readonly string[];
  readonly square?: string;
  /** The digits of the score, the total and whatever else follows. */
  readonly figures: readonly string[];
}

export interface Rows {
  /** A lone word just above the first top. It is the first draw if each row has the top before, or else a title. */
  readonly opening?: Row;
  readonly rows: readonly Row[];
  /** A line such as "Total 1034". */
  readonly total?: Row;
}

const SQUARE = /^([a-z]\d{1,2}|\d{1,2}[a-z])$/i;
const NUMBER = /^[+(#]?(\d+(?:\.\d{3})?)(?:\.0{1,2})?(?:[.):]|pts?)?$/;
const TOTAL = /^(total|totaal|cumul|summe|suma|razem):?$/i;
/** Far more than a row needs. What is beyond it can only be a remark. */
const LONGEST_ROW = 1000;

export const faultAt = ({ line }: Line, cause: Text): ScrabbleError =>
  badFile(GENERAL.inContext({ place: RECORDS.line({ line }), cause }));

function cellsOf(text: string): string[] {
  const cells = text
    .slice(0, LONGEST_ROW)
    .replace(/(?<=[\p{L}?*\]]) ?\+ ?(?=[\p{L}?*[])/gu, '+')
    .replace(/(?<=\d),00?(?=[";\t]|$)|(?<=\d) (pts?|points?)\b/g, '')
    .split(/[\s,;|"“”]+/)
    // A spreadsheet needs ' before -BNISRAA, and otherwise puts = there.
    .map((cell) => cell.replace(/^['‘’=]+|['’]$/g, ''))
    .filter((cell) => /[\p{L}\d?]/u.test(cell));
  const letter = cells.findLastIndex((cell) => /^[a-z]$/i.test(cell));
  if (letter < 1 || cells.some((cell) => SQUARE.test(cell))) return cells;
  // A square may be typed apart, as "H 4" or "4 H".
  const isHalf = (at: number): boolean => at > 0 && /^\d+$/.test(cells[at] ?? '') && Number(cells[at]) <= LARGEST_BOARD;
  const start = isHalf(letter - 1) ? letter - 1 : isHalf(letter + 1) ? letter : -1;
  return start === -1 ? cells : cells.toSpliced(start, 2, cells[start] + cells[start + 1]);
}

function rowOf(line: Line): Row {
  const [words, figures]: string[][] = [[], []];
  let round: number | undefined;
  let square: string | undefined;
  for (const [at, cell] of cellsOf(line.text).entries()) {
    const digits = NUMBER.exec(cell)?.[1].replace('.', '');
    if (digits && at === 0) round = Number(digits);
    else if (digits) figures.push(digits);
    else if (!square && SQUARE.test(cell)) square = cell;
    // What follows the score is a remark, such as who had a solo.
    else if (square && words.length > 0 && figures.length > 0) break;
    else words.push(cell);
  }
  return { ...line, round, words, square, figures };
}

const isDrawLike = (word = ''): boolean => /^[-–−]?([\p{Lu}?*_+·[\]]+|[\p{Ll}?*_+·[\]]+)$/u.test(word);
const isLoneDraw = ({ words, square, figures }: Row): boolean =>
  words.length === 1 && !square && figures.every((figure) => Number(figure) === 0) && isDrawLike(words[0]);
const hasTop = ({ words, square }: Row): boolean => square !== undefined && [1, 2].includes(words.length);

/** Whether a line that is no whole row was meant as one, so that to skip it would lose a round. */
function isBrokenRow({ round, words, square }: Row): boolean {
  if (square && words.filter((word) => isDrawLike(word) && !/\p{Ll}/u.test(word)).length > 1) return true;
  return words.length > 0 && (round !== undefined || (isDrawLike(words[0]) && (words.length <= 2 || !!square)));
}

export function readRows(lines: readonly Line[], rackSize: number): Rows {
  const all = lines.map(rowOf).filter(({ words, square }) => words.length > 0 || square);
  const first = all.findIndex(({ square, round, words }, at) => {
    if (!square) return round === 1 && words.length === 2 && isDrawLike(words[0]) && words[0].length === rackSize;
    if (words.length === 1) return round === 1 || (at > 0 && isLoneDraw(all[at - 1]));
    const isDraw = (word: string): boolean => word.length >= rackSize - 1 && isDrawLike(word);
    return round === 1 || words.some(isDraw) || (words.length === 2 && words[0].length >= rackSize - 1);
  });
  if (first === -1) throw badFile(SHEET.noRounds({ example: quote('AEGINRT GRANITE 8D 70') }));
  const above = all.slice(0, first);
  const opening = above.slice(-1).find(isLoneDraw);
  const rows: Row[] = [];
  let total: Row | undefined;
  for (const row of all.slice(first)) {
    if (!row.square && TOTAL.test(row.words[0])) total = row.figures.length > 0 ? row : total;
    else if (hasTop(row) || isLoneDraw(row)) rows.push(row);
    else if (isBrokenRow(row)) throw faultAt(row, SHEET.notARound({ text: quote(row.text.trim()) }));
  }
  const numbered = rows.filter(({ round }) => round !== undefined);
  for (const row of numbered) {
    const round = (numbered[0].round as number) + rows.indexOf(row) - rows.indexOf(numbered[0]);
    if (row.round !== round) throw faultAt(row, SHEET.outOfOrder({ round, given: row.round as number }));
  }
  return { opening, rows, total: total && total.line > (rows.at(-1)?.line ?? 0) ? total : undefined };
}
