// Looks up the anagrams of a set of tiles, and lists the plays of those that pass a span's cross-checks.
import { lowestBit } from '../words/graph';
import {
  bucketOf,
  completingLetters,
  LETTER_HASHES,
  EMPTY_TABLE,
  mayHaveWord,
  tagOf,
  type AnagramTable,
} from './anagrams';
import type { Lines } from './lines';
import type { PlayLister } from './play-lister';

export interface AnagramMatcher {
  /** The span, the words of its length, and the offset that is likeliest to rule a word out, which is checked first. */
  readonly target: { start: number; end: number; table: AnagramTable; keyOffset: number };
  /** Lists the plays that lay this subrack. `hash` covers its letters and the span's board tiles together. */
  match(subrack: number, hash: number): void;
  /** Like `match`, for a subrack with that many blanks, each of which stands for one of `letters`. */
  matchWithBlanks(subrack: number, hash: number, blanks: number, letters: number): void;
}

export function createAnagramMatcher(lines: Lines, { addWordFrom }: PlayLister): AnagramMatcher {
  const target = { start: 0, end: 0, table: EMPTY_TABLE, keyOffset: 0 };

  function match(subrack: number, hash: number): void {
    if (mayHaveWord(target.table.sets, hash)) searchBucket(subrack, hash);
  }

  function searchBucket(subrack: number, hash: number): void {
    const { lettersAt, crossCheckAt } = lines;
    const { start, end, keyOffset } = target;
    const { starts, letters } = target.table;
    const bucket = bucketOf(starts, hash);
    const tag = tagOf(hash);
    const keyCheck = crossCheckAt[keyOffset];
    for (let word = starts[bucket] + 1, last = starts[bucket + 1]; word < last; word += end - start + 1) {
      if (((letters[word - 1] ^ tag) | (~(keyCheck >> letters[word + keyOffset - start]) & 1)) !== 0) continue;
      let fits = 1;
      for (let offset = start, at = word; offset < end; offset++, at++) fits &= crossCheckAt[offset] >> letters[at];
      if (fits === 0) continue;
      // Now and then, other letters have the same bucket and tag.
      let rest = hash;
      for (let offset = start, at = word; offset < end; offset++, at++) {
        lettersAt[offset] = letters[at];
        rest = (rest - LETTER_HASHES[letters[at]]) | 0;
      }
      if (rest === 0) addWordFrom(subrack, start, end);
    }
  }

  function matchWithBlanks(subrack: number, hash: number, blanks: number, letters: number): void {
    const choices = blanks === 1 ? letters & completingLetters(target.table.completions, hash) : letters;
    for (let rest = choices; rest !== 0; rest &= rest - 1) {
      const withLetter = (hash + LETTER_HASHES[lowestBit(rest)]) | 0;
      if (blanks === 1) match(subrack, withLetter);
      // The next blank takes no earlier letter, so that each set of letters comes once.
      else matchWithBlanks(subrack, withLetter, blanks - 1, rest);
    }
  }

  return { target, match, matchWithBlanks };
}
