// What the computer players know about words besides their spelling: how common they are, and which give offence.
import type { Edition } from '../editions/edition';
import { variantOf } from '../editions/packs';
import { readPackLines } from '../platform/read-pack';
import { frontDecoded } from '../support/front-coding';

/** SCOWL's size levels. Up to each, English has about 4,000, 11,000, 40,000 and 62,000 words. */
export type WordLevel = 10 | 20 | 35 | 50;

/** Common and offensive words. They are in lower case, and written as tiles: `[ch]o[rr]o`. */
export interface WordFamiliarity {
  /** The words that are at least as common as `level`. All are in the built-in dictionary. */
  commonWords(level: WordLevel): ReadonlySet<string>;
  /** Whether a word, in any case, is a slur or an obscenity. */
  isOffensive(word: string): boolean;
}

/** A pack has a heading such as `#10` or `#offensive` above each run of words, which may be front-coded. */
function vocabularyIn(lines: readonly string[]): WordFamiliarity {
  const sections = new Map<string, string[]>();
  let run: string[] = [];
  for (const line of frontDecoded(lines)) {
    if (line.startsWith('#')) sections.set(line.slice(1), (run = []));
    else run.push(line);
  }
  const offensive = new Set(sections.get('offensive'));
  const byLevel = new Map<WordLevel, ReadonlySet<string>>();
  return {
    commonWords(level) {
      const words =
        byLevel.get(level) ?? new Set([...sections].flatMap(([heading, run]) => (Number(heading) <= level ? run : [])));
      byLevel.set(level, words);
      return words;
    },
    isOffensive: (word) => offensive.has(word.toLowerCase()),
  };
}

const vocabularies = new Map<string | null, WordFamiliarity>();

/** An edition's common and offensive words. A language with no built-in list has none. */
export function vocabularyOf(edition: Edition): WordFamiliarity {
  const variant = variantOf('vocabulary', edition);
  const vocabulary = vocabularies.get(variant) ?? vocabularyIn(variant ? readPackLines('vocabulary', variant) : []);
  vocabularies.set(variant, vocabulary);
  return vocabulary;
}
