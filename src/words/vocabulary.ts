// What the computer players know about words besides their spelling: how common they are, and which give offence.
import type { Edition } from '../editions/edition';
import { variantOf } from '../editions/packs';
import { readPackLines } from '../platform/read-pack';

/** SCOWL's size levels. Up to each, English has about 4,000, 11,000, 40,000 and 62,000 words. */
export type WordLevel = 10 | 20 | 35 | 50;

/** Its words are in lower case, and written as tiles: `[ch]o[rr]o`. */
export interface Vocabulary {
  /** The words that are at least as common as `level`. All are in the built-in dictionary. */
  commonWords(level: WordLevel): ReadonlySet<string>;
  /** Whether a word, in any case, is a slur or an obscenity. */
  isOffensive(word: string): boolean;
}

/** A pack has a heading such as `#10` or `#offensive` above each run of words. */
function vocabularyIn(lines: readonly string[]): Vocabulary {
  const sections = new Map<string, string[]>();
  let run: string[] = [];
  for (const line of lines) {
    if (line.startsWith('#')) sections.set(line.slice(1), (run = []));
    else run.push(line);
  }
  const offensive = new Set(sections.get('offensive'));
  const byLevel = new Map<WordLevel, ReadonlySet<string>>();
  return {
    commonWords(level) {
      let words = byLevel.get(level);
      if (!words)
        byLevel.set(
          level,
          (words = new Set([...sections].flatMap(([heading, run]) => (Number(heading) <= level ? run : [])))),
        );
      return words;
    },
    isOffensive: (word) => offensive.has(word.toLowerCase()),
  };
}

const vocabularies = new Map<string | null, Vocabulary>();

/** It is empty for a language with no built-in list. */
export function vocabularyOf(edition: Edition): Vocabulary {
  const variant = variantOf('vocabulary', edition);
  let vocabulary = vocabularies.get(variant);
  if (!vocabulary)
    vocabularies.set(
      variant,
      (vocabulary = vocabularyIn(variant === null ? [] : readPackLines('vocabulary', variant))),
    );
  return vocabulary;
}
