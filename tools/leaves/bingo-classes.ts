// Sorts full racks by how likely they are to make a bingo, which the words decide and no sum over tiles can tell.
import { BLANK, byNumber, type Tile } from '../../src/editions/alphabet';
import type { SearchContext } from '../../src/solver/move-generator';
import { eachEdge, ENDS_WORD, lowestBit } from '../../src/words/graph';
import type { RackIndex } from './rack-index';

const MOST_BLANKS = 2;
const MOST_ANAGRAMS = 3;
/** Steps in the share of the set's tiles that a rack could make a bingo through. */
const SHARES = [0, 0.03, 0.06, 0.1, 0.15, 0.22, 0.3, 0.4, 0.55, 0.7, 0.85];
export const BINGO_CLASSES = (MOST_BLANKS + 1) * (MOST_ANAGRAMS + 1) * (SHARES.length + 1);

/** Returns a function that gives a full rack's class: by its blanks, its own words, and those with one more letter. */
export function bingoClassifier(
  { edition, words }: SearchContext,
  index: RackIndex,
): (rack: readonly Tile[]) => number {
  const { rackSize } = edition;
  const anagrams = new Uint8Array(index.count);
  const throughLetters = new Int32Array(index.count);

  /** Visits each distinct rack that can stand for these letters. */
  function withBlanks(rack: Tile[], visit: (at: number) => void, from = 0, blanks = 0): void {
    visit(index.of(rack));
    for (let place = from; place < rackSize - blanks && blanks < MOST_BLANKS; place++) {
      if (place > from && rack[place] === rack[place - 1]) continue;
      withBlanks([...rack.toSpliced(place, 1), BLANK], visit, place, blanks + 1);
    }
  }

  function addWords(link: number, word: Tile[]): void {
    if (link & ENDS_WORD && word.length >= rackSize) {
      const letters = word.toSorted(byNumber);
      if (word.length === rackSize) withBlanks(letters, (at) => (anagrams[at] += Number(anagrams[at] < MOST_ANAGRAMS)));
      else
        letters.forEach((letter, i) =>
          withBlanks(letters.toSpliced(i, 1), (at) => (throughLetters[at] |= 1 << letter)),
        );
    }
    if (word.length <= rackSize) eachEdge(words.graph(), link, (letter, next) => addWords(next, [...word, letter]));
  }
  addWords(words.graph()[0], []);

  const tiles = edition.allTiles(0);
  const shares = edition.alphabet.letters.map((name) => edition.tiles[name].count / tiles.length);
  return (rack) => {
    let blanks = 0;
    while (rack[rackSize - 1 - blanks] === BLANK) blanks++;
    if (blanks > MOST_BLANKS) return BINGO_CLASSES - 1;
    const at = index.of(rack);
    let share = 0;
    for (let rest = throughLetters[at]; rest !== 0; rest &= rest - 1) share += shares[lowestBit(rest)];
    let step = 0;
    while (step < SHARES.length && share > SHARES[step]) step++;
    return (blanks * (MOST_ANAGRAMS + 1) + anagrams[at]) * (SHARES.length + 1) + step;
  };
}
