import { BLANK, isVowel } from '../../../editions/alphabet';
import type { Edition } from '../../../editions/edition';
import { cachedBy } from '../../../support/cache';

/** Facts about an edition's full set, by tile. */
export interface SetFacts {
  readonly shares: Float64Array;
  /** Summed over some tiles, these give their surplus of vowels. */
  readonly tilts: Float64Array;
}

export const setFactsOf = cachedBy((edition: Edition): SetFacts => {
  const tiles = edition.allTiles(edition.blanks);
  const shares = new Float64Array(BLANK + 1);
  for (const tile of tiles) shares[tile] += 1 / tiles.length;
  const vowels = edition.alphabet.letters.map(isVowel);
  const vowelShare = vowels.reduce((sum, vowel, tile) => sum + Number(vowel) * shares[tile], 0);
  return { shares, tilts: shares.map((_, tile) => (tile < vowels.length ? Number(vowels[tile]) - vowelShare : 0)) };
});
