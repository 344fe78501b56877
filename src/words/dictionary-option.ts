// How the rest of the library gets at the words of a caller's Dictionary, which keeps them private.
import { editionOf, type Edition, type EditionChoice } from '../editions/edition';
import { EDITIONS } from '../messages/edition-files';
import { editionText } from '../messages/formats';
import { badArgument } from '../support/arguments';
import { ScrabbleError } from '../support/errors';
import type { Dictionary } from './dictionary';
import { builtInWords, wordSets, type WordSet } from './word-set';

/** Options for work that needs a word list. */
export interface DictionaryOptions {
  /** The word list to use in place of the default. */
  dictionary?: Dictionary;
}

/** A dictionary's words. Throws for anything that is not a Dictionary. */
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
  throw new ScrabbleError(
    'BAD_INPUT',
    EDITIONS.otherLetters({ name: editionText(edition), other: editionText(dictionary.edition) }),
  );
}

/** The edition that a caller chose, or else that of their dictionary. */
export function editionWith(choice: EditionChoice | undefined, dictionary: Dictionary | null | undefined): Edition {
  if (dictionary === undefined || dictionary === null) return editionOf(choice);
  wordSetOf(dictionary);
  return editionOf(choice, dictionary.edition);
}
