// Searches of a word graph. Each finds its words in upper case and alphabetical order.
import { ALL_LETTERS, ALPHABET_SIZE, CODE_OF_A, END, LONGEST_WORD, lowestBit, type Graph } from './graph';

/** Calls `visit` for each edge that leaves a node. */
function eachEdge(graph: Graph, node: number, visit: (letter: number, child: number) => void): void {
  for (let edges = graph[node] & ALL_LETTERS, slot = node + 1; edges !== 0; edges &= edges - 1) {
    visit(lowestBit(edges), graph[slot++]);
  }
}

const withLetter = (word: string, letter: number): string => word + String.fromCharCode(CODE_OF_A + letter);

export function* allWords(graph: Graph): Generator<string, void> {
  const stack: [string, number][] = [['', graph[0]]];
  for (let top = stack.pop(); top; top = stack.pop()) {
    const [word, node] = top;
    if (graph[node] & END) yield word;
    const children: [string, number][] = [];
    eachEdge(graph, node, (letter, child) => children.unshift([withLetter(word, letter), child]));
    stack.push(...children);
  }
}

/** The words of at least `shortest` letters that upper-case tiles make, with `?` for any letter. */
export function wordsFromTiles(graph: Graph, tiles: readonly string[], shortest: number): string[] {
  const blank = ALPHABET_SIZE;
  const held = new Array<number>(ALPHABET_SIZE + 1).fill(0);
  for (const tile of tiles) held[tile === '?' ? blank : tile.charCodeAt(0) - CODE_OF_A]++;

  const found: string[] = [];
  const extend = (word: string, node: number): void => {
    if (graph[node] & END && word.length >= shortest) found.push(word);
    eachEdge(graph, node, (letter, child) => {
      const tile = held[letter] > 0 ? letter : blank;
      if (held[tile] === 0) return;
      held[tile]--;
      extend(withLetter(word, letter), child);
      held[tile]++;
    });
  };
  extend('', graph[0]);
  return found;
}

/** The words that fit an upper-case pattern, in which `?` or `.` is any letter and `*` any run of letters. */
export function wordsMatching(graph: Graph, pattern: string): string[] {
  const fixed = pattern.replace(/\*/g, '');
  if (fixed.length > LONGEST_WORD) return [];

  // The state has bit i set when i of the fixed symbols may be matched. One walk then serves any number of stars.
  let stars = 0;
  const advancedBy = new Array<number>(ALPHABET_SIZE).fill(0);
  let place = 0;
  for (const symbol of pattern) {
    if (symbol === '*') stars |= 1 << place;
    else {
      for (let letter = 0; letter < ALPHABET_SIZE; letter++) {
        if ('?.'.includes(symbol) || symbol.charCodeAt(0) === CODE_OF_A + letter) advancedBy[letter] |= 1 << place;
      }
      place++;
    }
  }

  const found: string[] = [];
  const extend = (word: string, node: number, state: number): void => {
    if (graph[node] & END && state & (1 << fixed.length)) found.push(word);
    eachEdge(graph, node, (letter, child) => {
      const nextState = ((state & advancedBy[letter]) << 1) | (state & stars);
      if (nextState !== 0) extend(withLetter(word, letter), child, nextState);
    });
  };
  extend('', graph[0], 1);
  return found;
}
