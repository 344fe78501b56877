// A dictionary as inner code sees it.
import { readPack } from '#platform';
import type { Alphabet, Tile } from '../editions/alphabet';
import type { Edition } from '../editions/edition';
import { asInt32Array } from '../platform/load';
import { lazy } from '../support/cache';
import { countWords, fingerprint, type Graph } from './graph';
import { buildWordGraph } from './graph-builder';

/** Each fact is worked out when it is first needed, so that making a board loads no words. */
export interface WordSet {
  readonly alphabet: Alphabet;
  readonly isBuiltIn: boolean;
  graph(): Graph;
  size(): number;
  fingerprint(): string;
}

function wordSet(alphabet: Alphabet, isBuiltIn: boolean, graph: () => Graph): WordSet {
  return {
    alphabet,
    isBuiltIn,
    graph,
    size: lazy(() => countWords(graph())),
    fingerprint: lazy(() => fingerprint(graph())),
  };
}

export function wordSetOf({ alphabet }: Edition, words: Iterable<readonly Tile[]>): WordSet {
  const graph = buildWordGraph(words);
  return wordSet(alphabet, false, () => graph);
}

const builtInSets = new Map<string | undefined, WordSet>();

export function builtInWords({ alphabet, language }: Edition): WordSet {
  let words = builtInSets.get(language);
  if (!words)
    builtInSets.set(
      language,
      (words = wordSet(
        alphabet,
        true,
        lazy(() => asInt32Array(readPack('dictionary'))),
      )),
    );
  return words;
}
