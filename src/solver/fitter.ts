// Tries the anagrams of a set of tiles on a span's squares.
import { lowestBit } from '../words/graph';
import { bucketOf, completing, LETTER_HASHES, NO_SHELF, type Shelf } from './anagrams';
import type { Lines } from './lines';
import type { PlayLister } from './play-lister';

export interface Fitter {
  /** The squares, the words of their length, and the spot that is likeliest to rule one out. */
  readonly target: { start: number; end: number; shelf: Shelf; keySpot: number };
  /** Lists the plays that lay this subrack. `hash` is that of its letters and the board's together. */
  fit(subrack: number, hash: number): void;
  /** The same for a subrack with that many blanks, each of which is one of `letters`. */
  fitWithBlanks(subrack: number, hash: number, blanks: number, letters: number): void;
}

export function createFitter({ lettersAt, crossCheckAt }: Lines, { addWordFrom }: PlayLister): Fitter {
  const target = { start: 0, end: 0, shelf: NO_SHELF, keySpot: 0 };

  function fit(subrack: number, hash: number): void {
    const { start, end, keySpot } = target;
    const { starts, letters } = target.shelf;
    const bucket = bucketOf(starts, hash);
    for (let word = starts[bucket], last = starts[bucket + 1]; word < last; word += end - start) {
      if (((crossCheckAt[keySpot] >> letters[word + keySpot - start]) & 1) === 0) continue;
      let fits = 1;
      for (let spot = start, at = word; spot < end; spot++, at++) fits &= crossCheckAt[spot] >> letters[at];
      if (fits === 0) continue;
      // A bucket also holds words of other letters.
      let rest = hash;
      for (let spot = start, at = word; spot < end; spot++, at++) {
        lettersAt[spot] = letters[at];
        rest = (rest - LETTER_HASHES[letters[at]]) | 0;
      }
      if (rest === 0) addWordFrom(subrack, start, end);
    }
  }

  function fitWithBlanks(subrack: number, hash: number, blanks: number, letters: number): void {
    const choices = blanks === 1 ? letters & completing(target.shelf.completions, hash) : letters;
    for (let rest = choices; rest !== 0; rest &= rest - 1) {
      const withLetter = (hash + LETTER_HASHES[lowestBit(rest)]) | 0;
      if (blanks === 1) fit(subrack, withLetter);
      // The next blank takes no earlier letter, so that each set of letters comes once.
      else fitWithBlanks(subrack, withLetter, blanks - 1, rest);
    }
  }

  return { target, fit, fitWithBlanks };
}
