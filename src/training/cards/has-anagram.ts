import { MOST_LETTERS, type Tile } from '../../editions/alphabet';
import { ENDS_WORD, follow, lowestBit, type Graph } from '../../words/graph';

/** How many of each letter are still to be used. */
const counts = new Int32Array(MOST_LETTERS);

/** `held` has a bit for each letter that is left. */
function reachesWord(graph: Graph, link: number, held: number): boolean {
  if (held === 0) return (link & ENDS_WORD) !== 0;
  for (let choices = graph[link >> 1] & held; choices !== 0; choices &= choices - 1) {
    const letter = lowestBit(choices);
    const rest = --counts[letter] === 0 ? held & ~(1 << letter) : held;
    if (reachesWord(graph, follow(graph, link, letter), rest)) return true;
    counts[letter]++;
  }
  return false;
}

/** Whether some letters make any word. It stops at the first, since a study asks this of every card that is due. */
export function hasAnagram(graph: Graph, letters: readonly Tile[]): boolean {
  counts.fill(0);
  let held = 0;
  for (const letter of letters) {
    counts[letter]++;
    held |= 1 << letter;
  }
  return reachesWord(graph, graph[0], held);
}
