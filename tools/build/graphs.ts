// The built-in list's graphs. They take a second to build, so they are not committed.
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { PACK_FILES, SOLVER_TABLES_FILE } from '../../src/platform/packs';
import { buildTables, packTables } from '../../src/solver/tables';
import { buildWordGraph } from '../../src/words/graph-builder';

export function buildGraphs(): void {
  const words = gunzipSync(readFileSync('data/words.txt.gz')).toString().trimEnd().split('\n');
  const graph = buildWordGraph(words);
  writeFileSync(`data/${PACK_FILES.dictionary}`, gzipSync(graph));
  // Unzipping this one would double the time of a cold search, and the tarball zips it anyway.
  writeFileSync(`data/${SOLVER_TABLES_FILE}`, packTables(buildTables(graph)));
}
