// The lines of a word list, and what its first ones say about the whole. Guesses here must err towards skipping a
// line, which is reported, and not towards inventing a word, which is not.
import { ScrabbleError } from '../errors';
import { LONGEST_WORD, SHORTEST_WORD } from './graph';
import { linesOf } from './text-file';

export const PLAYABLE = new RegExp(`^[A-Za-z]{${SHORTEST_WORD},${LONGEST_WORD}}$`);
export const COMMENT = /^(#|\/\/|;|%|--|```|sep=.$)/;
const LIST_MARKER = /^(\d+[.):,;]?\s+|\d+[,;]|[-*•]\s+)(?=["\p{L}])/u;
const COLUMN_HEADING = /^(words?|word[ _]?list|terms?|entry|entries|lemma|headword)$/i;
const NAMES_A_LIST = /\b(word ?list|words|dictionary|lexicon|vocabulary)\b/i;
/** A word, perhaps in quotation marks, and what follows it. */
const ENTRY = /^(?:["“]([^"”]*)["”]|'([^']*)'(?=$|[,;\s])|([^\s,;:|=]*))(.*)$/s;
/** Tournament lists flag words with a sign, and spelling checkers with capitals after a slash. */
const FLAG = /[#+*$]$|(?<=[a-z])\/[A-Z]+$/;
const SAMPLE_LINES = 200;

export interface Line {
  number: number;
  text: string;
}

/** After a word comes nothing, a separator, or just a space: then the line may be a phrase, such as "Catch 22". */
interface Entry extends Line {
  word: string;
  tail: 'none' | 'separated' | 'number' | 'prose';
}

export function* contentLines(text: string): Generator<Line, void> {
  let number = 0;
  for (const raw of linesOf(text)) {
    number++;
    const line = raw.trim();
    if (PLAYABLE.test(line)) yield { number, text: line };
    else if (!COMMENT.test(line) && /[^\s,;"=*_-]/.test(line)) yield { number, text: line.replace(LIST_MARKER, '') };
  }
}

export function cellsOf(text: string): string[] {
  return text
    .split(/[,;\t]/)
    .map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'))
    .filter(Boolean);
}

function splitEntry(line: Line): Entry {
  const [, quoted, singleQuoted, bare, rest] = ENTRY.exec(line.text) as RegExpExecArray;
  const word = (quoted ?? singleQuoted ?? bare.replace(FLAG, '')).trim();
  if (!/[^\s,;]/.test(rest)) return { ...line, word, tail: 'none' };
  return {
    ...line,
    word,
    tail: /^[ \u00a0]\p{L}/u.test(rest) ? 'prose' : /^[ \u00a0]\d/.test(rest) ? 'number' : 'separated',
  };
}

function letterCase(word: string): string {
  return word === word.toLowerCase() ? 'lower' : word === word.toUpperCase() ? 'upper' : 'mixed';
}

const share = (entries: readonly Entry[], test: (entry: Entry) => boolean): number =>
  entries.filter(test).length / entries.length;
const isAnnotated = (entries: readonly Entry[]): boolean => share(entries, ({ tail }) => tail !== 'none') >= 1 / 3;
const precedes = (a: Entry, b: Entry): boolean => a.word.toLowerCase() < b.word.toLowerCase();

function isTitle([first, ...rest]: readonly Entry[]): boolean {
  if (rest.length === 0) return false;
  if (first.text.endsWith(':')) return !rest[0].text.endsWith(':');
  if (first.tail === 'none' || !first.text.includes(' ')) return false;
  const caseDiffers = share(rest, ({ word }) => letterCase(word) === letterCase(first.word)) < 0.5;
  if (!isAnnotated(rest)) return first.tail !== 'separated' || caseDiffers || /^\S+:/.test(first.text);
  if (first.tail !== 'prose') return caseDiffers && NAMES_A_LIST.test(first.text);
  const breaksOrder =
    rest.length > 2 && precedes(rest[0], first) && rest.slice(1).every((next, at) => precedes(rest[at], next));
  const namesAList = NAMES_A_LIST.test(first.text) && first.text.split(' ').length < 5;
  return caseDiffers || breaksOrder || namesAList || (rest.length > 2 && rest.every(({ tail }) => tail !== 'prose'));
}

function isHeading([first, next]: readonly Entry[]): boolean {
  if (!next || /\d/.test(first.text)) return false;
  const cells = cellsOf(first.text);
  if (!cells.some((cell) => COLUMN_HEADING.test(cell))) return false;
  // "word" is also a word, so it stays where it fits the order and the look of the list.
  return cells.length > 1 || precedes(next, first) || letterCase(next.word) !== letterCase(first.word);
}

/** Rows of words might all be meant, or only their first column. */
function refuseRowsOfWords(entries: readonly Entry[]): void {
  const isRow = ({ text }: Entry): boolean =>
    cellsOf(text).length > 2 && cellsOf(text).every((cell) => PLAYABLE.test(cell));
  if (share(entries, isRow) < 0.5) return;
  throw new ScrabbleError('BAD_FILE', `Line ${entries.find(isRow)?.number} has several words. Write one on each line.`);
}

export interface ListStyle {
  /** Lines before this one are titles or headings. */
  firstWordLine: number;
  /** A line without its definition or count. A phrase stays whole, and so is skipped. */
  wordOf(line: Line): string;
}

export function surveyList(text: string): ListStyle {
  const entries: Entry[] = [];
  for (const line of contentLines(text)) if (entries.push(splitEntry(line)) > SAMPLE_LINES) break;
  if (isTitle(entries)) entries.shift();
  if (isHeading(entries)) entries.shift();
  else if (entries.length > 0) refuseRowsOfWords(entries);

  const hasAnnotations = entries.length > 1 && isAnnotated(entries.slice(1));
  const isInCapitals = share(entries, ({ word }) => letterCase(word) === 'upper') > 0.5;
  return {
    firstWordLine: entries[0]?.number ?? 0,
    wordOf(line) {
      const { word, tail } = splitEntry(line);
      const isGloss = isInCapitals && letterCase(word) === 'upper' && /[a-z]/.test(line.text);
      const isPhrase = (tail === 'prose' || tail === 'number') && !hasAnnotations && !isGloss;
      return isPhrase || word === '' ? line.text : word;
    },
  };
}
