// Reads word lists as people keep them. docs/formats.md lists the forms.
import { ScrabbleError } from '../errors';
import { foldAccents } from './accents';
import { LONGEST_WORD, SHORTEST_WORD } from './graph';
import { linesOf, readText, type FileKind } from './text-file';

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

const PLAYABLE = new RegExp(`^[A-Za-z]{${SHORTEST_WORD},${LONGEST_WORD}}$`);
const COMMENT = /^(#|\/\/|;|%|--|```|sep=.$)/;
const LIST_MARKER = /^(\d+[.):,;]?\s+|\d+[,;]|[-*•]\s+)(?=["\p{L}])/u;
const COLUMN_HEADING = /^(words?|word[ _]?list|terms?|entry|entries|lemma|headword)$/i;
/** A word, perhaps in quotation marks, and what follows it. */
const ENTRY = /^(?:["“]([^"”]*)["”]|'([^']*)'(?=$|[,;\s])|([^\s,;:|=/(]*))(.*)$/s;
const SAMPLE_LINES = 200;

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

interface Line {
  number: number;
  text: string;
}

/** A line as a word and a tail. A `prose` tail is just more words, so it may be a definition, a phrase or a title. */
interface Entry {
  word: string;
  tail: 'none' | 'marked' | 'prose';
}

function* contentLines(text: string): Generator<Line, void> {
  let number = 0;
  for (const raw of linesOf(text)) {
    number++;
    const line = raw.trim();
    if (PLAYABLE.test(line)) yield { number, text: line };
    else if (!COMMENT.test(line) && /[^\s,;"=*_-]/.test(line)) yield { number, text: line.replace(LIST_MARKER, '') };
  }
}

function splitEntry(text: string): Entry {
  const [, quoted, singleQuoted, bare, rest] = ENTRY.exec(text) as RegExpExecArray;
  // Tournament lists flag new or regional words with a trailing sign.
  const word = (quoted ?? singleQuoted ?? bare.replace(/[#+*$]$/, '')).trim();
  if (!/[^\s,;]/.test(rest)) return { word, tail: 'none' };
  const capitalsThenGloss = word.length > 1 && word === word.toUpperCase() && /[a-z]/.test(rest);
  return { word, tail: /^[ \u00a0]\p{L}/u.test(rest) && !capitalsThenGloss ? 'prose' : 'marked' };
}

function letterCase(word: string): string {
  return word === word.toLowerCase() ? 'lower' : word === word.toUpperCase() ? 'upper' : 'mixed';
}

/** What the first lines say about the whole list. */
function survey(text: string): { hasDefinitions: boolean; firstWordLine: number } {
  const lines: Line[] = [];
  for (const line of contentLines(text)) if (lines.push(line) > SAMPLE_LINES) break;
  const entries = lines.map((line) => splitEntry(line.text));
  const most = (test: (entry: Entry) => boolean): boolean => entries.slice(1).filter(test).length * 2 >= entries.length;
  const hasDefinitions = entries.length > 1 && most(({ tail }) => tail === 'prose');

  const isTitle = ({ word, tail }: Entry, { text }: Line): boolean => {
    if (tail === 'none' || !/\s/.test(text)) return false;
    const caseDiffers = !most((other) => letterCase(other.word) === letterCase(word));
    const namesAList = /\b(word ?list|words|dictionary|lexicon|vocabulary)\b/i.test(text);
    if (namesAList && (tail === 'prose' || caseDiffers)) return true;
    return tail === 'prose' ? !hasDefinitions || caseDiffers : caseDiffers && most((other) => other.tail === 'none');
  };
  const isHeading = (index: number): boolean => {
    const [{ word }, next] = [entries[index], entries[index + 1]];
    if (!next || !COLUMN_HEADING.test(word)) return false;
    // "word" is also a word, so it stays where it fits the order and the look of the list.
    return next.word.toLowerCase() < word.toLowerCase() || letterCase(next.word) !== letterCase(word);
  };

  let first = 0;
  if (entries.length > 1 && isTitle(entries[0], lines[0])) first++;
  if (first < entries.length && isHeading(first)) first++;
  return { hasDefinitions, firstWordLine: lines[first]?.number ?? 0 };
}

/** The cells of a list that was typed on one line with commas between its words. */
function singleRow(text: string): string[] | null {
  const [first, second] = contentLines(text);
  if (!first || second) return null;
  const cells = first.text.split(/[,;\t]/).map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
  return cells.length > 1 && cells.every((cell) => !/[\s\d]/.test(cell)) ? cells.filter(Boolean) : null;
}

function jsonEntries(text: string): unknown[] | null {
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
  const { hasDefinitions, firstWordLine } = survey(text);
  for (const line of contentLines(text)) {
    if (line.number < firstWordLine) skip({ entry: line.text, line: line.number, reason: 'a title or heading' });
    else if (PLAYABLE.test(line.text)) yield line;
    else {
      const { word, tail } = splitEntry(line.text);
      // Among bare words, "ice cream" is a phrase and not ICE with a definition.
      const isPhrase = tail === 'prose' && !hasDefinitions;
      yield isPhrase || word === '' ? line : { number: line.number, text: word };
    }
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

/** A list whose entries may be several words, such as film titles: one a line, and perhaps a tab and its meaning. */
export function readEntryList(file: string | Uint8Array): { entry: string; meaning?: string }[] {
  const text = readText(file, WORD_LIST);
  const lines = jsonEntries(text)?.filter((cell) => typeof cell === 'string') ?? [...linesOf(text)];
  const entries = lines
    .map((line) => line.trim())
    .filter((line) => /\p{L}/u.test(line) && !COMMENT.test(line))
    .map((line) => {
      const [entry, meaning] = line.split(/\t+/).map((cell) => cell.trim().replace(/^"(.*)"[,;]*$/, '$1'));
      return { entry, meaning };
    });
  if (entries.length === 0) throw new ScrabbleError('BAD_FILE', 'This list has no entries. Write one on each line.');
  return entries;
}
