// Searches of a word graph. Each finds its words in alphabetical order.
import { BLANK, MOST_LETTERS, type Alphabet, type Tile } from '../editions/alphabet';
import { LARGEST_BOARD } from '../editions/edition';
import { clz32, countBits, eachEdge, ENDS_WORD, type Graph } from './graph';

/** In a pattern, this is any run of letters, and BLANK is any one. */
export const ANY_RUN = -1;
/** One of those two, a letter, or the letters of a class. */
export type PatternSymbol = number | readonly Tile[];

/** Every word as text. Extending the prefix's text by a tile is several times quicker than spelling each word anew. */
export function* allWords(graph: Graph, alphabet: Alphabet): Generator<string, void> {
  const stack = [{ text: '', last: '', link: graph[0] }];
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { text, last, link } = top;
    if (link & ENDS_WORD) yield text;
    // The last letter goes on the stack first, so that the first comes off first.
    for (let edges = graph[link >> 1], slot = (link >> 1) + countBits(edges); edges !== 0; slot--) {
      const letter = 31 - clz32(edges);
      const name = alphabet.letters[letter];
      edges ^= 1 << letter;
      stack.push({ text: text + alphabet.writeAfter(last, name), last: name, link: graph[slot] });
    }
  }
}

/** The words of at least `shortest` letters that some tiles make. */
export function wordsFromTiles(graph: Graph, tiles: readonly Tile[], shortest: number): Tile[][] {
  const held = new Array<number>(BLANK + 1).fill(0);
  for (const tile of tiles) held[tile]++;

  const found: Tile[][] = [];
  const word: Tile[] = [];
  const extend = (link: number): void => {
    if (link & ENDS_WORD && word.length >= shortest) found.push([...word]);
    eachEdge(graph, link, (letter, next) => {
      const tile = held[letter] > 0 ? letter : BLANK;
      if (held[tile] === 0) return;
      held[tile]--;
      word.push(letter);
      extend(next);
      word.pop();
      held[tile]++;
    });
  };
  extend(graph[0]);
  return found;
}

export function wordsMatching(graph: Graph, pattern: readonly PatternSymbol[]): Tile[][] {
  const { length } = pattern.filter((symbol) => symbol !== ANY_RUN);
  if (length > LARGEST_BOARD) return [];

  // The state has bit i set when i of the fixed symbols may be matched. One walk then serves any number of runs.
  let runs = 0;
  const advancedBy = new Array<number>(MOST_LETTERS).fill(0);
  let place = 0;
  for (const symbol of pattern) {
    if (symbol === ANY_RUN) runs |= 1 << place;
    else {
      for (const letter of symbol === BLANK ? advancedBy.keys() : [symbol].flat()) advancedBy[letter] |= 1 << place;
      place++;
    }
  }

  const found: Tile[][] = [];
  const word: Tile[] = [];
  const extend = (link: number, state: number): void => {
    if (link & ENDS_WORD && state & (1 << length)) found.push([...word]);
    eachEdge(graph, link, (letter, next) => {
      const nextState = ((state & advancedBy[letter]) << 1) | (state & runs);
      if (nextState === 0) return;
      word.push(letter);
      extend(next, nextState);
      word.pop();
    });
  };
  extend(graph[0], 1);
  return found;
}
