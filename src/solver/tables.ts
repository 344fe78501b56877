// What the move finder needs to know about a dictionary. It is made on first use and kept with the dictionary.
import { readSolverTables } from '#platform';
import { asInt32Array, lazy } from '../platform/load';
import { builtInDictionary, graphOf, isBuiltIn, type Dictionary } from '../words/dictionary';
import type { Graph } from '../words/graph';
import { buildAnagramFilter, type AnagramFilter } from './anagram-filter';
import { buildGaddag } from './gaddag';

export interface Tables {
  readonly graph: Graph;
  /** Where to start spelling a word from its first letter. */
  readonly forwardRoot: number;
  /** Where to start spelling a word backwards from any letter. */
  readonly backwardRoot: number;
  readonly filter: AnagramFilter;
}

export function buildTables(words: Graph): Tables {
  const graph = buildGaddag(words);
  return { graph, forwardRoot: words[0], backwardRoot: graph[0], filter: buildAnagramFilter(words) };
}

const HEADER_LENGTH = 3;

export function packTables({ graph, forwardRoot, filter }: Tables): Uint8Array {
  const packed = new Int32Array(HEADER_LENGTH + graph.length + filter.length);
  packed.set([forwardRoot, graph.length, filter.length]);
  packed.set(graph, HEADER_LENGTH);
  packed.set(filter, HEADER_LENGTH + graph.length);
  return new Uint8Array(packed.buffer);
}

function unpackTables(bytes: Uint8Array | null): Tables | null {
  const packed = asInt32Array(bytes ?? new Uint8Array());
  const [forwardRoot, graphLength, filterLength] = packed;
  if (packed.length !== HEADER_LENGTH + graphLength + filterLength) return null;
  const graph = packed.subarray(HEADER_LENGTH, HEADER_LENGTH + graphLength);
  return { graph, forwardRoot, backwardRoot: graph[0], filter: packed.subarray(HEADER_LENGTH + graphLength) };
}

const builtInTables = lazy(() => unpackTables(readSolverTables()) ?? buildTables(graphOf(builtInDictionary())));
const tablesByDictionary = new WeakMap<Dictionary, Tables>();

export function tablesOf(dictionary: Dictionary): Tables {
  if (isBuiltIn(dictionary)) return builtInTables();
  let tables = tablesByDictionary.get(dictionary);
  if (!tables) tablesByDictionary.set(dictionary, (tables = buildTables(graphOf(dictionary))));
  return tables;
}
