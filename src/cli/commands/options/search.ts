// The flags that describe a search for words.
import type { Command } from 'commander';
import { LARGEST_BOARD } from '../../../editions/edition';
import { readCount } from '../../../words/counts';
import { SHORTEST_WORD } from '../../../words/graph';
import type { WordQuery } from '../../../words/look-up';
import { oneOf, wholeNumber } from '.';

export type SearchFlags = Omit<WordQuery, 'tiles'>;

export function queryOf({
  exact,
  pattern,
  length,
  includes,
  vowels,
  anagrams,
  order,
  from,
  to,
}: SearchFlags): WordQuery {
  return { exact, pattern, length, includes, vowels, anagrams, order, from, to };
}

export function addSearchOptions(command: Command): Command {
  return command
    .option(
      '-p, --pattern <pattern>',
      'letters, with ? for any letter, * for any run and [AEIOU] for one of some: "UN*ING"',
    )
    .option('-e, --exact', 'only anagrams, which use every tile')
    .option(
      '-l, --length <tiles>',
      'only words of this many tiles',
      wholeNumber('--length', SHORTEST_WORD, LARGEST_BOARD),
    )
    .option('--includes <letters>', 'only words with all of these letters')
    .option('--vowels <count>', 'only words with this many vowels: 4, 2-3 or 5-', (text) => readCount(text, '--vowels'))
    .option('--anagrams <count>', 'only words whose tiles make this many words', (text) =>
      readCount(text, '--anagrams'),
    )
    .option('--order <order>', 'probability: the likeliest to be drawn first', oneOf('--order', ['probability']))
    .option(
      '--from <rank>',
      'only from this rank by probability, among the words of a length',
      wholeNumber('--from', 1),
    )
    .option('--to <rank>', 'only up to this rank', wholeNumber('--to', 1));
}
