// Meanings for words that no source has, but that follow plainly from a word that one does.
import type { Entry } from './entry';

/** British spellings, and the American ones under which the sources list them. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<=.{3})is(e|er|ation|able)$/, 'iz$1'],
  [/(?<=.{3})yse$/, 'yze'],
  [/(?<=col|fav|hon|lab|hum|vap|neighb|flav|sav)our/, 'or'],
  [/(?<=.{3})metre$/, 'meter'],
  [/haem/, 'hem'],
];

export function derivedForms(entries: readonly Entry[], gameWords: ReadonlySet<string>): Entry[] {
  const known = new Map<string, Entry[]>();
  for (const entry of entries) known.set(entry.word, [...(known.get(entry.word) ?? []), entry]);
  const sensesOf = (word: string): Entry[] => (known.get(word) ?? []).filter(({ origin, spelling }) => origin !== 'irregular' && !spelling);

  function respelt(word: string): Entry[] {
    const american = RESPELLINGS.reduce((spelling, [british, other]) => spelling.replace(british, other), word);
    return sensesOf(american).map((entry) => ({ ...entry, word }));
  }

  function fromAdjective(word: string): Entry[] {
    const [, stem, ending] = /^(.{4,})(ly|ness)$/.exec(word) ?? [];
    if (!stem) return [];
    const adjective = [stem, stem.replace(/i$/, 'y')].find((base) => sensesOf(base).some(({ part, uses }) => part === 'a' && uses >= 0));
    if (!adjective) return [];
    const meaning: Pick<Entry, 'part' | 'text'> =
      ending === 'ly' ? { part: 'r', text: `in a way that is ${adjective}` } : { part: 'n', text: `the quality or state of being ${adjective}` };
    return [{ word, origin: 'glossary', uses: 0, ...meaning }];
  }

  return [...gameWords].filter((word) => !known.has(word)).flatMap((word) => [respelt(word), fromAdjective(word)].find((found) => found.length > 0) ?? []);
}
