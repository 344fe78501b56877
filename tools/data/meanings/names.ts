// WordNet's capitalised entries, and the first names that it lacks.
import { lettersAndDigits } from '../../../src/support/accents';
import { readList } from '../files';
import type { Entry } from './entry';
import { TOPICS, type Lemma, type Sense } from './wordnet-files';

/** The capitalised entries of these are mostly Latin genera. */
const TAXONOMY: readonly number[] = [TOPICS.animal, TOPICS.plant];

export interface Names {
  entries: Entry[];
  /** The names that are not also words of the game. */
  properNouns: string[];
}

/** WordNet knows "Oliver" only as a jazz musician's surname. */
const isSurname = ({ topic, spelling, spellings }: Sense): boolean =>
  topic === TOPICS.person && spellings.some((each) => each.endsWith(` ${spelling}`) && !/^(Saint|St\.?) /.test(each));

export function findNames(lemmas: readonly Lemma[], gameWords: ReadonlySet<string>): Names {
  const entries: Entry[] = [];
  const properNouns = new Map<string, string>();
  const listed = readList('first-names.txt').flatMap((line) => line.split(' '));
  const firstNames = new Map(listed.map((name) => [lettersAndDigits(name), name]));
  const ordinary = new Set(lemmas.filter(({ senses }) => senses.some(({ spelling }) => /^[a-z]/.test(spelling))).map(({ lemma }) => lemma));
  const onlySurnames = new Set<string>();
  for (const { lemma, part, senses } of lemmas) {
    const word = lettersAndDigits(lemma);
    const isName = ({ isInstance, topic }: Sense): boolean => part === 'n' && (isInstance || !TAXONOMY.includes(topic));
    // Abbreviations and chemical symbols are capitalised too, but they are not names.
    const name = senses.find((sense) => /^[A-Z].*[a-z]/.test(sense.spelling) && word.length > 2 && (isName(sense) || gameWords.has(word)));
    if (!name) continue;
    if (firstNames.has(word) && isSurname(name) && !(gameWords.has(word) && ordinary.has(word))) {
      onlySurnames.add(word);
      continue;
    }
    entries.push({ word, part, origin: 'wordNet', uses: -1, text: name.gloss, spelling: name.spelling });
    if (!gameWords.has(word) && !properNouns.has(word)) properNouns.set(word, name.spelling);
  }
  for (const [word, spelling] of firstNames) {
    if (gameWords.has(word) ? !onlySurnames.has(word) : properNouns.has(word)) continue;
    entries.push({ word, part: 'n', origin: 'glossary', uses: -1, text: 'a first name', spelling });
    if (!gameWords.has(word)) properNouns.set(word, spelling);
  }
  return { entries, properNouns: [...properNouns.values()].sort() };
}
