// The Spanish federation's lists write each long tile as a digit, so "ca2e" is CALLE.
import { withoutBrackets } from '../editions/alphabet';
import type { Edition } from '../editions/edition';
import { NAMED_EDITIONS } from '../editions/named';
import { LIST_NOTES, LISTS } from '../messages/word-lists';
import { quote } from '../support/errors';
import { LineInDoubt, type ListEntry } from './list-rows';

/** A digit before a vowel suggests that a list is written so. One that merely has "mp3" is not. */
export const DIGIT_IN_WORD = /(?<!\d)[1-3][aeiouáéíóú]/i;
/** An ordinal such as "1era", or a digit where Spanish has no long tile, as in "3er", "h2o" and "2do". */
const LIKE_A_NUMBER = /^\d(er)?[aeo]?s?$|^3|[^aeiouáéíóúlnrs]\d|\d[^aeiouáéíóú]/i;
/** A whole lexicon has a few words that look like numbers, such as "1a" for CHA, among thousands that do not. */
const CLEAR_FOR_EACH_DOUBT = 100;

/** A list's entries, with tiles in place of digits if its `text` is written with them. */
export function spellingDigits(
  entries: Iterable<ListEntry>,
  text: string,
  { language }: Edition,
  warn: (message: string) => void,
): Iterable<ListEntry> {
  function* spelledOut(tiles: Readonly<Record<string, string>>): Generator<ListEntry, void> {
    const longTile = new RegExp(Object.values(tiles).join('|'), 'i');
    const spell = (entry: string): string => entry.replace(/\d/g, (digit) => `[${tiles[digit]}]`);
    const doubtful: ListEntry[] = [];
    let clear = 0;
    let withDigit: ListEntry | undefined;
    let withLetters: ListEntry | undefined;
    for (const each of entries) {
      const isWord = !each.reason && /^[1-3]*\p{L}[\p{L}\p{M}1-3]*$/u.test(each.entry);
      if (isWord && longTile.test(each.entry)) withLetters ??= each;
      if (isWord && /\d/.test(each.entry)) {
        withDigit ??= each;
        if (LIKE_A_NUMBER.test(each.entry.normalize())) doubtful.push(each);
        else if (DIGIT_IN_WORD.test(each.entry)) clear++;
      }
      yield isWord ? { ...each, entry: spell(each.entry) } : each;
    }
    if (!withDigit) return;
    const { line, entry } = doubtful[0] ?? withDigit;
    const row = { line, text: entry };
    const other = withLetters && { otherLine: withLetters.line, other: quote(withLetters.entry) };
    if (other) throw new LineInDoubt(row, (about) => LISTS.mixedDigits({ ...about, ...other }));
    if (clear <= doubtful.length * CLEAR_FOR_EACH_DOUBT) throw new LineInDoubt(row, LISTS.maybeNumber);
    warn(LIST_NOTES.digits({ entry: quote(entry), word: withoutBrackets(spell(entry)).toUpperCase() }));
  }
  const tiles = language && NAMED_EDITIONS[language].listDigits;
  return tiles && DIGIT_IN_WORD.test(text) ? spelledOut(tiles) : entries;
}
