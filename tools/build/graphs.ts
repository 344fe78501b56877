// The English list's graph. It is quick to build, so it is not committed.
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { ENGLISH } from '../../src/editions/edition';
import { PACK_FILES } from '../../src/platform/packs';
import { buildWordGraph } from '../../src/words/graph-builder';

export function buildGraphs(): void {
  const words = gunzipSync(readFileSync('data/words.txt.gz')).toString().trimEnd().split('\n');
  const graph = buildWordGraph(words.map((word) => ENGLISH.alphabet.require(word, 'A word')));
  writeFileSync(`data/${PACK_FILES.dictionary}`, gzipSync(graph));
}
