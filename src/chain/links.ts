// What may be played next in a chain.
import { quote, ScrabbleError } from '../support/errors';
import type { Lexicon } from './lexicon';

/** A chain's words as the rules see them. It never changes. */
export class Links {
  constructor(
    readonly lexicon: Lexicon,
    readonly allowsDeadEnds: boolean,
    /** The key of the last word. */
    readonly last?: string,
    /** The entries already played. */
    readonly used: ReadonlySet<string> = new Set(),
  ) {}

  after(key: string): Links {
    return new Links(this.lexicon, this.allowsDeadEnds, key, new Set(this.used).add(this.lexicon.entryOf(key)));
  }

  /** Whether one of the lexicon's candidates is legal now. */
  allows(key: string): boolean {
    return this.#fits(key) && !this.#isForbiddenDeadEnd(key);
  }

  hasLegalReply(): boolean {
    return this.#someCandidate((key) => this.allows(key));
  }

  /** Throws unless a word, `typed` as the player gave it, is legal now. */
  require(key: string, typed: string): void {
    const { lexicon, last } = this;
    const word = quote(typed);
    if (lexicon.isNoWord(key))
      throw new ScrabbleError('NOT_A_WORD', `${word} is not in the dictionary.`, { words: [typed] });
    const linkFault = last !== undefined && lexicon.linkFault(last, key);
    if (linkFault)
      throw new ScrabbleError(
        'WRONG_LINK',
        `${word} cannot follow ${quote(lexicon.spellingOf(last) ?? last)}. ${linkFault}`,
      );
    if (this.used.has(lexicon.entryOf(key))) throw new ScrabbleError('REPEATED', `${word} has been played already.`);
    const rangeFault = lexicon.rangeFault(key, last);
    if (rangeFault) throw new ScrabbleError('OUT_OF_RANGE', `${word} does not count. ${rangeFault}`);
    if (this.#isForbiddenDeadEnd(key)) {
      const rule = last === undefined ? 'The opening word must have one.' : 'Dead ends are not allowed.';
      throw new ScrabbleError('DEAD_END', `${word} has no reply. ${rule}`);
    }
  }

  #fits(key: string): boolean {
    return this.lexicon.allows(key, this.last, this.used);
  }

  #someCandidate(test: (key: string) => boolean): boolean {
    return [...this.lexicon.candidatesAfter(this.last)].some((group) => group.some(test));
  }

  #isForbiddenDeadEnd(key: string): boolean {
    if (this.allowsDeadEnds && this.last !== undefined) return false;
    const next = this.after(key);
    return !next.#someCandidate((reply) => next.#fits(reply));
  }
}
