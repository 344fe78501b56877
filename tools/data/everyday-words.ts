// Reads lists/everyday-LANGUAGE.txt. A line is a class, a colon and entries. The class is one of the language's in
// inflections.ts, or `word` for entries that stand as written, or `common` for those that even a beginner knows.
// An `uncommon` line adds no word, but keeps its entries out of the vocabulary.
// An entry such as bak|deel+fiets|fietsen stands for each start joined to each end.
import { readList } from './files';
import { INFLECTIONS, type Inflect } from './inflections';

export interface EverydayWords {
  readonly forms: string[];
  /** One form of each word. */
  readonly headwords: string[];
  readonly common: string[];
  readonly uncommon: string[];
}

function spelledOut(entry: string): string[] {
  const [starts, ends = ''] = entry.split('+');
  return starts.split('|').flatMap((start) => ends.split('|').map((end) => start + end));
}

export function everydayWords(language: string): EverydayWords {
  const words: EverydayWords = { forms: [], headwords: [], common: [], uncommon: [] };
  if (!(language in INFLECTIONS)) return words;
  const asWritten: Inflect = (word) => [word];
  const classes: Record<string, Inflect | undefined> = { word: asWritten, common: asWritten, ...INFLECTIONS[language] };
  for (const line of readList(`everyday-${language}.txt`)) {
    const [name, entries] = line.split(': ');
    if (name === 'uncommon') {
      words.uncommon.push(...entries.split(' '));
      continue;
    }
    const inflect = classes[name];
    if (!inflect) throw new Error(`everyday-${language}.txt has an unknown class, ${name}.`);
    for (const forms of entries.split(' ').flatMap(spelledOut).map(inflect)) {
      words.forms.push(...forms);
      (name === 'common' ? words.common : words.headwords).push(forms[0]);
    }
  }
  return words;
}
