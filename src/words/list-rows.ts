// Any word list as rows of cells. A line that is not plainly a word and its details stays whole, and so is skipped.
import { ScrabbleError } from '../support/errors';
import { inDoubt, isHeadingFor, MOST_COLUMNS, type Column } from './list-column';
import { readTable, unquoted, type Row } from '../support/table';
import { linesOf } from '../support/text-file';

export const COMMENT = /^(#|\/\/|;|%|--|```|sep=.$)/;
const SAMPLE_ROWS = 200;
const LIST_MARKER = /^(\d+[.):,;]?\s+|\d+[,;]|[-*•]\s+)(?=["\p{L}])/u;
/** A line's first delimiter. After several words, a comma and a space are only punctuation. */
const DELIMITER = /^(?:"[^"]*"|[^\s,;|]*) *([,;\t|])|^[^,;\t|]*([\t|]|[,;](?! ))/;
const GAP = /[,;\t|]| {2,}/;
/** What starts a line, and the rest. */
const FIRST_WORD = /^("[^"]*"|“[^”]*”|[^\s,;:|=]*)(.*)$/s;
type Tail = 'none' | 'mark' | 'gap' | 'count' | 'prose' | 'words';
const TAILS: readonly [Tail, RegExp][] = [
  ['none', /^[\s,;]*$/],
  ['words', /^ ?[:=-]( [A-Z]{2,},?)+$/],
  ['mark', /^\s*(#|\/\/|[-–—=([<{])/],
  ['gap', /^ ?[,;\t|]|^ {2}/],
  ['count', /^\s\d/],
  // A definition has punctuation, another script or a little word, where a phrase or a row of words has none.
  ['prose', /[^\p{sc=Latin}\p{M}\s'’-]|\s(a|an|the|of|to|or|in|on|for|with|that|is)\s/u],
];
/** Nearly every line is one, so this is tried first. */
const BARE_WORD = /^[A-Za-zÀ-ž]+$/;
const UNDERLINED = /^\p{Lu}.*(?=\n[-=]{3,}$)/gmu;
/** One word in capitals, and then lower case. */
const GLOSS = /^\P{L}{0,9}\p{Lu}+[#+*$:]?\s(?!\p{Lu}{2,} \p{Ll})(.{0,200}\P{L})?\p{Ll}/u;

export function sampleOf(rows: Iterable<Row>): Row[] {
  const sample: Row[] = [];
  for (const row of rows) if (sample.push(row) === SAMPLE_ROWS) break;
  return sample;
}

const hasContent = (text: string): boolean => /[^\s,;|:"=*_-]/.test(text);

/** Each line as one cell, with its indentation. */
export function* contentLines(text: string): Generator<Row, void> {
  let line = 0;
  for (const raw of linesOf(text)) {
    line++;
    const trimmed = raw.trim();
    if (hasContent(trimmed) && !COMMENT.test(trimmed)) yield { line, text: trimmed, cells: [raw] };
  }
}

/** The rows of a list that is a table, or null. */
export function tableRows(text: string, column: Column | undefined): Row[] | null {
  const sample = sampleOf(contentLines(text));
  const delimiters = sample.map(({ text }) => DELIMITER.exec(text)?.slice(1).join(''));
  const linesWith = (delimiter: string): Row[] => sample.filter((_, at) => delimiters[at] === delimiter);
  const [delimiter] = [...'\t;,|'].sort((a, b) => linesWith(b).length - linesWith(a).length);
  const [first] = linesWith(delimiter);
  const hasHeading = first?.text.split(delimiter).some((cell) => isHeadingFor(column, unquoted(cell)));
  if (!(hasHeading && sample.indexOf(first) < 2) && linesWith(delimiter).length <= sample.length / 2) return null;
  // An empty first cell is no comment, and nor is the heading of a column of row numbers.
  const isComment = ({ text, cells }: Row): boolean => COMMENT.test(text) && !/^[#%]?$/.test(cells[0]);
  return readTable(text, delimiter).filter((row) => hasContent(row.text) && !isComment(row));
}

/** A line's first word, and what follows it. Only a `gap` starts another column. */
function splitLine({ text }: Row): { word: string; rest: string; tail: Tail } {
  const [, word, rest] = FIRST_WORD.exec(text.replace(LIST_MARKER, '')) as RegExpExecArray;
  const [tail] = TAILS.find(([, pattern]) => pattern.test(rest)) ?? (['words'] as const);
  return { word: unquoted(word), rest, tail };
}

/** The rows of a list that is no table: words, perhaps each with a definition or a count. */
export function* lineRows(text: string, column: Column | undefined, warn?: (message: string) => void): Generator<Row> {
  const sample = sampleOf(contentLines(text));
  const lines = sample.map(splitLine);
  const share = (tail: Tail): number => lines.filter((line) => line.tail === tail).length / lines.length;
  // One line alone proves nothing, since it may be a title.
  const hasDetails = lines.filter(({ tail }) => tail !== 'none').length > Math.min(1, lines.length - 1);
  const isInCapitals = lines.filter(({ word }) => /^\p{Lu}{2}/u.test(word)).length > lines.length / 2;
  const isProse = hasDetails && !isInCapitals && lines.length > 1 && share('prose') >= 0.5;
  const phrases = sample.filter((row, at) => lines[at].tail === 'words' && !(isInCapitals && GLOSS.test(row.text)));
  const isRowsOfWords = !isProse && phrases.length > sample.length / 2;
  if (isRowsOfWords && column === undefined) throw inDoubt(phrases[0]);
  if (isProse && column === undefined)
    warn?.('Only the first word of each line was read, and the rest taken to define it.');

  const hasCounts = hasDetails && share('none') < 2 / 3;
  const isDetail = (tail: Tail, line: string): boolean => {
    if (tail === 'count') return hasCounts;
    if (tail !== 'prose' && tail !== 'words') return true;
    return isProse || isRowsOfWords || (hasDetails && isInCapitals && GLOSS.test(line));
  };
  const indentOf = ({ text, cells }: Row): number => (LIST_MARKER.test(text) ? 0 : cells[0].search(/\S/));
  // Where words have details, an indented line goes on with them.
  const mostIndent = share('none') < 0.5 ? Math.min(...sample.map(indentOf)) + 1 : Infinity;
  const isNumbered = sample.filter(({ text }) => /^\d/.test(text)).length >= sample.length / 2;
  const headings = new Set(/^[-=]{3}/m.test(text) ? text.match(UNDERLINED) : []);
  const gap = share('gap') > 0 ? GAP : / +/;

  for (const row of contentLines(text)) {
    const cells = mostIndent < Infinity && indentOf(row) > mostIndent ? [''] : [];
    if (column !== undefined && column !== 1) cells.push(...row.text.split(gap, MOST_COLUMNS).map(unquoted));
    else if (headings.has(row.text)) cells.push('');
    else if (BARE_WORD.test(row.text) || (!isNumbered && /^\d+ /.test(row.text))) cells.push(row.text);
    else {
      const { word, rest, tail } = splitLine(row);
      cells.push(isDetail(tail, row.text) ? word : row.text);
      if (tail === 'gap' || (tail === 'count' && hasCounts))
        cells.push(...rest.split(GAP, MOST_COLUMNS).map(unquoted).filter(Boolean));
    }
    yield { line: row.line, text: row.text, cells };
  }
}

/** The rows of a spelling checker's dictionary, which starts with its size, or null. */
export function hunspellRows(text: string): Row[] | null {
  const [size, ...rest] = sampleOf(contentLines(text));
  if (!/^\d+$/.test(size?.text) || !rest.some(({ text }) => /\/\S*[A-Z\d]/.test(text))) return null;
  return [...contentLines(text)].slice(1).map((row) => ({ ...row, cells: [row.text.split(/[/\t]| [a-z]{2}:/, 1)[0]] }));
}

export function jsonEntries(text: string): unknown[] | null {
  const [first, second] = contentLines(text);
  const opening = `${first?.text.slice(0, 99)}${second?.text[0] ?? ''}`;
  if (/^\{\s*"/.test(opening)) {
    throw new ScrabbleError('BAD_FILE', 'A word list in JSON must be an array of words, not an object.');
  }
  if (!/^\[\s*["\]{[]/.test(opening)) return null;
  try {
    // People leave comments and a last comma in JSON that they edit.
    return JSON.parse(text.replace(/^[ \t]*(#|\/\/|```).*/gm, '').replace(/",\s*\]/, '"]')) as unknown[];
  } catch {
    throw new ScrabbleError('BAD_FILE', 'This word list starts like a JSON array but is not valid JSON.');
  }
}
