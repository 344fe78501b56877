// The Spanish federation's lists write each long tile as a digit, so "ca2e" is CALLE.
import type { Edition } from '../editions/edition';
import { NAMED_EDITIONS } from '../editions/named';
import { quote, ScrabbleError } from '../support/errors';
import type { Entry } from './word-list';

/** A digit before a vowel shows that a list is written so. One that merely has "mp3" is not. */
const DIGIT_IN_WORD = /(?<!\d)[1-3][aeiouáéíóú]/i;

function* spelledOut(entries: Iterable<Entry>, tiles: Readonly<Record<string, string>>): Generator<Entry, void> {
  const longTile = new RegExp(Object.values(tiles).join('|'), 'i');
  let withDigit: Entry | undefined;
  let withLetters: Entry | undefined;
  for (const each of entries) {
    const isWord = !each.reason && /^[1-3]*\p{L}[\p{L}\p{M}1-3]*$/u.test(each.entry);
    const entry = isWord ? each.entry.replace(/\d/g, (digit) => `[${tiles[digit]}]`) : each.entry;
    if (entry !== each.entry) withDigit ??= each;
    if (isWord && longTile.test(each.entry)) withLetters ??= each;
    if (withDigit && withLetters) {
      const [digit, letters] = [withDigit, withLetters].map(({ line, entry }) => `${line}, ${quote(entry)},`);
      const cause = `Line ${digit} may have a digit for a tile, but line ${letters} spells one out. Write both one way.`;
      throw new ScrabbleError('BAD_FILE', cause);
    }
    yield { ...each, entry };
  }
}

/** A list's entries, with tiles in place of digits if its `text` is written with them. */
export function spellingDigits(entries: Iterable<Entry>, text: string, { language }: Edition): Iterable<Entry> {
  const tiles = language && NAMED_EDITIONS[language].listDigits;
  return tiles && DIGIT_IN_WORD.test(text) ? spelledOut(entries, tiles) : entries;
}
