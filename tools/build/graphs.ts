// The English list's graph. It is quick to build, so it is not committed.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { ENGLISH } from '../../src/editions/edition';
import { PACK_FILES } from '../../src/platform/packs';
import { buildWordGraph } from '../../src/words/graph-builder';

const [WORDS, GRAPH] = ['data/words.txt.gz', `data/${PACK_FILES.dictionary}`];
const SOURCES = [WORDS, 'src/words/graph.ts', 'src/words/graph-builder.ts'];

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** With `unlessCurrent`, it keeps a graph that is newer than what it is made from. */
export function buildGraphs(unlessCurrent: boolean): void {
  if (unlessCurrent && SOURCES.every((source) => changedAt(source) < changedAt(GRAPH))) return;
  const words = gunzipSync(readFileSync(WORDS)).toString().trimEnd().split('\n');
  const graph = buildWordGraph(words.map((word) => ENGLISH.alphabet.require(word, 'A word')));
  writeFileSync(GRAPH, gzipSync(graph));
}
