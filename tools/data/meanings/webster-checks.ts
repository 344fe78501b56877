// Which of Webster's glosses are fit to show.
import { frontDecoded } from '../../../src/support/front-coding';
import { readDataLines, readList } from '../files';

/** A name that stands as a sentence this often is an author. */
const LEAST_CITATIONS = 4;

const LOOSE_END = /\b(?:an?|the|of|or|and|as|which|whose|that|is|are|its|their|having|called|being|see)$/i;
const LOST_WORD = /\b(?:an?|the) (?:of|or|and|in|to|an?|the|with|for)\b|\b(?:an?|the|or|and)[,;]|\b(\w+) \1\b| [,;)]|\(\)|\w\(/i;
const RUN_INTO_QUOTATION = /[a-z] (?:The|And|But|He|She|His|Her|They|We|It|In|To|That|This|Thou|Thy|When\w*|With)\b/;
const DAMAGE = /[;,]-|[^a-zA-Z ,;'().-]|(?<!etc)\.|\b(?:See|Same as|Illust|Cf|Etym)\b|^(?:The same|Of) [A-Z]\w+$|\b(?:same as|of the above|the preceding|the foregoing)\b/;

function citedAuthors(entries: readonly string[]): Set<string> {
  const citations = new Map<string, number>();
  for (const entry of entries) {
    for (const [, name] of entry.matchAll(/[.\]"] (?:Sir |[A-Z][a-z]{0,2}\. )*([A-Z][a-z]+)\.(?=$|\n| \d| --)/g)) citations.set(name, (citations.get(name) ?? 0) + 1);
  }
  return new Set([...citations].filter(([, count]) => count >= LEAST_CITATIONS).map(([name]) => name));
}

/** Tells a whole gloss from one that is cut off, run into its author, or misspelt. */
export function wholenessCheck(entries: readonly string[], isWord: (word: string) => boolean): (gloss: string) => boolean {
  const authors = citedAuthors(entries);
  return (gloss) =>
    ![LOOSE_END, LOST_WORD, RUN_INTO_QUOTATION, DAMAGE].some((flaw) => flaw.test(gloss)) &&
    gloss.split('(').length === gloss.split(')').length &&
    !authors.has(/ (\w+)$/.exec(gloss)?.[1] ?? '') &&
    (gloss.match(/\b[a-z]{2,}\b/g) ?? []).every(isWord);
}

/** Finds offensive words, and the wording in which the dictionary shows the prejudices of its day. */
export function offenceCheck(): (text: string) => boolean {
  const vocabulary = frontDecoded(readDataLines('vocabulary.txt.gz'));
  const offensive = new Set(vocabulary.slice(vocabulary.indexOf('#offensive') + 1));
  const patterns = readList('webster-unfit.txt').flatMap((line) => line.split(' '));
  const unfit = new RegExp(`\\b(?:${patterns.join('|').replaceAll('*', '\\w*').replaceAll('_', ' ')})\\b`, 'i');
  return (text) => unfit.test(text) || text.toLowerCase().split(/\W+/).some((word) => offensive.has(word));
}
