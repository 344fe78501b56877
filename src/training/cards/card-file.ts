// Reads what study programs export: a word list with hooks and meanings after tabs, alphagrams alone, or
// "Q: alphagram" lines with "A: word" lines under them.
import { editionOf } from '../../editions/edition';
import { likelyEncoding } from '../../editions/named';
import { readText } from '../../support/text-file';
import { parseWordList, WORD_LIST, type ParseWordListOptions } from '../../words/word-list';

const QUESTION_OR_ANSWER = /^[ \t"]*[QA]:[ \t]*([^\s",;]*).*$/gim;
const WORD_AND_DETAILS = /^ *"?(\p{L}+)[#+*$]?"? *\t.*$/gmu;

/** Hooks can look like words or titles, so they are cut off before the text is read as a word list. */
function wordsAlone(text: string): string {
  if (/^[ \t"]*Q:/im.test(text)) return text.replace(QUESTION_OR_ANSWER, '$1');
  const count = (lines: RegExp): number => text.match(lines)?.length ?? 0;
  return count(WORD_AND_DETAILS) > count(/^\S.*\t/gm) / 2 ? text.replace(WORD_AND_DETAILS, '$1') : text;
}

/** Its words or alphagrams: the shortest first, and of those the likeliest. */
export function parseCardFile(file: string | Uint8Array, options: ParseWordListOptions): string[] {
  const edition = editionOf(options.edition);
  const whole = readText(file, WORD_LIST, { encoding: options.encoding, likely: likelyEncoding(edition) });
  const text = options.column === undefined ? wordsAlone(whole) : whole;
  return [...parseWordList(edition, text, options)]
    .map((word) => ({ word, length: edition.split(word).length, ways: edition.combinations(word) }))
    .sort((a, b) => a.length - b.length || b.ways - a.ways)
    .map(({ word }) => word);
}
