// The lists that players learn first, for any edition and word list.
import type { Dictionary } from '../../words/dictionary';
import type { WordQuery } from '../../words/look-up';

/** How many of the likeliest alphagrams a list of sevens or eights has. */
const LIKELIEST = 1000;

export const wordsFound = (dictionary: Dictionary, query: WordQuery): string[] =>
  dictionary.search(query).map(({ word }) => word);

const likeliest = (dictionary: Dictionary, length: number, to?: number): string[] =>
  length > dictionary.edition.size ? [] : dictionary.alphagrams({ length, to }).map(({ alphagram }) => alphagram);

function qWithoutU(dictionary: Dictionary): string[] {
  if (!dictionary.edition.alphabet.letters.includes('Q')) return [];
  return dictionary
    .match('*Q*')
    .filter((word) => /Q(?!U)/.test(word))
    .sort((a, b) => a.length - b.length);
}

export const READY_LISTS = {
  twos: (dictionary: Dictionary): string[] => likeliest(dictionary, 2),
  threes: (dictionary: Dictionary): string[] => likeliest(dictionary, 3),
  'q-without-u': qWithoutU,
  sevens: (dictionary: Dictionary): string[] => likeliest(dictionary, 7, LIKELIEST),
  eights: (dictionary: Dictionary): string[] => likeliest(dictionary, 8, LIKELIEST),
};

export type ReadyList = keyof typeof READY_LISTS;
