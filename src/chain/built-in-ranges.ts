import { badArgument } from '../support/arguments';
import type { PackName } from '../platform/packs';
import type { Range } from './range';
import { english } from './ranges/english.range.wordchain';
import { languageRanges } from './ranges/language.range.wordchain';
import { movieNames } from './ranges/movieNames.range.wordchain';
import { onlyIfItRhymesWithLastWord } from './ranges/onlyIfItRhymesWithLastWord.range.wordchain';
import { onlyThreeLetters } from './ranges/onlyThreeLetters.range.wordchain';
import { worldCities } from './ranges/worldCities.range.wordchain';

export interface BuiltInRange {
  readonly range: Range;
  readonly alias: string;
  /** The data that a browser must load first, in its own edition, besides English's if no chosen range has a vocabulary. */
  readonly packs: readonly PackName[];
}

export const BUILT_IN_RANGES: readonly BuiltInRange[] = [
  { range: english, alias: 'english', packs: ['dictionary', 'properNouns'] },
  { range: worldCities, alias: 'cities', packs: ['cities'] },
  { range: movieNames, alias: 'movies', packs: ['movies'] },
  { range: onlyThreeLetters, alias: 'three', packs: [] },
  { range: onlyIfItRhymesWithLastWord, alias: 'rhymes', packs: ['rhymes'] },
  ...languageRanges.map((range): BuiltInRange => ({ range, alias: range.name, packs: ['dictionary', 'vocabulary'] })),
];

export const isBuiltIn = (range: Range): boolean => BUILT_IN_RANGES.some((known) => known.range === range);

export function findBuiltInRange(name: string): BuiltInRange | undefined {
  return BUILT_IN_RANGES.find(({ range, alias }) => [range.name.toLowerCase(), alias].includes(name.toLowerCase()));
}

export function builtInRange(name: string): BuiltInRange {
  const found = findBuiltInRange(name);
  if (!found) throw badArgument('A range', `one of ${BUILT_IN_RANGES.map(({ alias }) => alias).join(', ')}`, name);
  return found;
}

/** The packs that some built-in ranges need between them. */
export function packsFor(names: readonly string[]): PackName[] {
  const chosen = names.map(builtInRange);
  const all = chosen.some(({ range }) => range.words) ? chosen : [BUILT_IN_RANGES[0], ...chosen];
  return all.flatMap(({ packs }) => packs);
}
