import type { Lexicon } from './lexicon';

/** The entries of a chain so far. It only grows, so a word costs the same however long the chain is. */
export class Played {
  readonly #lexicon: Lexicon;
  readonly #entries = new Set<string>();
  readonly #namesGone = new Map<string, number>();
  readonly #firstFree = new WeakMap<readonly string[], number>();

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon;
  }

  get size(): number {
    return this.#entries.size;
  }

  has(entry: string): boolean {
    return this.#entries.has(entry);
  }

  add(entry: string): void {
    const { namesByEntry, spelling } = this.#lexicon;
    this.#entries.add(entry);
    // A word from outside the lexicon, such as one that the players allowed, uses up none of its names.
    for (const key of namesByEntry.get(entry) ?? (this.#lexicon.has(entry) ? [entry] : [])) {
      const [first, final] = [spelling.firstLetter(key), spelling.lastLetter(key)];
      this.#namesGone.set(`${first} ${final}`, this.namesGone(first, final) + 1);
    }
  }

  /** How many names with these first and last letters are used up. */
  namesGone(first: string, final: string): number {
    return this.#namesGone.get(`${first} ${final}`) ?? 0;
  }

  /** The index of the first unplayed word in a group, remembered between calls. */
  firstFreeIn(group: readonly string[]): number {
    let place = this.#firstFree.get(group) ?? 0;
    while (place < group.length && this.has(this.#lexicon.entryOf(group[place]))) place++;
    this.#firstFree.set(group, place);
    return place;
  }
}
