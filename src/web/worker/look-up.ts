// Looking words up, for the page.
import { editionOf } from '../../editions/edition';
import { load } from '../../editions/packs';
import type { EditionSpec } from '../../editions/spec';
import { offlineDefinitions, offlineMeaning, oneLineMeaning } from '../../meanings/definitions';
import { WORDS_TEXT } from '../../messages/page/words';
import { SEARCH } from '../../messages/search';
import { describeJudgement } from '../../records/describe';
import { ScrabbleError } from '../../support/errors';
import { readCount } from '../../words/counts';
import { SHORTEST_WORD } from '../../words/graph';
import { asFound, type FoundWord, type Hooks, type WordQuery } from '../../words/look-up';
import { dictionaryFor, type ListId } from './lists';

export interface InList {
  edition: string | EditionSpec;
  list: ListId;
}

export interface LookUp {
  /** The typed tiles as one word, or null if they cannot spell one. */
  word: (FoundWord & Hooks & { isValid: boolean }) | null;
  count: number;
  /** The first matches, grouped by their length in tiles, longest first. */
  groups: { length: number; words: FoundWord[] }[];
}

const MOST_WORDS = 500;
const MOST_MEANINGS = 4;

/** A search, with its counts and its ranks by probability as they were typed. */
export type TypedQuery = Pick<WordQuery, 'pattern' | 'length'> &
  Partial<Record<'tiles' | 'includes' | 'vowels' | 'anagrams' | 'ranks', string>>;

export function queryOf({ vowels, anagrams, ranks, ...rest }: TypedQuery): WordQuery {
  const { min: from, max: to } = ranks ? readCount(ranks, WORDS_TEXT.ranks) : { min: undefined, max: undefined };
  if (from === 0) throw new ScrabbleError('BAD_INPUT', SEARCH.badRank);
  return {
    ...rest,
    ...(vowels && { vowels: readCount(vowels, WORDS_TEXT.vowels) }),
    ...(anagrams && { anagrams: readCount(anagrams, WORDS_TEXT.anagramCount) }),
    ...(ranks && { order: 'probability', from, to }),
  };
}

export async function lookUp({ list, ...chosen }: InList, query: TypedQuery): Promise<LookUp> {
  const edition = editionOf(chosen.edition);
  const dictionary = await dictionaryFor(edition, list);
  const found = dictionary.search(queryOf(query));
  const { tiles = '' } = query;
  const spelled = edition.alphabet.spell(tiles) ?? [];
  const shown = found.slice(0, MOST_WORDS).map((each) => ({ each, length: edition.split(each.word).length }));
  return {
    word:
      spelled.length < SHORTEST_WORD
        ? null
        : { ...asFound(edition, spelled), ...dictionary.hooks(tiles), isValid: dictionary.isValidWord(tiles) },
    count: found.length,
    groups: [...new Set(shown.map(({ length }) => length))]
      .sort((a, b) => b - a)
      .map((length) => ({ length, words: shown.flatMap((word) => (word.length === length ? word.each : [])) })),
  };
}

export async function judgeWords(
  { edition, list }: InList,
  words: string[],
): Promise<{ isValid: boolean; text: string }> {
  const dictionary = await dictionaryFor(editionOf(edition), list);
  const isValid = words.every((word) => dictionary.isValidWord(word));
  return { isValid, text: describeJudgement(isValid) };
}

export async function meaningOf(word: string): Promise<string | undefined> {
  await load(['definitions']);
  return offlineMeaning(word);
}

export async function meaningsOf(word: string): Promise<string[]> {
  await load(['definitions']);
  return offlineDefinitions(word)
    .slice(0, MOST_MEANINGS)
    .map((definition) => oneLineMeaning(word, definition));
}
