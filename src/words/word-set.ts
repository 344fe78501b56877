// A dictionary as inner code sees it.
import { readPack } from '#platform';
import type { Alphabet, Tile } from '../editions/alphabet';
import type { Edition } from '../editions/edition';
import { hasBuiltInList, NAMED_EDITIONS } from '../editions/named';
import { ScrabbleError } from '../support/errors';
import { asInt32Array } from '../platform/read-pack';
import { lazy } from '../support/cache';
import { countWords, fingerprint, type Graph } from './graph';
import { buildWordGraph } from './graph-builder';

/** Each fact is worked out when it is first needed, so that making a board loads no words. */
export interface WordSet {
  readonly alphabet: Alphabet;
  /** The language of a built-in list, or null for anyone else's. */
  readonly builtIn: string | null;
  graph(): Graph;
  size(): number;
  fingerprint(): string;
}

export function wordSet(alphabet: Alphabet, builtIn: string | null, graph: () => Graph): WordSet {
  return {
    alphabet,
    builtIn,
    graph,
    size: lazy(() => countWords(graph())),
    fingerprint: lazy(() => fingerprint(graph())),
  };
}

export function wordSetOf({ alphabet }: Edition, words: Iterable<readonly Tile[]>): WordSet {
  const graph = buildWordGraph(words);
  return wordSet(alphabet, null, () => graph);
}

function withoutList({ name, language }: Edition): ScrabbleError {
  const list = language === undefined ? undefined : NAMED_EDITIONS[language].debianList;
  const flags = `--dictionary ${list?.file ?? 'FILE'}${list?.encoding ? ` --encoding ${list.encoding}` : ''}`;
  const source = list
    ? `On Debian, run "apt install ${list.package}" and add`
    : 'Put one word on each line of a file, and add';
  return new ScrabbleError(
    'BAD_INPUT',
    `The ${name} edition has no built-in word list. ${source} "${flags}". In code, pass Dictionary.parse(bytes, { edition }) as the dictionary.`,
  );
}

const builtInSets = new Map<string, WordSet>();

export function builtInWords(edition: Edition): WordSet {
  const { alphabet, language } = edition;
  if (!hasBuiltInList(language)) throw withoutList(edition);
  let words = builtInSets.get(language);
  if (!words)
    builtInSets.set(
      language,
      (words = wordSet(
        alphabet,
        language,
        lazy(() => asInt32Array(readPack('dictionary', language))),
      )),
    );
  return words;
}
