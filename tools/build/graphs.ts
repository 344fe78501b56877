// The built-in list's graph and anagram filter. They are quick to build, so they are not committed.
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { ENGLISH } from '../../src/editions/edition';
import { PACK_FILES, ANAGRAM_FILTER_FILE } from '../../src/platform/packs';
import { buildAnagramFilter } from '../../src/solver/anagram-filter';
import { buildWordGraph } from '../../src/words/graph-builder';

export function buildGraphs(): void {
  const words = gunzipSync(readFileSync('data/words.txt.gz')).toString().trimEnd().split('\n');
  const graph = buildWordGraph(words.map((word) => ENGLISH.alphabet.require(word, 'A word')));
  writeFileSync(`data/${PACK_FILES.dictionary}`, gzipSync(graph));
  writeFileSync(`data/${ANAGRAM_FILTER_FILE}`, buildAnagramFilter(graph));
}
