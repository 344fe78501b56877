// Data packs: the files in data/, each read whole on first use.
import { badArgument, isObject, requireOneOf, requireOptions, requireString } from '../support/arguments';

/** The data that {@link load} can fetch. docs/browser.md says which feature needs which. */
export type PackName =
  'dictionary' | 'vocabulary' | 'leaves' | 'definitions' | 'properNouns' | 'cities' | 'movies' | 'rhymes';

/** Options of {@link load}. */
export interface LoadOptions {
  /** The address, as text or a URL, of the package's `data` folder; by default `data/` beside the page. Node ignores it. */
  baseUrl?: string | { readonly href: string };
}

export const PACK_FILES: Readonly<Record<PackName, string>> = {
  dictionary: 'dictionary.bin.gz',
  vocabulary: 'vocabulary.txt.gz',
  leaves: 'leaves.bin.gz',
  definitions: 'definitions.txt.gz',
  properNouns: 'proper-nouns.txt.gz',
  cities: 'cities.txt.gz',
  movies: 'movies.txt.gz',
  rhymes: 'rhymes.txt.gz',
};

export const ANAGRAM_FILTER_FILE = 'anagram-filter.bin';

export function requireLoadArguments(packs: readonly PackName[], options: LoadOptions): void {
  if (!Array.isArray(packs)) throw badArgument('The packs', 'an array of names', packs);
  for (const pack of packs) requireOneOf(pack, 'A pack', Object.keys(PACK_FILES));
  const { baseUrl } = requireOptions(options);
  if (baseUrl !== undefined) requireString(isObject(baseUrl) ? baseUrl.href : baseUrl, 'baseUrl');
}
