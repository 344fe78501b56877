// Writes the rhymes, one line for each sound: npx tsx tools/data/rhymes.ts (after the words, WordNet and cities)
import { lettersAndDigits } from '../../src/support/accents';
import { copyNotice, readDataLines, readSource, writeData } from './files';

// The pronouncing dictionary is no vocabulary: it lists common misspellings too.
const playable = new Set(['words.txt.gz', 'proper-nouns.txt.gz', 'cities.txt.gz'].flatMap(readDataLines).map((line) => lettersAndDigits(line.split('\t')[0])));

const rhymes = new Map<string, Set<string>>();
for (const [, word, sounds] of readSource('cmu-pronouncing-dictionary/index.js').matchAll(/^ {2}"?([a-z]+)(?:\(\d\))?"?: "([A-Z\d ]+)/gm)) {
  // From the last stressed vowel on, or the last vowel if none is stressed.
  const ending = /[A-Z]+[12][^12]*$/.exec(sounds) ?? /[A-Z]+0[^0]*$/.exec(sounds);
  if (!ending || !playable.has(word)) continue;
  const sound = ending[0].replace(/\d/g, '').trim();
  rhymes.set(sound, (rhymes.get(sound) ?? new Set<string>()).add(word));
}

writeData('rhymes.txt.gz', [...rhymes.values()].map((words) => [...words].join(' ')));
copyNotice('cmu-pronouncing-dictionary/license', 'cmu-pronouncing-dictionary');
