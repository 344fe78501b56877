// How the rest of the library gets at the words of a caller's Dictionary, which has no public way in.
import { editionOf, type Edition, type EditionChoice } from '../editions/edition';
import { badArgument } from '../support/arguments';
import { ScrabbleError } from '../support/errors';
import type { Dictionary } from './dictionary';
import { builtInWords, type WordSet } from './word-set';

/** Options for work that needs a word list. */
export interface DictionaryOptions {
  /** The word list to use in place of the default. */
  dictionary?: Dictionary;
}

const wordSets = new WeakMap<Dictionary, WordSet>();

export function registerWords(dictionary: Dictionary, words: WordSet): void {
  wordSets.set(dictionary, words);
}

/** It refuses anything that is not a Dictionary. */
export function wordSetOf(dictionary: Dictionary): WordSet {
  const words = wordSets.get(dictionary);
  if (!words) throw badArgument('The dictionary', 'a Dictionary', dictionary);
  return words;
}

/** The words of the caller's dictionary, or the edition's own if there is none. */
export function wordsFor(edition: Edition, dictionary: Dictionary | undefined): WordSet {
  if (dictionary === undefined) return builtInWords(edition);
  const words = wordSetOf(dictionary);
  if (words.alphabet.hasSameLetters(edition.alphabet)) return words;
  const cause = `it was made for the ${dictionary.edition.name} edition, whose letters differ`;
  throw new ScrabbleError('BAD_INPUT', `The dictionary does not fit the ${edition.name} edition: ${cause}.`);
}

/** The edition that a caller chose, or else that of their dictionary. */
export function editionWith(choice: EditionChoice | undefined, dictionary: Dictionary | null | undefined): Edition {
  if (dictionary === undefined || dictionary === null) return editionOf(choice);
  wordSetOf(dictionary);
  return editionOf(choice, dictionary.edition);
}
