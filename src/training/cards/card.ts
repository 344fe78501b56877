// A card asks for every word that some tiles make. It keeps no words, so its history outlives any word list.
import { byNumber, type Alphabet } from '../../editions/alphabet';

/** One card of a saved study. Times are in milliseconds since 1970. */
export interface SavedCard {
  readonly alphagram: string;
  /** When it is next asked. A card that was never answered has no times of answers either, and is due at once. */
  readonly due?: number;
  /** When it was answered rightly. */
  readonly right?: readonly number[];
  /** When it was answered wrongly. */
  readonly wrong?: readonly number[];
  /** When it was last added, whether or not it was there already. */
  readonly added?: number;
  /** When it was last removed. It is not asked, unless it was added or answered since. */
  readonly removed?: number;
}

/** A word's tiles in order, or null if these letters cannot spell it. */
export function alphagramOf(alphabet: Alphabet, word: string): string | null {
  const tiles = alphabet.spell(word);
  return tiles?.length ? alphabet.write(tiles.sort(byNumber)) : null;
}
