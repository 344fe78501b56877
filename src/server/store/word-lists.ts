// A list that hosted games use is kept beside them, so that they go on when the server is given another, or none.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Hono } from 'hono';
import { fingerprint as fingerprintOf, type Graph } from '../../words/graph';
import { editionOf } from '../../editions/edition';
import { SERVER } from '../../messages/server';
import { asInt32Array } from '../../platform/read-pack';
import { dictionaryOf, listAddress, type ListLabel } from '../../session/word-lists';
import { ScrabbleError } from '../../support/errors';
import type { Dictionary } from '../../words/dictionary';
import type { PageFiles } from '../routes/page';

const graphs = new Map<string, Graph>();
const opened = new Map<string, Dictionary>();

export const listPath = (folder: string, { fingerprint }: Pick<ListLabel, 'fingerprint'>): string =>
  join(folder, `words-${fingerprint}.bin`);

/** Null if the file is missing, or does not hold the words that its name stands for. */
function storedGraph(folder: string, fingerprint: string): Graph | null {
  const path = listPath(folder, { fingerprint });
  try {
    if (!graphs.has(path)) {
      const graph = asInt32Array(readFileSync(path));
      if (fingerprintOf(graph) === fingerprint) graphs.set(path, graph);
    }
  } catch {
    // Damage can also make a loop in the graph, which overflows the stack.
  }
  return graphs.get(path) ?? null;
}

export const isListStored = (folder: string, { fingerprint }: ListLabel): boolean =>
  storedGraph(folder, fingerprint) !== null;

/** With no label, the game has the built-in list. */
export function storedList(folder: string, label: ListLabel | undefined): Dictionary | undefined {
  if (!label) return undefined;
  const graph = storedGraph(folder, label.fingerprint);
  if (!graph) throw new ScrabbleError('BAD_FILE', SERVER.listDamaged({ name: label.name }));
  const key = JSON.stringify(label);
  if (!opened.has(key)) opened.set(key, dictionaryOf(editionOf(label.edition), graph));
  return opened.get(key);
}

/** The page needs a game's list too, to check a move in the making and to review the game. */
export function createListRoute(folder: string, files: PageFiles): Hono {
  return new Hono().get('/:file{\\w+\\.bin\\.gz}', async (call, next) => {
    const [fingerprint] = call.req.param('file').split('.');
    // The one that is offered now is among the page's files, and zipped.
    if (files.has(listAddress(fingerprint))) return next();
    const graph = storedGraph(folder, fingerprint);
    if (!graph) return next();
    const bytes = new Uint8Array(graph.buffer as ArrayBuffer, graph.byteOffset, graph.byteLength);
    return call.body(bytes, 200, { 'Content-Type': 'application/octet-stream' });
  });
}
