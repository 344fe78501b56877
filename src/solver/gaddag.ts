// The move finder's graph, a GADDAG (Gordon, 1994). It spells a word from any of its letters: backwards to the first
// letter, then a TURN edge, then forwards to the last. So a search can start on the square where a play must touch.
//
// What may follow the turn is exactly what follows that prefix in the dictionary's own graph. The GADDAG is therefore
// built on top of that graph from the reversed prefixes alone, a quarter of the strings that the textbook way needs.
import { ALL_LETTERS, foldGraph, lowestBit, type Graph } from '../words/graph';
import { GraphBuilder, STOP } from '../words/graph-builder';

/** The dictionary's nodes keep their places in the result. Its slot 0 is the root for spelling backwards. */
export function buildGaddag(words: Graph): Graph {
  const prefixes = foldGraph(words, (_, children) => children.reduce((sum, count) => sum + count, 1));
  // Prefix 0 is the empty one. Stepping from a prefix to its parent again and again spells it backwards.
  const lastLetters = new Uint8Array(prefixes).fill(STOP);
  const parents = new Int32Array(prefixes);
  const nodes = new Int32Array(prefixes);

  let count = 1;
  const listPrefixes = (parent: number, node: number): void => {
    for (let edges = words[node] & ALL_LETTERS, slot = node + 1; edges !== 0; edges &= edges - 1) {
      const prefix = count++;
      lastLetters[prefix] = lowestBit(edges);
      parents[prefix] = parent;
      nodes[prefix] = words[slot++];
      listPrefixes(prefix, nodes[prefix]);
    }
  };
  listPrefixes(0, words[0]);

  const cursors = new Int32Array(prefixes - 1).map((_, index) => index + 1);
  return new GraphBuilder(words).build({ cursors, symbols: lastLetters, next: parents, turns: nodes });
}
