// What may be played next in a chain.
import type { Lexicon } from './lexicon';
import { Played } from './played';
import type { Range } from './range';
import { doRhyme } from './ranges/onlyIfItRhymesWithLastWord.range.wordchain';

/** A chain's words as the rules see them, plus any that a search is trying out. */
export class Links {
  readonly #playedCount: number;

  constructor(
    readonly lexicon: Lexicon,
    readonly allowsDeadEnds: boolean,
    /** The key of the last word. */
    readonly last?: string,
    readonly played = new Played(lexicon),
    /** The entries that are being tried out after the played ones. */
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

  /** Marks the words being tried out as played. Every earlier `Links` of the chain is then out of date. */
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
    return this.fits(key) && !this.isForbiddenDeadEnd(key);
  }

  hasLegalReply(): boolean {
    return this.#someCandidate((key) => this.allows(key));
  }

  /** The ranges whose link a word must keep with the last one. */
  linkJudges(key: string): readonly Range[] {
    return this.#hasAgreedRhyme(key) ? this.lexicon.strictRanges : this.lexicon.ranges;
  }

  isUsed(key: string): boolean {
    const entry = this.lexicon.entryOf(key);
    return this.played.has(entry) || this.ahead.includes(entry);
  }

  /** Whether one of the lexicon's candidates is legal, leaving aside dead ends. */
  fits(key: string): boolean {
    const { lexicon, last } = this;
    return lexicon.follows(last, key, this.linkJudges(key)) && !this.isUsed(key) && !lexicon.filterFault(key, last);
  }

  isForbiddenDeadEnd(key: string): boolean {
    if (this.allowsDeadEnds && this.last !== undefined) return false;
    const next = this.after(key);
    return !next.#someCandidate((reply) => next.fits(reply));
  }

  #hasAgreedRhyme(key: string): boolean {
    return this.agreedRhymes.some((word) => doRhyme(word, key));
  }

  #someCandidate(test: (key: string) => boolean): boolean {
    for (const group of this.candidates())
      for (let place = this.played.firstFreeIn(group); place < group.length; place++)
        if (test(group[place])) return true;
    return false;
  }
}
