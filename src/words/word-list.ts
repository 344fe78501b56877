// Reads word lists as people keep them. A line that could be a word or not is refused, never guessed at.
// docs/word-lists.md has the rules.
import type { Tile } from '../editions/alphabet';
import type { Edition, EditionOptions } from '../editions/edition';
import { likelyEncoding } from '../editions/named';
import { badArgument } from '../support/arguments';
import { plural, quote, ScrabbleError } from '../support/errors';
import type { Row } from '../support/csv';
import { readText, type EncodingOptions, type FileKind } from '../support/text-file';
import { spellingDigits } from './digit-tiles';
import { SHORTEST_WORD } from './graph';
import { findColumn, findHeading, findTitle, isWord, requireColumn, type Column } from './list-column';
import { contentLines, delimiterOf, jsonEntries, LineInDoubt, lineRows, sampleOf, tableRows } from './list-rows';
import { playableForm, trimmed, WordSet } from './word-set';

export const WORD_LIST: FileKind = { name: 'word list', megabytes: 64 };

/** Tournament lists flag words with a sign, and spelling checkers with capitals after a slash. */
const FLAG = /[#+*$]$|(?<=[a-z])\/[A-Z]+$/;
/** A spelling checker's dictionary starts with its size, and has flags after a slash. */
const HUNSPELL = /^\s*\d+\s*\n(.*\n){0,200}?[^\s/,;]+\/\S/;
/** A word and something more, as in "cat, dog", "Note: none" and "CAT a pet". */
const WORD_AND_MORE = /^\p{L}{2,}(\s?[,;|:=]\s?\S| {2})|^\p{Lu}{2,} \p{Ll}/u;
const TOTALS = /^\W*(total|sum|average)\b\W+\d/i;
const MAY_BE_TITLE =
  'may be a word or a title. Write it like the rest, put # before it, or name it as a heading (--column).';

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
  /** Called with anything else that the list's owner should know, such as spellings that became one word. */
  onWarning?: (message: string) => void;
  /** Called for each entry that is left out. */
  onSkip?: (skipped: SkippedEntry) => void;
}

/** An entry, with a reason if its place in the list rules it out. */
export type Entry = Omit<SkippedEntry, 'reason'> & { reason?: string };

function* entriesInColumn(rows: () => Iterable<Row>, column: Column | undefined): Generator<Entry, void> {
  const heading = findHeading(sampleOf(rows()), column);
  const sample = sampleOf(rows()).filter(({ line }) => line > (heading?.line ?? 0));
  const index = findColumn(sample, heading, column);
  const title = !heading && findTitle(sample, index, column !== undefined);
  if (title) throw new LineInDoubt(title, MAY_BE_TITLE);
  let row: Row | undefined;
  for (row of rows()) {
    const { line, text, cells } = row;
    const entry = cells[index]?.replace(FLAG, '');
    if (heading && (line < heading.line || text === heading.text))
      yield { line, entry: text, reason: 'a title or heading' };
    else if (heading && index > 0 && cells.slice(heading.cells.length).some(Boolean))
      throw new LineInDoubt(row, 'has more cells than there are headings.');
    else if (!heading && !column && (entry ? WORD_AND_MORE.test(entry) : cells.some(isWord)))
      throw new LineInDoubt(row, 'may hold a word or a note. Put # before a note, or choose a column (--column).');
    else yield entry ? { line, entry } : { line, entry: text, reason: 'no word in its column' };
  }
  if (row && TOTALS.test(row.text)) throw new LineInDoubt(row, 'may be a row of totals. Remove it, or move it up.');
}

function* entriesOf(text: string, column: Column | undefined): Generator<Entry, void> {
  const json = jsonEntries(text);
  const delimiter = delimiterOf(text);
  const rows = (): Iterable<Row> => (delimiter ? tableRows(text, delimiter) : lineRows(text, column !== undefined));
  if (json) for (const [at, entry] of json.entries()) yield { line: at + 1, entry };
  else if (HUNSPELL.test(text)) {
    for (const { line, text: stem } of contentLines(text))
      if (line > 1) yield { line, entry: stem.replace(/([/\t]| [a-z]{2}:).*/, '') };
  } else {
    const [first, second] = rows();
    const isRowOfWords =
      delimiter && !column && !second && first?.cells.filter(isWord).length > 1 && !findHeading([first], column);
    yield* isRowOfWords
      ? first.cells.filter(Boolean).map((entry) => ({ line: first.line, entry }))
      : entriesInColumn(rows, column);
  }
}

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

/** Says how many spellings became the same word as another, as "résumé" does beside "resume". */
function describeMerges(plain: readonly string[], accented: ReadonlyMap<string, string>): string | undefined {
  const [folded, taken] = [new Set(accented.values()), new Set<string>()];
  for (const word of plain) if (folded.has(word.toLowerCase())) taken.add(word.toLowerCase());
  const merged = [...accented].filter(([, word]) => taken.size === taken.add(word).size);
  if (merged.length === 0) return undefined;
  const example = `${quote(merged[0][0])} is ${merged[0][1].toUpperCase()}`;
  return `Dropping accents merged ${plural(merged.length, 'entry', 'entries')} with another: ${example}.`;
}

export function parseWordList(edition: Edition, file: string | Uint8Array, options: ParseWordListOptions): WordSet {
  const { encoding, column, onSkip = () => {}, onWarning = () => {} } = options;
  if (typeof onSkip !== 'function') throw badArgument('onSkip', 'a function', onSkip);
  if (typeof onWarning !== 'function') throw badArgument('onWarning', 'a function', onWarning);
  if (column !== undefined) requireColumn(column);
  const text = readText(file, WORD_LIST, { encoding, likely: likelyEncoding(edition) });
  if (HUNSPELL.test(text))
    onWarning('This is a Hunspell dictionary. Its endings are not expanded, so it gives only the stems.');
  const hasAccents = /[^\0-~]/.test(text);
  const [plain, accented] = [[] as string[], new Map<string, string>()];
  function* playableWords(): Generator<Tile[], void> {
    for (const { line, entry, reason } of spellingDigits(entriesOf(text, column), text, edition)) {
      const word = reason ? null : playableForm(edition, entry);
      if (word) yield word;
      else onSkip({ entry, line, reason: reason ?? whyUnplayable(edition, entry) });
      if (!word || !hasAccents) continue;
      const spelling = edition.alphabet.spellAsItIs(entry) ? undefined : trimmed(entry).normalize().toLowerCase();
      const folded = spelling && edition.alphabet.fold(spelling);
      if (spelling && folded && folded !== spelling) accented.set(spelling, folded);
      else plain.push(entry);
    }
  }
  const words = WordSet.of(edition.alphabet, playableWords());
  const advice = `Write one on each line, of ${SHORTEST_WORD} to ${edition.size} letters.`;
  if (words.size() === 0) throw new ScrabbleError('BAD_FILE', `This word list has no words. ${advice}`);
  const merges = accented.size > 0 && describeMerges(plain, accented);
  if (merges) onWarning(merges);
  return words;
}
