// Reads word lists as people keep them. docs/word-lists.md has the rules.
import type { Tile } from '../editions/alphabet';
import type { Edition, EditionOptions } from '../editions/edition';
import { badArgument } from '../support/arguments';
import { plural, quote, ScrabbleError } from '../support/errors';
import { SHORTEST_WORD } from './graph';
import { findLayout, isHeadingFor, isWord, requireColumn, type Column } from './list-column';
import { hunspellRows, jsonEntries, lineRows, sampleOf, tableRows } from './list-rows';
import type { Row } from '../support/table';
import { readText, type EncodingOptions, type FileKind } from '../support/text-file';
import { playableForm, trimmed, WordSet } from './word-set';

export const WORD_LIST: FileKind = { name: 'word list', megabytes: 64 };

/** Tournament lists flag words with a sign, and spelling checkers with capitals after a slash. */
const FLAG = /[#+*$]$|(?<=[a-z])\/[A-Z]+$/;
const TOTALS = /^(total|sum|average)$/i;

/** An entry of a word list that was left out. */
export interface SkippedEntry {
  /** The entry as it was written. */
  readonly entry: string;
  /** Its line, or its place in a JSON array, counted from 1. */
  readonly line: number;
  /** Why it was left out, such as `'longer than 15 letters'`. */
  readonly reason: string;
}

/** Options of {@link Dictionary.parse}. */
export interface ParseWordListOptions extends EditionOptions, EncodingOptions {
  /** The column of a table that holds the words: its heading, or its number counted from 1. */
  column?: string | number;
  /** Called with anything else that the list's owner should know, such as an encoding that had to be assumed. */
  onWarning?: (message: string) => void;
  /** Called for each entry that is left out. */
  onSkip?: (skipped: SkippedEntry) => void;
}

interface Reading {
  encoding?: string;
  column?: Column;
  onSkip: (skipped: SkippedEntry) => void;
  onWarning: (message: string) => void;
}

/** An entry, with a reason if its place in the list rules it out. */
type Entry = Omit<SkippedEntry, 'reason'> & { reason?: string };

function whyUnplayable({ alphabet, size }: Edition, entry: string): string {
  const word = alphabet.spell(trimmed(entry));
  if (!word?.length) {
    const folded = alphabet.fold(trimmed(entry));
    const absent =
      /^\p{L}+$/u.test(folded) && [...folded.toUpperCase()].find((letter) => !alphabet.letters.includes(letter));
    return absent ? `no tile for ${absent}` : 'not only letters';
  }
  return word.length < SHORTEST_WORD ? 'a single letter' : `longer than ${size} letters`;
}

function* entriesInColumn(rows: Iterable<Row>, sample: readonly Row[], column: Column | undefined): Generator<Entry> {
  const { index, firstLine, heading } = findLayout(sample, column);
  let totals: Entry | undefined;
  for (const { line, text, cells } of rows) {
    if (totals) yield totals;
    totals = undefined;
    const entry = cells[index]?.replace(FLAG, '');
    if (line < firstLine || text === heading?.text) yield { line, entry: text, reason: 'a title or heading' };
    else if (!entry) yield { line, entry: text, reason: 'no word in its column' };
    else if (index > 0 && heading && cells.slice(heading.cells.length).some(Boolean)) {
      yield { line, entry: text, reason: 'more cells than headings' };
    } else if (TOTALS.test(entry) && /\S\W+\d/.test(text)) totals = { line, entry };
    else yield { line, entry };
  }
  if (totals) yield { ...totals, reason: 'a last row of totals' };
}

function entriesOf(text: string, { column, onWarning }: Reading): Iterable<Entry> {
  const json = jsonEntries(text);
  if (json) {
    return json.map((cell, at) => {
      const entry = typeof cell === 'object' ? '' : String(cell);
      return { line: at + 1, entry, reason: typeof cell === 'string' ? undefined : 'not a string' };
    });
  }
  const stems = hunspellRows(text);
  if (stems) {
    onWarning('This is a Hunspell dictionary. Its endings are not expanded, so it gives only the stems.');
    return stems.map(({ line, cells: [entry] }) => ({ line, entry }));
  }
  const table = tableRows(text, column);
  if (!table) return entriesInColumn(lineRows(text, column, onWarning), sampleOf(lineRows(text, column)), column);
  const [{ line, cells } = { line: 0, cells: [] }] = table;
  const isOneRowOfWords = table.length === 1 && column === undefined && !isHeadingFor(column, cells[0]);
  if (isOneRowOfWords && cells.filter(isWord).length > 1)
    return cells.filter(Boolean).map((entry) => ({ line, entry }));
  return entriesInColumn(table, sampleOf(table), column);
}

/** Says how many spellings became the same word as another, as "résumé" does beside "resume". */
function warnOfMerges(words: readonly string[], accented: ReadonlyMap<string, string>, { onWarning }: Reading): void {
  const taken = new Set<string>();
  const folded = new Set(accented.values());
  for (const word of words) if (folded.has(word.toLowerCase())) taken.add(word.toLowerCase());
  const merged = [...accented].filter(([, word]) => taken.size === taken.add(word).size);
  if (merged.length === 0) return;
  const example = `${quote(merged[0][0])} is ${merged[0][1].toUpperCase()}`;
  onWarning(`Dropping accents merged ${plural(merged.length, 'entry', 'entries')} with another: ${example}.`);
}

/** The playable words of a file. */
function* readWordList(edition: Edition, file: string | Uint8Array, reading: Reading): Generator<Tile[], void> {
  const plain: string[] = [];
  const accented = new Map<string, string>();
  for (const { line, entry, reason } of entriesOf(readText(file, WORD_LIST, reading), reading)) {
    const word = reason ? null : playableForm(edition, entry);
    if (word === null) {
      reading.onSkip({ entry, line, reason: reason ?? whyUnplayable(edition, entry) });
      continue;
    }
    yield word;
    const isAsItIs = edition.alphabet.spellAsItIs(entry) !== null;
    const spelling = isAsItIs ? entry : trimmed(entry).normalize();
    const folded = isAsItIs ? entry : edition.alphabet.fold(spelling);
    if (folded === spelling) plain.push(spelling);
    else accented.set(spelling.toLowerCase(), folded.toLowerCase());
  }
  if (plain.length + accented.size === 0) {
    const advice = `Write one on each line, of ${SHORTEST_WORD} to ${edition.size} letters.`;
    throw new ScrabbleError('BAD_FILE', `This word list has no words. ${advice}`);
  }
  if (accented.size > 0) warnOfMerges(plain, accented, reading);
}

export function parseWordList(edition: Edition, file: string | Uint8Array, options: ParseWordListOptions): WordSet {
  const { encoding, column, onSkip = () => {}, onWarning = () => {} } = options;
  if (typeof onSkip !== 'function') throw badArgument('onSkip', 'a function', onSkip);
  if (typeof onWarning !== 'function') throw badArgument('onWarning', 'a function', onWarning);
  if (column !== undefined) requireColumn(column);
  return WordSet.of(edition.alphabet, readWordList(edition, file, { encoding, column, onSkip, onWarning }));
}
