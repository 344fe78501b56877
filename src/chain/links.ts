// What may be played next in a chain.
import { quote, ScrabbleError } from '../support/errors';
import type { Lexicon } from './lexicon';
import { nearMiss, refusalOffering } from './near-miss';
import { Played } from './played';

/** A chain's words as the rules see them, perhaps with some that are only imagined. */
export class Links {
  constructor(
    readonly lexicon: Lexicon,
    readonly allowsDeadEnds: boolean,
    /** The key of the last word. */
    readonly last?: string,
    readonly played = new Played(lexicon),
    /** The entries that are imagined after those. */
    readonly ahead: readonly string[] = [],
  ) {}

  after(key: string): Links {
    return new Links(this.lexicon, this.allowsDeadEnds, key, this.played, [...this.ahead, this.lexicon.entryOf(key)]);
  }

  /** Makes the imagined words real. Every earlier `Links` of the chain is then out of date. */
  committed(): Links {
    for (const entry of this.ahead) this.played.add(entry);
    return new Links(this.lexicon, this.allowsDeadEnds, this.last, this.played);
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
    const word = quote(typed);
    if (this.lexicon.isNoWord(key))
      throw refusalOffering(nearMiss(this, key), 'NOT_A_WORD', `${word} is not in the dictionary.`, [typed]);
    this.#requireLink(key, word);
    const listFault = this.lexicon.listFault(key);
    if (listFault) throw refusalOffering(nearMiss(this, key), 'OUT_OF_RANGE', `${word} does not count. ${listFault}`);
    this.#requireAccepted(key, word);
  }

  /** Throws unless a word would be legal now if the ranges listed it. */
  requireIfListed(key: string, typed: string): void {
    this.#requireLink(key, quote(typed));
    this.#requireAccepted(key, quote(typed));
  }

  #requireLink(key: string, word: string): void {
    const { lexicon, last } = this;
    const linkFault = last !== undefined && lexicon.linkFault(last, key);
    if (linkFault)
      throw new ScrabbleError(
        'WRONG_LINK',
        `${word} cannot follow ${quote(lexicon.spellingOf(last) ?? last)}. ${linkFault}`,
      );
    if (this.#isUsed(key)) throw new ScrabbleError('REPEATED', `${word} has been played already.`);
  }

  #requireAccepted(key: string, word: string): void {
    const filterFault = this.lexicon.filterFault(key, this.last);
    if (filterFault) throw new ScrabbleError('OUT_OF_RANGE', `${word} does not count. ${filterFault}`);
    if (this.#isForbiddenDeadEnd(key)) {
      const rule = this.last === undefined ? 'The opening word must have one.' : 'Dead ends are not allowed.';
      throw new ScrabbleError('DEAD_END', `${word} has no reply. ${rule}`);
    }
  }

  #isUsed(key: string): boolean {
    const entry = this.lexicon.entryOf(key);
    return this.played.has(entry) || this.ahead.includes(entry);
  }

  #fits(key: string): boolean {
    return this.lexicon.follows(this.last, key) && !this.#isUsed(key) && !this.lexicon.filterFault(key, this.last);
  }

  #someCandidate(test: (key: string) => boolean): boolean {
    for (const group of this.lexicon.candidatesAfter(this.last))
      for (let place = this.played.firstFreeIn(group); place < group.length; place++)
        if (test(group[place])) return true;
    return false;
  }

  #isForbiddenDeadEnd(key: string): boolean {
    if (this.allowsDeadEnds && this.last !== undefined) return false;
    const next = this.after(key);
    return !next.#someCandidate((reply) => next.#fits(reply));
  }
}
