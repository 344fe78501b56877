// What a sitting at the cards has in common in the terminal and on the page.
import type { Alphabet } from '../../editions/alphabet';
import { CARDS } from '../../messages/cards';
import { hasMessage } from '../../support/errors';
import type { Dictionary } from '../../words/dictionary';
import { wordsIn, type Hooks } from '../../words/look-up';
import { alphagramOf } from './card';
import type { CardResult, WordStudy } from './word-study';

/** A sitting looks at what is due again after this many cards, so that missed ones come back in it. */
export const BATCH_SIZE = 10;

export interface Question {
  readonly alphagram: string;
  readonly answers: (Hooks & { word: string })[];
}

export function questionFor(dictionary: Dictionary, alphagram: string): Question {
  const words = dictionary.wordsFrom(alphagram, { exact: true });
  return { alphagram, answers: words.map((word) => ({ word, ...dictionary.hooks(word) })) };
}

/** The words typed so far, with those of a new line. Any that are not made of the card's tiles are slips, and cost nothing. */
export function withGuesses(
  alphabet: Alphabet,
  alphagram: string,
  earlier: readonly string[],
  line: string,
): { guesses: string[]; slips: string[] } {
  const [guesses, slips] = [new Set(earlier), [] as string[]];
  for (const word of wordsIn(line)) {
    if (alphagramOf(alphabet, word) === alphagram) guesses.add(alphabet.write(alphabet.spell(word) ?? []));
    else slips.push(word);
  }
  return { guesses: [...guesses], slips };
}

/** The cards of a sitting: those that are due, or only those of them that were just chosen. */
export function dueAmong(alphabet: Alphabet, due: string[], chosen: readonly string[] | undefined): string[] {
  if (!chosen) return due;
  const wanted = new Set(chosen.map((word) => alphagramOf(alphabet, word)));
  return due.filter((alphagram) => wanted.has(alphagram));
}

/** Null if another run or tab has removed the card since it was asked, which is no reason to end the sitting. */
export function answerUnlessRemoved(study: WordStudy, alphagram: string, words: string[]): CardResult | null {
  try {
    return study.answer(alphagram, words);
  } catch (error) {
    if (hasMessage(error as Error, CARDS.noCard({ value: alphagram }))) return null;
    throw error;
  }
}
