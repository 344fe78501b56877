// The letters that an empty square can take, given the word that it would make across its line.
import { letterOf, type Cells } from '../../../board/cells';
import { BLANK, MOST_LETTERS, type Tile } from '../../../editions/alphabet';
import type { SearchContext } from '../../../solver/move-generator';
import { cachedBy } from '../../../support/cache';
import { ENDS_WORD, follow, imul, lowestBit, type Graph } from '../../../words/graph';
import { FIRST, INNER, LAST, letterSharesOf } from './letter-shares';
import { setFactsOf } from './set-facts';

export interface Hook {
  /** A mask. */
  readonly letters: number;
  /** The share of a rack's words that have one of those as their first, an inner or their last letter. */
  readonly first: number;
  readonly inner: number;
  readonly last: number;
  /** The mean points of the tile that would be laid. */
  readonly points: number;
}

/** A blank counts as this many of every letter. */
const SUPPLY_OF_BLANK = 4;

/** The letters that fit two-letter words, by hash. These are few, and most cross-words are that short. */
const shortHooksOf = cachedBy<Graph, Map<number, number>>(() => new Map());

/** Finds the hooks for a rack of the unseen tiles. Rival moves leave mostly the same ones, so it keeps those it finds. */
export class HookFinder {
  readonly #graph: Graph;
  readonly #shortHooks: Map<number, number>;
  readonly #values: readonly number[];
  readonly #shares: Float64Array;
  /** How common each letter is among the unseen tiles, where 1 is as in the whole set. */
  readonly #supply = new Array<number>(MOST_LETTERS).fill(0);
  readonly #found = new Map<number, Hook>();

  constructor({ edition, words }: SearchContext, unseen: readonly Tile[]) {
    const { shares } = setFactsOf(edition);
    this.#graph = words.graph();
    this.#shortHooks = shortHooksOf(this.#graph);
    this.#values = edition.values;
    this.#shares = letterSharesOf(words);
    let blanks = 0;
    for (const tile of unseen) {
      if (tile === BLANK) blanks++;
      else this.#supply[tile] += 1 / (unseen.length * shares[tile]);
    }
    for (let letter = 0; letter < MOST_LETTERS; letter++)
      this.#supply[letter] += (SUPPLY_OF_BLANK * blanks) / unseen.length;
  }

  /** The hook at `gap`, in the word that runs by `step` from the square `from` to the square `to`. */
  at(cells: Cells, from: number, gap: number, to: number, step: number): Hook {
    // Two words with one hash are too rare to matter in an estimate.
    let hash = 1;
    for (let square = from; square <= to; square += step) hash = (imul(hash, 131) + cells[square]) & 0x3fffffff;
    const known = this.#found.get(hash);
    if (known) return known;
    const letters = this.#shortHooks.get(hash) ?? this.#lettersFor(cells, from, gap, to, step);
    if (to === from + step) this.#shortHooks.set(hash, letters);
    const hook = this.#hookFor(letters);
    this.#found.set(hash, hook);
    return hook;
  }

  #lettersFor(cells: Cells, from: number, gap: number, to: number, step: number): number {
    const graph = this.#graph;
    let link = graph[0];
    for (let square = from; square < gap && link !== 0; square += step)
      link = follow(graph, link, letterOf(cells[square]));
    let letters = 0;
    for (let rest = link === 0 ? 0 : graph[link >> 1]; rest !== 0; rest &= rest - 1) {
      let end = follow(graph, link, lowestBit(rest));
      for (let square = gap + step; square <= to && end !== 0; square += step)
        end = follow(graph, end, letterOf(cells[square]));
      if (end & ENDS_WORD) letters |= rest & -rest;
    }
    return letters;
  }

  #hookFor(letters: number): Hook {
    const shares = this.#shares;
    let first = 0;
    let inner = 0;
    let last = 0;
    let sum = 0;
    for (let rest = letters; rest !== 0; rest &= rest - 1) {
      const letter = lowestBit(rest);
      const supply = this.#supply[letter];
      first += supply * shares[FIRST + letter];
      inner += supply * shares[INNER + letter];
      last += supply * shares[LAST + letter];
      sum += supply * (shares[FIRST + letter] + shares[INNER + letter] + shares[LAST + letter]) * this.#values[letter];
    }
    return { letters, first, inner, last, points: sum / (first + inner + last || 1) };
  }
}
