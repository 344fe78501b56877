// What the computer players know about words besides their spelling: how common they are, and which give offence.
import { readPackLines } from '../platform/load';
import { lazy } from '../support/cache';

/** SCOWL's size levels. Up to each, there are about 4,000, 11,000, 40,000 and 62,000 words. */
export type WordLevel = 10 | 20 | 35 | 50;

/** The pack has a heading such as `#10` or `#offensive` above each run of words. */
const sections = lazy(() => {
  const byHeading = new Map<string, string[]>();
  let words: string[] = [];
  for (const line of readPackLines('vocabulary')) {
    if (line.startsWith('#')) byHeading.set(line.slice(1), (words = []));
    else words.push(line);
  }
  return byHeading;
});

const offensiveWords = lazy(() => new Set(sections().get('offensive')));
const commonByLevel = new Map<WordLevel, ReadonlySet<string>>();

/** The words, in lower case, that are at least as common as `level`. All are in the built-in dictionary. */
export function commonWords(level: WordLevel): ReadonlySet<string> {
  let words = commonByLevel.get(level);
  if (!words) {
    words = new Set([...sections()].flatMap(([heading, run]) => (Number(heading) <= level ? run : [])));
    commonByLevel.set(level, words);
  }
  return words;
}

/** Whether a word, in any case, is a slur or an obscenity. */
export function isOffensive(word: string): boolean {
  return offensiveWords().has(word.toLowerCase());
}
