// What may be played next in a chain.
import { quote, ScrabbleError } from '../support/errors';
import type { Lexicon } from './lexicon';
import { nearMiss, refusalOffering } from './near-miss';
import { Played } from './played';
import type { Range } from './range';
import { hasKnownSound } from './ranges/onlyIfItRhymesWithLastWord.range.wordchain';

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
    const { lexicon, allowsDeadEnds, played, ahead } = this;
    // A word that was allowed may have no known sound. The one that it rhymed with then stands in.
    const last = lexicon.linksByRhyme && !hasKnownSound(key) ? (this.last ?? key) : key;
    return new Links(lexicon, allowsDeadEnds, last, played, [...ahead, lexicon.entryOf(key)]);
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

  /** Throws unless the players could agree to a word. It returns whether they need to. */
  requireAllowable(key: string, typed: string): boolean {
    const { lexicon, last } = this;
    const judges = last === undefined ? lexicon.ranges : lexicon.strictRanges;
    this.#requireLink(key, quote(typed), judges);
    this.#requireAccepted(key, quote(typed), judges);
    return lexicon.isNoWord(key) || lexicon.listFault(key) !== null || !this.#fits(key);
  }

  #requireLink(key: string, word: string, judges?: readonly Range[]): void {
    const { lexicon, last } = this;
    const linkFault = last !== undefined && lexicon.linkFault(last, key, judges);
    if (linkFault)
      throw new ScrabbleError(
        'WRONG_LINK',
        `${word} cannot follow ${quote(lexicon.spellingOf(last) ?? last)}. ${linkFault}`,
      );
    if (this.#isUsed(key)) throw new ScrabbleError('REPEATED', `${word} has been played already.`);
  }

  #requireAccepted(key: string, word: string, judges?: readonly Range[]): void {
    const filterFault = this.lexicon.filterFault(key, this.last, judges);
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
