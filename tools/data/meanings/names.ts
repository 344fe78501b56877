// WordNet's capitalised entries.
import { lettersAndDigits } from '../../../src/support/accents';
import type { Entry } from './entry';
import { TOPICS, type Lemma, type Sense } from './wordnet-files';

/** The capitalised entries of these are mostly Latin genera. */
const TAXONOMY: readonly number[] = [TOPICS.animal, TOPICS.plant];

export interface Names {
  entries: Entry[];
  /** The names that are not also words of the game. */
  properNouns: string[];
}

export function findNames(lemmas: readonly Lemma[], gameWords: ReadonlySet<string>): Names {
  const entries: Entry[] = [];
  const properNouns = new Map<string, string>();
  for (const { lemma, part, senses } of lemmas) {
    const word = lettersAndDigits(lemma);
    const isName = ({ isInstance, topic }: Sense): boolean => part === 'n' && (isInstance || !TAXONOMY.includes(topic));
    // Abbreviations and chemical symbols are capitalised too, but they are not names.
    const name = senses.find((sense) => /^[A-Z].*[a-z]/.test(sense.spelling) && word.length > 2 && (isName(sense) || gameWords.has(word)));
    if (!name) continue;
    entries.push({ word, part, origin: 'wordNet', uses: -1, text: name.gloss, spelling: name.spelling });
    if (!gameWords.has(word) && !properNouns.has(word)) properNouns.set(word, name.spelling);
  }
  return { entries, properNouns: [...properNouns.values()].sort() };
}
