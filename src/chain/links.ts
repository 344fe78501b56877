// What may be played next in a chain.
import { quote, ScrabbleError } from '../support/errors';
import type { Lexicon } from './lexicon';
import { nearMiss, refusalOffering } from './near-miss';
import { Played } from './played';
import type { Range } from './range';
import { doRhyme } from './ranges/onlyIfItRhymesWithLastWord.range.wordchain';

/** A chain's words as the rules see them, perhaps with some that are only imagined. */
export class Links {
  readonly #playedCount: number;

  constructor(
    readonly lexicon: Lexicon,
    readonly allowsDeadEnds: boolean,
    /** The key of the last word. */
    readonly last?: string,
    readonly played = new Played(lexicon),
    /** The entries that are imagined after those. */
    readonly ahead: readonly string[] = [],
    /** Earlier words that the players agreed the last one rhymes with. A reply may rhyme with any of them instead. */
    readonly agreedRhymes: readonly string[] = [],
  ) {
    this.#playedCount = played.size;
  }

  /** False once a later word has been committed. */
  get isCurrent(): boolean {
    return this.#playedCount === this.played.size;
  }

  after(key: string): Links {
    const { lexicon, allowsDeadEnds, last, played, ahead } = this;
    const isAgreed = lexicon.linksByRhyme && last !== undefined && !doRhyme(last, key) && !this.#hasAgreedRhyme(key);
    const agreedRhymes = isAgreed ? [last, ...this.agreedRhymes] : [];
    return new Links(lexicon, allowsDeadEnds, key, played, [...ahead, lexicon.entryOf(key)], agreedRhymes);
  }

  /** Makes the imagined words real. Every earlier `Links` of the chain is then out of date. */
  committed(): Links {
    for (const entry of this.ahead) this.played.add(entry);
    return new Links(this.lexicon, this.allowsDeadEnds, this.last, this.played, [], this.agreedRhymes);
  }

  /** Words that include every legal reply, in groups. */
  candidates(): Iterable<readonly string[]> {
    const { lexicon, last, agreedRhymes } = this;
    if (agreedRhymes.length === 0) return lexicon.candidatesAfter(last);
    return new Set([last, ...agreedRhymes].flatMap((word) => [...lexicon.candidatesAfter(word)]));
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
    this.#requireLink(key, word, this.#linkJudges(key));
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
    const isLacking = lexicon.isNoWord(key) || lexicon.listFault(key) !== null || !this.#fits(key);
    // Otherwise the players who agreed to it would lose by it.
    if (isLacking && !this.after(key).hasLegalReply())
      throw new ScrabbleError('DEAD_END', `${quote(typed)} has no reply. A word that is allowed must have one.`);
    return isLacking;
  }

  #hasAgreedRhyme(key: string): boolean {
    return this.agreedRhymes.some((word) => doRhyme(word, key));
  }

  /** The ranges whose link a word must keep with the last one. */
  #linkJudges(key: string): readonly Range[] {
    return this.#hasAgreedRhyme(key) ? this.lexicon.strictRanges : this.lexicon.ranges;
  }

  #requireLink(key: string, word: string, judges: readonly Range[]): void {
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
    const { lexicon, last } = this;
    return lexicon.follows(last, key, this.#linkJudges(key)) && !this.#isUsed(key) && !lexicon.filterFault(key, last);
  }

  #someCandidate(test: (key: string) => boolean): boolean {
    for (const group of this.candidates())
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
