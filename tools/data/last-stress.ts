// Mends the pronouncing dictionary where it leaves out the secondary stress of a last syllable, as in "catalog".
import { readList } from './files';

const wordsOf = (file: string): Set<string> => new Set(readList(file).flatMap((line) => line.split(' ')));
const [STRESSED, WEAK] = ['stressed-endings.txt', 'weak-endings.txt'].map(wordsOf);

/**
 * A weak syllable has the vowel of "about", "rabbit" or "butter", or ends in that of "happy", "window" or "value".
 * These are the other last syllables, from their vowel on. The dictionary often writes a weak vowel as EH, and as AA at
 * the end of a word.
 */
const FULL_SYLLABLES = [
  /^(AY|AW|OY|EY)0/, // reptile, pronoun, envoy, vibrate
  /^(AA|AE|AO|UH)0 \w/, // icon, kayak, catalog, priesthood
  /^(IY|OW|UW)0 (?![DZ] $|NG)\w/, // colleague, brimstone, mushroom; but not studied or echoes
  /^EH0 [KP] /, // reflex, concept
];

/** A last syllable, and that of the stem where an ending adds another. */
const LAST_SYLLABLE = /\w\w\d\D*$/;
const BEFORE_ENDING = /\w\w\d\D*(?= (IH0 NG|(AH0|IH0) [DZ]) $)/;

function isListed(list: ReadonlySet<string>, word: string): boolean {
  const bare = word.replace(/(e?s|ed|ing)$/, '');
  return [word, bare, `${bare}e`, bare.replace(/(.)\1$/, '$1')].some((stem) => list.has(stem));
}

export function withLastStress(word: string, sounds: string): string {
  if (isListed(WEAK, word) || !sounds.includes('1')) return sounds;
  const isInflected = /(ing|ed|es)$/.test(word) && BEFORE_ENDING.test(sounds);
  return sounds.replace(isInflected ? BEFORE_ENDING : LAST_SYLLABLE, (syllable) => {
    const isFull = isListed(STRESSED, word) || FULL_SYLLABLES.some((full) => full.test(`${syllable.trim()} `));
    return isFull ? syllable.replace('0', '2') : syllable;
  });
}
