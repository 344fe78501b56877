// Applies the project's own lists, which say what comes first where the rules are wrong.
import { readList } from '../files';
import type { Entry, Part } from './entry';
import type { Lemma } from './wordnet-files';

const GLOSS_LISTS = ['glossary.txt', 'glossary-two-letter.txt', 'glossary-everyday.txt'];
/** Ranks a word's own senses below any sense of its base form. */
const BELOW_BASE_FORM = -2;

function writtenGlosses(): Entry[] {
  return GLOSS_LISTS.flatMap(readList).flatMap((line) => {
    const match = /^([a-z ]+?)(?: \(([nvar])\))?: (.+)$/.exec(line);
    if (!match) throw new Error(`Not a gloss: ${line}`);
    const [, words, part = '', text] = match;
    return words.split(' ').map((word): Entry => ({ word, part: part as Part | '', origin: 'glossary', uses: 0, text }));
  });
}

const itemsOf = (file: string): string[] => readList(file).flatMap((line) => line.split(' '));

function chosenSenses(lemmas: readonly Lemma[]): Entry[] {
  const sensesOf = new Map(lemmas.map(({ lemma, part, senses }) => [`${lemma}.${part}`, senses]));
  return itemsOf('chosen-senses.txt').map((item) => {
    const [, word, part, number] = /^([a-z]+)\.([nvar])(\d+)$/.exec(item) ?? [];
    const sense = sensesOf.get(`${word}.${part}`)?.[Number(number) - 1];
    if (!sense) throw new Error(`Not a sense in WordNet: ${item}`);
    return { word, part: part as Part, origin: 'chosen', uses: 0, text: sense.gloss };
  });
}

/** Each correction replaces the entry for its part of speech. */
export function corrected(entries: readonly Entry[], lemmas: readonly Lemma[]): Entry[] {
  const corrections = new Map<string, Entry>();
  for (const entry of [...writtenGlosses(), ...chosenSenses(lemmas)]) {
    if (corrections.has(entry.word)) throw new Error(`Corrected twice: ${entry.word}`);
    corrections.set(entry.word, entry);
  }
  const mostUses = new Map<string, number>();
  for (const { word, uses } of entries) mostUses.set(word, Math.max(uses, mostUses.get(word) ?? 0));
  const plainForms = new Set(itemsOf('plain-forms.txt'));

  const kept = entries
    .filter(({ word, part }) => corrections.get(word)?.part !== part)
    .map((entry) => (plainForms.has(entry.word) ? { ...entry, uses: BELOW_BASE_FORM } : entry));
  // With the most uses, a correction leads for its inflections too: "bears" are animals.
  const leading = [...corrections.values()].map((entry) => ({ ...entry, uses: entry.part ? (mostUses.get(entry.word) ?? 0) + 1 : 0 }));
  return [...kept, ...leading];
}
