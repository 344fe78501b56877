// Writes the rhymes, one line for each sound: npx tsx tools/data/rhymes.ts (after the words, WordNet and cities)
import { lettersAndDigits } from '../../src/support/accents';
import { copyNotice, readDataLines, readList, readSource, writeData } from './files';
import { withLastStress } from './last-stress';
import { inEachDialect } from './names/dialects';

type Change = [RegExp, string];

/** Differences that many Americans do not make. Each sound is followed by a space, and only an unstressed vowel has a 0. */
const MERGERS: Change[] = [
  [/(AO|OW) R /g, 'OR '], // horse, hoarse
  [/AO /g, 'AA '], // dog, frog
  [/IY R /g, 'IH R '], // near, here
  [/(AE|EY) R /g, 'EH R '], // marry, Mary, merry
  [/UW R /g, 'UH R '],
  [/(AY|AW|OY) ER0 /g, '$1 R '], // higher, fire
  [/(AY|AW|OY|IY|EY|UW|ER) (AH0|IH0) L /g, '$1 L '], // dial, mile
  [/IY NG /g, 'IH NG '],
  [/IH0 (?!NG)/g, 'AH0 '], // rabbit, abbot
  [/AH0 R /g, 'ER0 '],
  [/N T S /g, 'N S '], // tents, sense
  [/N K /g, 'NG K '],
  [/(?<=[AEIOU]\w0? (R )?)T (?=(?!AH0 N )\w\w0 )/g, 'D '], // city, giddy
];

/** Some say this and some do not, so such a word has both sets of rhymes. */
const POOR_AS_DOOR: Change = [/^UH R /, 'OR '];

const words = new Set(readDataLines('words.txt.gz'));
// A line that starts with a tab is a country or a state.
const cities = readDataLines('cities.txt.gz').flatMap((line) => (line.startsWith('\t') ? [] : line.split('\t').toSpliced(1, 1)));
const playable = new Set([...words, ...readDataLines('proper-nouns.txt.gz'), ...cities].map(lettersAndDigits));

const pronunciations = new Map<string, string[]>();
for (const [, word, sounds] of readSource('cmu-pronouncing-dictionary/index.js').matchAll(/^ {2}"?([a-z]+)(?:\(\d\))?"?: "([A-Z\d ]+)/gm)) {
  // The pronouncing dictionary is no vocabulary: it lists common misspellings too.
  if (!playable.has(word)) continue;
  // The vowels that it gives to names often follow their spelling, and so say nothing of stress.
  const way = words.has(word) ? withLastStress(word, `${sounds.trim()} `) : `${sounds.trim()} `;
  pronunciations.set(word, [...(pronunciations.get(word) ?? []), way]);
}
for (const line of readList('pronunciations.txt')) {
  const [word, ways] = line.split(': ');
  pronunciations.set(word, ways.split(' | ').map((sounds) => `${sounds} `));
}

const soundOfS = (stem: string): string => (/\b(S|Z|SH|ZH|CH|JH) $/.test(stem) ? 'IH0 Z ' : /\b(P|T|K|F|TH) $/.test(stem) ? 'S ' : 'Z ');
const soundOfEd = (stem: string): string => (/\b(T|D) $/.test(stem) ? 'IH0 D ' : /\b(P|K|F|TH|S|SH|CH) $/.test(stem) ? 'T ' : 'D ');

/** An ending, its sound, and the words that it may have been added to: "hoping" is from hope, and "hopping" from hop. */
const ENDINGS: [RegExp, (stem: string) => string, (bare: string) => string[]][] = [
  [/(?<!s)s$/, soundOfS, (bare) => [bare, bare.replace(/ie$/, 'y'), bare.replace(/(?<=[sxzh])e$/, '')]],
  [/ed$/, soundOfEd, stemsBeforeVowel],
  [/ing$/, () => 'IH0 NG ', stemsBeforeVowel],
  [/er$/, () => 'ER0 ', stemsBeforeVowel],
  [/est$/, () => 'AH0 S T ', stemsBeforeVowel],
  [/(y|ie)$/, () => 'IY0 ', stemsBeforeVowel],
];

function stemsBeforeVowel(bare: string): string[] {
  return /(.)\1$/.test(bare) ? [bare.slice(0, -1), bare] : [`${bare}e`, bare.replace(/i$/, 'y'), bare];
}

/** The dictionary lacks many a British spelling, plural or past tense of a word that it has. */
function derived(word: string): string[] {
  const [, american] = inEachDialect(word);
  const respelled = pronunciations.get(american);
  if (respelled) return respelled;
  return ENDINGS.filter(([ending]) => ending.test(word)).flatMap(([ending, soundOf, stemsOf]) => {
    const stem = stemsOf(word.replace(ending, '')).find((each) => each.length > 2 && pronunciations.has(each));
    return (pronunciations.get(stem ?? '') ?? []).map((sounds) => sounds + soundOf(sounds));
  });
}

/** From the main stress on, and from any later one: "potato" rhymes with "tomato" and with "go". */
function rhymingParts(sounds: string): string[] {
  // Two syllables after the stress, a last vowel is heard in full: "memory" rhymes with "me".
  const heard = sounds.replace(/(?<=[12][^12]*0 [^\d]*(IY|OW|UW))0(?= (Z )?$)/, '2');
  return [/\w\w1[^1]*$/, /\w\w[12][^12]*$/].flatMap((stress) => {
    const [part] = stress.exec(heard) ?? [];
    if (!part) return [];
    const merged = MERGERS.reduce((each, change) => each.replace(...change), part.replace(/[12]/, '').replaceAll('2', '0'));
    return [merged, merged.replace(...POOR_AS_DOOR)];
  });
}

/** Without its weak form, "that" does not rhyme with "cut". A few entries mark no stress at all. */
function strongForms(ways: string[]): string[] {
  const stressed = ways.filter((sounds) => /[12]/.test(sounds));
  return stressed.length > 0 ? stressed : ways.map((sounds) => sounds.replace(/0(?!.*0)/, '1'));
}

const rhymes = new Map<string, Set<string>>();
for (const word of playable) {
  for (const part of strongForms(pronunciations.get(word) ?? derived(word)).flatMap(rhymingParts))
    rhymes.set(part, (rhymes.get(part) ?? new Set<string>()).add(word));
}

writeData('rhymes.txt.gz', [...new Set([...rhymes.values()].map((words) => [...words].join(' ')))]);
copyNotice('cmu-pronouncing-dictionary/license', 'cmu-pronouncing-dictionary');
