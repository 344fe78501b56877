// Someone's own word list once it has been read: a label, and a graph that can be stored or sent as it is.
import { editionOf, type Edition } from '../editions/edition';
import type { EditionSpec } from '../editions/spec';
import type { ListSummary } from '../game/saved-parts';
import { Dictionary } from '../words/dictionary';
import { wordSetOf } from '../words/dictionary-option';
import type { Graph } from '../words/graph';
import { WordSet } from '../words/word-set';

export interface ListLabel {
  readonly name: string;
  /** The edition that it was read in. */
  readonly edition: string | EditionSpec;
  readonly size: number;
  /** What saves know it by. */
  readonly fingerprint: string;
}

export function labelOf(dictionary: Dictionary, name: string): ListLabel {
  const { edition, size } = dictionary;
  return { name, edition: edition.choice, size, fingerprint: wordSetOf(dictionary).fingerprint() };
}

export function graphOf(dictionary: Dictionary): Graph {
  return wordSetOf(dictionary).graph();
}

export function dictionaryOf(edition: Edition, graph: Graph): Dictionary {
  return new Dictionary(new WordSet(edition.alphabet, () => graph), { edition });
}

/** English and French have the same letters, but a list for one is no use for the other. */
export function suits(list: ListLabel, edition: Edition): boolean {
  const { alphabet, language } = editionOf(list.edition);
  return alphabet.hasSameLetters(edition.alphabet) && language === edition.language;
}

/** Where a site offers a list's graph, under its page. */
export const listAddress = (fingerprint: string): string => `lists/${fingerprint}.bin.gz`;

/** A list's fingerprint, or empty for a built-in one. */
export const listIn = ({ builtIn, fingerprint }: ListSummary): string => (builtIn ? '' : fingerprint);
