// Which words a puzzle may use.
import { inoffensiveIn, type WordFilter } from '../../analysis/equity/candidates';
import type { Edition } from '../../editions/edition';
import { editionText } from '../../messages/formats';
import { PUZZLES } from '../../messages/puzzles';
import { requireBoolean } from '../../support/arguments';
import { cachedBy } from '../../support/cache';
import { ScrabbleError } from '../../support/errors';
import { vocabularyOf, type WordFamiliarity } from '../../words/vocabulary';
import { WordSet } from '../../words/word-set';
import { hasWord } from '../../words/graph';

/** The words that the casual computer knows: about 40,000 in English. */
const COMMON_LEVEL = 35;

export function answerWords(edition: Edition, easy: unknown = false): WordFilter {
  const isInoffensive = inoffensiveIn(edition);
  if (!requireBoolean(easy, 'easy')) return isInoffensive;
  const common = vocabularyOf(edition).commonWords(COMMON_LEVEL);
  if (common.size === 0) throw new ScrabbleError('BAD_INPUT', PUZZLES.noCommonWords({ edition: editionText(edition) }));
  return (word) => common.has(word.toLowerCase()) && isInoffensive(word);
}

/** Longer words are seldom played, and would double the time that the list takes to build. */
const LONGEST_COMMON = 8;

const commonPart = cachedBy((vocabulary: WordFamiliarity) =>
  cachedBy(({ alphabet, graph }: WordSet): WordSet => {
    const short = [...vocabulary.commonWords(COMMON_LEVEL)].filter(({ length }) => length <= LONGEST_COMMON);
    const listed = short.map((word) => alphabet.spell(word) ?? []).filter((tiles) => hasWord(graph(), tiles));
    return WordSet.of(alphabet, listed);
  }),
);

/** The common words of a list. Searching them alone is far quicker than filtering the plays of the whole list. */
export function commonWordsOf(edition: Edition, words: WordSet): WordSet {
  return commonPart(vocabularyOf(edition))(words);
}
