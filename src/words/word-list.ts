// Reads word lists as people keep them. docs/formats.md lists the forms.
import { ScrabbleError } from '../errors';
import { foldAccents } from './accents';
import { LONGEST_WORD, SHORTEST_WORD } from './graph';
import { cellsOf, contentLines, PLAYABLE, surveyList, type Line } from './list-lines';
import { readText, type FileKind } from './text-file';

export const WORD_LIST: FileKind = { name: 'word list', megabytes: 64 };

/** An entry of a word list that was left out. */
export interface SkippedEntry {
  /** The entry as it was written. */
  readonly entry: string;
  /** Its line, or its place in a JSON array, counted from 1. */
  readonly line: number;
  /** Why it was left out, such as `'longer than 15 letters'`. */
  readonly reason: string;
}

/** An entry as tiles would spell it, in either case, or null if it cannot be played. */
export function playableForm(entry: string): string | null {
  if (PLAYABLE.test(entry)) return entry;
  const folded = foldAccents(entry)
    .replace(/\p{Cf}/gu, '')
    .trim();
  return PLAYABLE.test(folded) ? folded : null;
}

function whyUnplayable(entry: string): string {
  if (!/^[a-z]+$/.test(foldAccents(entry))) return 'not only letters';
  return entry.length < SHORTEST_WORD ? 'a single letter' : `longer than ${LONGEST_WORD} letters`;
}

/** The cells of a list that was typed on one line with commas between its words. */
function singleRow(text: string): string[] | null {
  const [first, second] = contentLines(text);
  if (!first || second) return null;
  const cells = cellsOf(first.text);
  return cells.length > 1 && cells.every((cell) => !/[\s\d]/.test(cell)) ? cells : null;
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

type Skip = (skipped: SkippedEntry) => void;

function* entriesOf(text: string, skip: Skip): Generator<Line, void> {
  const cells = jsonEntries(text) ?? singleRow(text);
  if (cells) {
    for (const [index, cell] of cells.entries()) {
      if (typeof cell === 'string') yield { number: index + 1, text: cell };
      else skip({ entry: typeof cell === 'object' ? '' : String(cell), line: index + 1, reason: 'not a string' });
    }
    return;
  }
  const { firstWordLine, wordOf } = surveyList(text);
  for (const line of contentLines(text)) {
    if (line.number < firstWordLine) skip({ entry: line.text, line: line.number, reason: 'a title or heading' });
    else yield PLAYABLE.test(line.text) ? line : { number: line.number, text: wordOf(line) };
  }
}

/** The playable words of a file, in the order and case that it has them. */
export function* readWordList(file: string | Uint8Array, skip: Skip): Generator<string, void> {
  let isEmpty = true;
  for (const { number, text } of entriesOf(readText(file, WORD_LIST), skip)) {
    const word = playableForm(text);
    if (word === null) skip({ entry: text, line: number, reason: whyUnplayable(text) });
    else {
      isEmpty = false;
      yield word;
    }
  }
  if (isEmpty) {
    throw new ScrabbleError('BAD_FILE', 'This word list has no words. Write one on each line, of 2 to 15 letters.');
  }
}
