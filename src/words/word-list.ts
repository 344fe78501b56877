// Reads word lists as people keep them. A line that could be a word or not is refused, never guessed at.
// docs/word-lists.md has the rules.
import type { Tile } from '../editions/alphabet';
import type { Edition, EditionOptions } from '../editions/edition';
import { likelyEncoding } from '../editions/named';
import { LIST_NOTES, LISTS } from '../messages/word-lists';
import { badArgument } from '../support/arguments';
import { quote } from '../support/errors';
import type { Row } from '../support/csv';
import { badFile, readText, type EncodingOptions, type FileKind } from '../support/text-file';
import { spellingDigits } from './digit-tiles';
import { SHORTEST_WORD } from './graph';
import {
  caseOf,
  filled,
  findColumn,
  findHeading,
  isWord,
  refuseTitles,
  requireColumn,
  type Column,
} from './list-column';
import { contentLines, delimiterOf, jsonEntries, LineInDoubt, lineRows, most, sampleOf, tableRows } from './list-rows';
import type { ListEntry } from './list-rows';
import { playableForm, trimmed, WordSet } from './word-set';

export const WORD_LIST: FileKind = { name: LISTS.fileKind, megabytes: 64 };

/** Tournament lists flag words with a sign, and spelling checkers with capitals after a slash. */
const FLAG = /[#+*$]$|(?<=[a-z])\/[A-Z]+$/;
/** A spelling checker's dictionary starts with its size, and has flags after a slash. */
const HUNSPELL = /^\s*\d+\s*\n(.*\n){0,200}?[^\s/,;]+\/\S/;
/** A word and something more, as in "cat, dog", "Note: none" and "CAT a pet". */
const WORD_AND_MORE = /^\p{L}{2,}(\s?[,;|:=]\s?\S| {2})|^\p{Lu}{2,} \p{Ll}/u;
const TOTALS = /^\W*((sub|grand )?totals?|sum|average|mean|median|count|(min|max)(imum)?)\b\W+\d/i;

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

/** A test for rows that may hold a note or a second word, in a list whose column nobody has named. */
function noteTest(sample: readonly Row[], index: number): (cells: readonly string[]) => boolean {
  const isBare = most(sample, ({ cells }) => cells.length === 1);
  const hasText = Array.from({ length: 100 }, (_, at) => most(filled(sample, at), (cell) => /\p{L}/u.test(cell)));
  return (cells) => {
    if (!cells[index]) return cells.some(isWord);
    if (WORD_AND_MORE.test(cells[index])) return true;
    // Among bare words, "Note (see below)" is told from "cat (noun)" only by its capital.
    if (isBare && cells[1] && isWord(cells[0]) && caseOf(cells[0]) !== 'aa') return true;
    return cells.some((cell, at) => at !== index && !hasText[at] && isWord(cell));
  };
}

function* entriesInColumn(rows: () => Iterable<Row>, column: Column | undefined): Generator<ListEntry, void> {
  const heading = findHeading(sampleOf(rows()), column);
  const sample = sampleOf(rows()).filter(({ line }) => line > (heading?.line ?? 0));
  const index = findColumn(sample, heading, column);
  if (!heading) refuseTitles(sample, index, column !== undefined);
  const mayBeNote = heading || column ? undefined : noteTest(sample, index);
  const usualCase = caseOf(filled(sample, index).find(isWord));
  // Files that were joined repeat their headings, but a long list headed "word" also has that word.
  const repeated = heading && (heading.cells.length > 1 || caseOf(heading.text) !== usualCase) && heading.text;
  let totals: Row | undefined;
  for (const row of rows()) {
    const { line, text, cells } = row;
    const entry = cells[index]?.replace(FLAG, '');
    if (heading && (line <= heading.line || text === repeated)) yield { line, entry: text, reason: LIST_NOTES.heading };
    else if (heading && index > 0 && cells.slice(heading.cells.length).some(Boolean))
      throw new LineInDoubt(row, LISTS.extraCells);
    else if (mayBeNote?.(cells)) throw new LineInDoubt(row, LISTS.maybeNote);
    else yield entry ? { line, entry } : { line, entry: text, reason: LIST_NOTES.emptyCell };
    // TOTAL is one of the words only if an ordinary word comes after it.
    if (TOTALS.test(text)) totals ??= row;
    else if (totals && isWord(entry) && caseOf(entry) === usualCase) totals = undefined;
  }
  if (totals) throw new LineInDoubt(totals, LISTS.maybeTotals);
}

function* hunspellStems(text: string): Generator<ListEntry, void> {
  const [size] = contentLines(text);
  // The size need only be rough. A year above "and/or" is no size, and has no flag after its slash.
  const ratio = Number(size.text) / (text.match(/^./gm) ?? []).length;
  if (ratio < 0.5 || ratio > 2 || !/\/\S*[^a-z\s]/.test(text)) throw new LineInDoubt(size, LISTS.maybeHunspell);
  for (const { line, text: stem } of contentLines(text))
    if (line > size.line) yield { line, entry: stem.replace(/([/\t]| [a-z]{2}:).*/, '') };
}

function entriesOf(text: string, column: Column | undefined): Iterable<ListEntry> {
  const json = jsonEntries(text);
  if (json) return json.map((entry, at) => ({ line: at + 1, entry }));
  if (HUNSPELL.test(text)) return hunspellStems(text);
  const delimiter = delimiterOf(text);
  const rows = (): Iterable<Row> => (delimiter ? tableRows(text, delimiter) : lineRows(text, column !== undefined));
  const [first, second] = rows();
  const isRowOfWords =
    delimiter && !column && !second && first?.cells.filter(isWord).length > 1 && !findHeading([first], column);
  return isRowOfWords
    ? first.cells.filter(Boolean).map((entry) => ({ line: first.line, entry }))
    : entriesInColumn(rows, column);
}

function whyUnplayable({ alphabet, size }: Edition, entry: string): string {
  const word = alphabet.spell(trimmed(entry));
  if (!word?.length) {
    const folded = alphabet.fold(trimmed(entry));
    const absent =
      /^\p{L}+$/u.test(folded) && [...folded.toUpperCase()].find((letter) => !alphabet.letters.includes(letter));
    return absent ? LIST_NOTES.noTile({ letter: absent }) : LIST_NOTES.notLetters;
  }
  return word.length < SHORTEST_WORD ? LIST_NOTES.tooShort : LIST_NOTES.tooLong({ size });
}

/** Says how many spellings became the same word as another, as "résumé" does beside "resume". */
function describeMerges(plain: readonly string[], accented: ReadonlyMap<string, string>): string | undefined {
  const [folded, taken] = [new Set(accented.values()), new Set<string>()];
  for (const word of plain) if (folded.has(word.toLowerCase())) taken.add(word.toLowerCase());
  const merged = [...accented].filter(([, word]) => taken.size === taken.add(word).size);
  if (merged.length === 0) return undefined;
  return LIST_NOTES.merged({ count: merged.length, entry: quote(merged[0][0]), word: merged[0][1].toUpperCase() });
}

export function parseWordList(edition: Edition, file: string | Uint8Array, options: ParseWordListOptions): WordSet {
  const { encoding, column, onSkip = () => {}, onWarning = () => {} } = options;
  if (typeof onSkip !== 'function') throw badArgument('onSkip', 'a function', onSkip);
  if (typeof onWarning !== 'function') throw badArgument('onWarning', 'a function', onWarning);
  if (column !== undefined) requireColumn(column);
  const text = readText(file, WORD_LIST, { encoding, likely: likelyEncoding(edition) });
  if (HUNSPELL.test(text)) onWarning(LIST_NOTES.hunspell);
  const hasAccents = /[^\0-~]/.test(text);
  const [plain, accented] = [[] as string[], new Map<string, string>()];
  function* playableWords(): Generator<Tile[], void> {
    for (const { line, entry, reason } of spellingDigits(entriesOf(text, column), text, edition, onWarning)) {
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
  if (words.size() === 0) throw badFile(LISTS.noWords({ shortest: SHORTEST_WORD, longest: edition.size }));
  const merges = accented.size > 0 && describeMerges(plain, accented);
  if (merges) onWarning(merges);
  return words;
}
