// Reads what study programs export: a word list with hooks and meanings after tabs, alphagrams alone, or
// "Q: alphagram" lines with "A: word" lines under them.
import { editionOf } from '../../editions/edition';
import { likelyEncoding } from '../../editions/named';
import { readText } from '../../support/text-file';
import { parseWordList, WORD_LIST, type ParseWordListOptions } from '../../words/word-list';

const QUESTION_OR_ANSWER = /^[ \t"]*[QA]:[ \t]*([^\s",;]*).*$/gim;

/** Its words or alphagrams: the shortest first, and of those the likeliest. */
export function parseCardFile(file: string | Uint8Array, options: ParseWordListOptions): string[] {
  const edition = editionOf(options.edition);
  const whole = readText(file, WORD_LIST, { encoding: options.encoding, likely: likelyEncoding(edition) });
  const text = /^[ \t"]*Q:/im.test(whole) ? whole.replace(QUESTION_OR_ANSWER, '$1') : whole;
  // Hooks can look like words, so the column is not left to be guessed.
  const column = options.column ?? (/^\p{L}+[#+*$]?\t/mu.test(text) ? 1 : undefined);
  return [...parseWordList(edition, text, { ...options, column })]
    .map((word) => ({ word, length: edition.split(word).length, ways: edition.combinations(word) }))
    .sort((a, b) => a.length - b.length || b.ways - a.ways)
    .map(({ word }) => word);
}
