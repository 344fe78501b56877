// The regular inflections of each language, by the class that a list gives a word. Written accents are not kept right,
// since tiles have none.

/** A word's forms, with the one that a dictionary would list first. */
export type Inflect = (word: string) => string[];

const endings = (stem: string, list: string): string[] => list.split(' ').map((ending) => stem + ending);
const plusS: Inflect = (word) => [word, /[sxz]$/.test(word) ? word : `${word}s`];

const FRENCH_ER =
  'er e es ent ez é ée és ées èrent ons ions iez ant ai as a âmes âtes ais ait aient asse asses ât assions assiez assent ' +
  'erai eras era erons erez eront erais erait erions eriez eraient';

const french: Record<string, Inflect> = {
  noun: plusS,
  verb(word) {
    if (!/[^cgy]er$/.test(word)) throw new Error(`${word} is not a plain -er verb.`);
    return endings(word.slice(0, -2), FRENCH_ER);
  },
};

/** With the forms of "vos", which the source has too. */
const SPANISH_AR =
  'ar ando ado ada ados adas o as a amos áis an ad aba abas ábamos abais aban é aste ó asteis aron e es emos éis en ' +
  'aré arás ará aremos aréis arán aría arías aríamos aríais arían ara aras áramos arais aran ase ases ásemos aseis asen ' +
  'are ares áremos areis aren';

/** A stem keeps its sound before E and I: chico, chiquito. */
function joinSpanish(stem: string, ending: string): string {
  if (!/^[eéií]/.test(ending)) return stem + ending;
  return stem.replace(/c$/, 'qu').replace(/g$/, 'gu').replace(/z$/, 'c') + ending;
}

function spanishNoun(word: string): string[] {
  if (/[áéíóú]s$|[dljnr]$/.test(word)) return [word, `${word}es`];
  return word.endsWith('z') ? [word, `${word.slice(0, -1)}ces`] : plusS(word);
}

function spanishAdjective(word: string): string[] {
  if (word.endsWith('o')) return endings(word.slice(0, -1), 'o a os as');
  return /(or|[áíó]n)$/.test(word) ? [word, ...endings(word, 'a es as')] : spanishNoun(word);
}

const withSuffix = (word: string, suffix: string): string =>
  joinSpanish(word.replace(/[aeo]$/, ''), suffix);

const spanish: Record<string, Inflect> = {
  noun: spanishNoun,
  loan: plusS,
  adjective: spanishAdjective,
  adverb: (word) => [`${word.replace(/o$/, 'a')}mente`],
  diminutive: (word) => spanishAdjective(withSuffix(word, 'ito')),
  'diminutive-noun': (word) => plusS(withSuffix(word, `it${word.at(-1)}`)),
  superlative: (word) => spanishAdjective(withSuffix(word, 'ísimo')),
  verb(word) {
    if (!word.endsWith('ar')) throw new Error(`${word} is not an -ar verb.`);
    return SPANISH_AR.split(' ').map((ending) => joinSpanish(word.slice(0, -2), ending));
  },
};

/** A weak verb is written as its infinitive and stem, with a hyphen after a separable part: in-loggen/log. */
function dutchVerb(entry: string, sound: 't' | 'd'): string[] {
  const parts = /^(?:(\p{L}+)-)?(\p{L}+)\/(\p{L}+)$/u.exec(entry);
  if (!parts) throw new Error(`${entry} needs an infinitive and a stem.`);
  const [, particle = '', infinitive, stem] = parts;
  const ending = (letter: string): string => (stem.endsWith(letter) ? stem : stem + letter);
  const forms = [infinitive, ...endings(infinitive, 'd de'), stem, ending('t'), ...endings(stem + sound, 'e en')];
  // Where the stem has the participle's ending already, its form with -e depends on the vowel before it.
  const participles = [`ge${ending(sound)}`, ...(stem.endsWith(sound) ? [] : [`ge${stem}${sound}e`])];
  return [...forms, ...participles].map((form) => particle + form);
}

const dutch: Record<string, Inflect> = {
  noun: plusS,
  'verb-t': (entry) => dutchVerb(entry, 't'),
  'verb-d': (entry) => dutchVerb(entry, 'd'),
};

export const INFLECTIONS: Readonly<Record<string, Record<string, Inflect>>> = { french, spanish, dutch };
