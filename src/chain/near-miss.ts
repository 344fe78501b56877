// "Did you mean…?" for a word that a range lacks.
import { ScrabbleError } from '../support/errors';
import type { Links } from './links';
import { isDecent, rarityOf, UNCOMMON } from './repertoire';

/** The shortest word in which one, two and three slips are forgiven. */
const LENGTH_FOR_SLIPS = [3, 7, 14];

/** Whether `a` from `atA` and `b` from `atB` differ by at most `slips` wrong, missing, extra or swapped letters. */
function isWithin(slips: number, a: string, b: string, atA = 0, atB = 0): boolean {
  if (Math.abs(a.length - atA - (b.length - atB)) > slips) return false;
  while (atA < a.length && a[atA] === b[atB]) [atA, atB] = [atA + 1, atB + 1];
  if (Math.max(a.length - atA, b.length - atB) <= slips) return true;
  const from = (stepA: number, stepB: number): boolean => isWithin(slips - 1, a, b, atA + stepA, atB + stepB);
  const isSwapped = a[atA] === b[atB + 1] && a[atA + 1] === b[atB];
  return slips > 0 && (from(1, 1) || from(1, 0) || from(0, 1) || (isSwapped && from(2, 2)));
}

function nearestKey(links: Links, key: string): string | undefined {
  const { lexicon, last } = links;
  // A whole language is too long to search for each typo, so the first letter is trusted.
  const groups =
    last === undefined && lexicon.isLanguage
      ? [...(lexicon.byLetters.get(lexicon.spelling.firstLetter(key))?.values() ?? [])]
      : [...links.candidates()];
  for (let slips = 1; key.length >= LENGTH_FOR_SLIPS[slips - 1]; slips++) {
    const near = groups.flatMap((group) => group.filter((other) => isWithin(slips, key, other)));
    // If an offensive word is near, it may be the one that was meant, so suggest nothing.
    if (lexicon.isLanguage && !near.every((other) => isDecent(lexicon, other))) return undefined;
    const found = near
      .map((other) => ({ other, rarity: rarityOf(lexicon, other) }))
      .filter(({ rarity }) => slips === 1 || !lexicon.isLanguage || rarity < UNCOMMON)
      .sort((a, b) => a.rarity - b.rarity)
      .find(({ other }) => links.allows(other) && isDecent(lexicon, other));
    if (found) return found.other;
  }
  return undefined;
}

/** A legal word that is spelled almost like a key: the nearest, and of those the best known. */
export function nearMiss(links: Links, key: string): string | undefined {
  try {
    const nearest = nearestKey(links, key);
    return nearest && links.lexicon.spellingOf(nearest);
  } catch (error) {
    // A browser need not have loaded the vocabulary, and without it an obscenity might be offered.
    if (error instanceof ScrabbleError && error.code === 'NOT_LOADED') return undefined;
    throw error;
  }
}

/** Paris for "Paris, Germany", and Ottawa for "Otawa, Canada". */
export function beforeComma(links: Links, typed: string): string | undefined {
  const { lexicon } = links;
  const key = lexicon.spelling.keyOf(typed.split(',')[0]);
  if (!typed.includes(',') || key === '') return undefined;
  return lexicon.has(key) && links.allows(key) ? lexicon.spellingOf(key) : nearMiss(links, key);
}

/** A title of digits alone has no letter to link by, but its name in words has. */
export function inWords(links: Links, digits: string): string | undefined {
  const { lexicon, last } = links;
  const names = lexicon.namesByEntry.get(lexicon.entryOf(digits)) ?? [];
  const name = names.find((key) => (last === undefined || !lexicon.linkFault(last, key)) && links.allows(key));
  return name && lexicon.spellingOf(name);
}
