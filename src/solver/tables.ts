// What the move finder needs to know about a dictionary. It is made on first use and kept with the dictionary.
import { readPrebuiltFilter } from '#platform';
import { asInt32Array } from '../platform/load';
import { graphOf, isBuiltIn, type Dictionary } from '../words/dictionary';
import { ALL_LETTERS, ALPHABET_SIZE, CODE_OF_A, countBits, hasWord, type Graph } from '../words/graph';
import { buildAnagramFilter, type AnagramFilter } from './anagram-filter';

export interface Tables {
  readonly graph: Graph;
  readonly filter: AnagramFilter;
  /** For each letter, a bit for each letter that makes a two-letter word before it. Most cross-words are that short. */
  readonly hooksBefore: Int32Array;
  readonly hooksAfter: Int32Array;
}

/** A copy with the nodes nearest the root first and siblings side by side, which keeps searches in the CPU's cache. */
function inBreadthOrder(source: Graph): Graph {
  const graph = new Int32Array(source.length);
  const copies = new Int32Array(source.length);
  let length = 1;
  const copy = (node: number): number => {
    if (copies[node] === 0) {
      copies[node] = length;
      for (let slot = node, last = node + countBits(source[node] & ALL_LETTERS); slot <= last; slot++)
        graph[length++] = source[slot];
    }
    return copies[node];
  };
  graph[0] = copy(source[0]);
  for (let slot = 1; slot < length;) {
    const last = slot + countBits(graph[slot] & ALL_LETTERS);
    for (slot++; slot <= last; slot++) graph[slot] = copy(graph[slot]);
  }
  return graph;
}

function buildTables(dictionary: Dictionary): Tables {
  const graph = graphOf(dictionary);
  const hooksBefore = new Int32Array(ALPHABET_SIZE);
  const hooksAfter = new Int32Array(ALPHABET_SIZE);
  for (let first = 0; first < ALPHABET_SIZE; first++) {
    for (let second = 0; second < ALPHABET_SIZE; second++) {
      if (!hasWord(graph, String.fromCharCode(CODE_OF_A + first, CODE_OF_A + second))) continue;
      hooksBefore[second] |= 1 << first;
      hooksAfter[first] |= 1 << second;
    }
  }
  const prebuilt = isBuiltIn(dictionary) ? readPrebuiltFilter() : null;
  return {
    graph: inBreadthOrder(graph),
    filter: prebuilt ? asInt32Array(prebuilt) : buildAnagramFilter(graph),
    hooksBefore,
    hooksAfter,
  };
}

const tablesByGraph = new WeakMap<Graph, Tables>();

export function tablesOf(dictionary: Dictionary): Tables {
  let tables = tablesByGraph.get(graphOf(dictionary));
  if (!tables) tablesByGraph.set(graphOf(dictionary), (tables = buildTables(dictionary)));
  return tables;
}
