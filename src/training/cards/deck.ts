// What can be done with a set of cards without a word list.
import type { Edition } from '../../editions/edition';
import { CARDS } from '../../messages/cards';
import { editionText } from '../../messages/formats';
import { ScrabbleError } from '../../support/errors';
import { isRemoved, withLatestTimes } from './removal';
import { requireRoom, type Deck } from './saved-study';
import { withAnswersOf } from './schedule';

/** What its cards are stored under. Editions with the same letters share them. */
export function deckName({ language, alphabet }: Edition): string {
  return language ?? `letters-${alphabet.letters.join('-').replace(/[^\p{L}-]/gu, '_')}`;
}

export function requireSameLetters(cards: Edition, other: Edition): void {
  if (!cards.alphabet.hasSameLetters(other.alphabet))
    throw new ScrabbleError('BAD_INPUT', CARDS.otherLetters({ name: editionText(cards), other: editionText(other) }));
}

/** Gives `ours` every card, answer and removal that it lacks, and returns how many cards are new or changed. */
export function mergeDecks(ours: Deck, theirs: Deck): number {
  requireSameLetters(theirs.edition, ours.edition);
  requireRoom(ours.cards.size + [...theirs.cards.keys()].filter((alphagram) => !ours.cards.has(alphagram)).length);
  let changed = 0;
  for (const [alphagram, card] of theirs.cards) {
    const own = ours.cards.get(alphagram);
    const answered = own ? withAnswersOf(own, card) : card;
    const merged = withLatestTimes(answered, card);
    // A card that both devices added, each at its own time, is no change that anyone can see.
    if (answered !== own || isRemoved(merged) !== isRemoved(own)) changed++;
    ours.cards.set(alphagram, merged);
  }
  return changed;
}
