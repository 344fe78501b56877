// The words of an edition's list. Polish alone has three million, so the range lists only enough for the computer to
// play with, and looks any other up.
import { withoutBrackets, type Tile } from '../../editions/alphabet';
import { editionOf, type Edition } from '../../editions/edition';
import { LANGUAGES } from '../../editions/named';
import { RANGES } from '../../messages/chain-rules';
import { editionText } from '../../messages/formats';
import { say } from '../../messages/message';
import { lazy } from '../../support/cache';
import { eachEdge, ENDS_WORD, hasWord, type Graph } from '../../words/graph';
import { vocabularyOf } from '../../words/vocabulary';
import { builtInWords, type WordSet } from '../../words/word-set';
import type { Range } from '../range';

const LISTED_PER_LETTER = 3000;

function shortestWordsFrom(graph: Graph, first: Tile, link: number): Tile[][] {
  const words: Tile[][] = [];
  const queue: [Tile[], number][] = [[[first], link]];
  for (const [word, at] of queue) {
    if (at & ENDS_WORD && words.push(word) === LISTED_PER_LETTER) break;
    eachEdge(graph, at, (letter, next) => queue.push([[...word, letter], next]));
  }
  return words;
}

export function rangeOfList(name: string, getEdition: () => Edition, getWords: () => WordSet): Range {
  const has = (word: string): boolean => hasWord(getWords().graph(), getEdition().alphabet.spell(word) ?? []);
  return {
    name,
    get spelledIn() {
      return getEdition();
    },
    words() {
      const { alphabet, graph, builtIn } = getWords();
      const words = builtIn ? [...vocabularyOf(getEdition()).commonWords(35)] : [];
      eachEdge(graph(), graph()[0], (first, link) => {
        for (const word of shortestWordsFrom(graph(), first, link)) words.push(alphabet.write(word).toLowerCase());
      });
      return words.map(withoutBrackets);
    },
    alsoAllows: has,
  };
}

export const languageRanges: readonly Range[] = LANGUAGES.filter((language) => language !== 'english').map(
  (language) => {
    const edition = lazy(() => editionOf(language));
    const range = rangeOfList(language, edition, () => builtInWords(edition()));
    const name = language.replace(/^./, (first) => first.toUpperCase());
    const get = (): string => say(RANGES.language({ language: editionText({ name }) }));
    return Object.defineProperty(range, 'description', { get, enumerable: true });
  },
);
