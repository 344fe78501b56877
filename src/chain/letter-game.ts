// A word chain as a game on a graph: letters are the points, and each unplayed word is an edge from its first letter
// to its last. Whoever must move from a letter with no edge loses. Three facts shrink it without changing the winner:
//
// - Opposite edges cancel, since whoever is winning answers one with the other. Likewise, two loops.
// - A letter with an edge to a lost letter is won.
// - A letter whose edges all lead to won letters is lost, unless it has a loop with which to hand over the move.
//
// Whatever that leaves open is searched, a little deeper each time, until the work allowed runs out.

/** For the player to move. */
export const WON = 1;
export const LOST = -1;
export const OPEN = 0;
export type GameValue = typeof WON | typeof LOST | typeof OPEN;

/** `counts[from * size + to]` is the number of edges. */
export interface LetterGraph {
  readonly size: number;
  readonly counts: Int32Array;
}

function cancelOpposites({ size, counts }: LetterGraph): LetterGraph {
  const net = new Int32Array(counts.length);
  for (let from = 0; from < size; from++) {
    for (let to = 0; to < size; to++) {
      const surplus = counts[from * size + to] - counts[to * size + from];
      net[from * size + to] = from === to ? counts[from * size + to] & 1 : surplus > 0 ? surplus : 0;
    }
  }
  return { size, counts: net };
}

function labelLetters({ size, counts }: LetterGraph): GameValue[] {
  const labels = new Array<GameValue>(size).fill(OPEN);
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (let from = 0; from < size; from++) {
      if (labels[from] !== OPEN) continue;
      let label: GameValue = counts[from * size + from] > 0 ? WON : LOST;
      for (let to = 0; to < size; to++) {
        if (to === from || counts[from * size + to] === 0 || labels[to] === WON) continue;
        label = labels[to] === LOST ? WON : OPEN;
        if (label === WON) break;
      }
      labels[from] = label;
      hasChanged ||= label !== OPEN;
    }
  }
  return labels;
}

/** The work allowed, in cells of the graph looked at. */
const MOST_WORK = 2_500_000;

/** The outcome for the other player after each of some moves, which are cells of `counts`. */
export function outcomesAfter(graph: LetterGraph, moves: readonly number[]): GameValue[] {
  const { size } = graph;
  let work = 0;

  const search = (net: LetterGraph, from: number, depth: number): GameValue => {
    work += net.counts.length;
    const labels = labelLetters(net);
    if (labels[from] !== OPEN || depth === 0) return labels[from];
    let best: GameValue = LOST;
    for (let to = 0; to < size && best !== WON; to++) {
      if (net.counts[from * size + to] === 0 || labels[to] === WON) continue;
      if (work > MOST_WORK) return OPEN;
      net.counts[from * size + to]--;
      const reply = search(net, to, depth - 1);
      net.counts[from * size + to]++;
      if (reply !== WON) best = reply === LOST ? WON : OPEN;
    }
    return best;
  };

  const outcomes = moves.map((): GameValue => OPEN);
  for (let depth = 0; outcomes.includes(OPEN) && !outcomes.includes(LOST) && work <= MOST_WORK; depth++) {
    moves.forEach((move, index) => {
      if (outcomes[index] !== OPEN || work > MOST_WORK) return;
      graph.counts[move]--;
      outcomes[index] = search(cancelOpposites(graph), move % size, depth);
      graph.counts[move]++;
      work += graph.counts.length;
    });
  }
  return outcomes;
}
