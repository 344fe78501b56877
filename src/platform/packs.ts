// Data packs: the files in data/, each read whole on first use.

/** The data that {@link load} can fetch. docs/bundling.md says which feature needs which. */
export type PackName =
  'dictionary' | 'vocabulary' | 'leaves' | 'definitions' | 'properNouns' | 'cities' | 'movies' | 'rhymes';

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

/** A `variant` is a language or an edition that has a pack of its own. English has the plain name. */
export function packFile(name: PackName, variant = 'english'): string {
  return variant === 'english' ? PACK_FILES[name] : PACK_FILES[name].replace('.', `-${variant}.`);
}

/** The call that loads a pack, as advice in a message. */
export function loadCall(name: PackName, variant = 'english', ...options: string[]): string {
  const all = variant === 'english' ? options : [...options, `edition: '${variant}'`];
  return `load(['${name}']${all.length > 0 ? `, { ${all.join(', ')} }` : ''})`;
}
