// Word lists for the page. Those that are not built in are known by their fingerprints, and kept in IndexedDB.
import { del, entries, get, keys, set, setMany } from 'idb-keyval';
import type { Edition } from '../../editions/edition';
import { hasBuiltInList } from '../../editions/named';
import { load } from '../../editions/packs';
import { WORD_TOOLS } from '../../messages/page/word-tools';
import { SESSION } from '../../messages/session';
import { download } from '../../platform/download';
import { asInt32Array } from '../../platform/read-pack';
import { dictionaryOf, graphOf, labelOf, listAddress, type ListLabel } from '../../session/word-lists';
import { ScrabbleError } from '../../support/errors';
import { Dictionary } from '../../words/dictionary';
import type { Graph } from '../../words/graph';
import type { ParseWordListOptions, SkippedEntry } from '../../words/word-list';

/** A fingerprint, or empty for the edition's built-in list. */
export type ListId = string;

export interface ListReport {
  label: ListLabel;
  firstWords: string[];
  skippedCount: number;
  skipped: SkippedEntry[];
  warnings: string[];
}

const SHOWN = { words: 8, skips: 100 };

const graphs = new Map<string, Graph>();
/** Reused, because the move finder caches its tables for each Dictionary object. */
const dictionaries = new Map<string, Dictionary>();

/** The 1 is the version of the graph's layout. */
const keyOf = (fingerprint: string): string => `scrabble-kit:words:1:${fingerprint}`;

async function graphFor(fingerprint: string): Promise<Graph> {
  let graph = graphs.get(fingerprint) ?? (await get<Graph>(keyOf(fingerprint)).catch(() => undefined));
  if (!graph) {
    // It may be the site's own list. Storing it lets this browser's games open even if the site drops it.
    graph = await download(`../${listAddress(fingerprint)}`).then(asInt32Array, () => {
      throw new ScrabbleError('NOT_LOADED', SESSION.listMissing);
    });
    await set(keyOf(fingerprint), graph).catch(() => {});
  }
  graphs.set(fingerprint, graph);
  return graph;
}

export async function dictionaryFor(edition: Edition, list: ListId): Promise<Dictionary> {
  if (list === '' && !hasBuiltInList(edition.language)) throw new ScrabbleError('BAD_INPUT', WORD_TOOLS.noBuiltInList);
  const key = JSON.stringify([list, edition.choice]);
  if (list === '') await load(['dictionary'], { edition });
  const graph = list === '' ? null : await graphFor(list);
  if (!dictionaries.has(key))
    dictionaries.set(key, graph ? dictionaryOf(edition, graph) : new Dictionary(undefined, { edition }));
  return dictionaries.get(key) as Dictionary;
}

/** Reads a file, and holds its words ready for `keepList`. */
export function readList(name: string, bytes: Uint8Array, options: ParseWordListOptions): ListReport {
  const report = { skippedCount: 0, skipped: [] as SkippedEntry[], warnings: [] as string[] };
  const dictionary = Dictionary.parse(bytes, {
    ...options,
    onSkip: (entry) => ++report.skippedCount <= SHOWN.skips && report.skipped.push(entry),
    onWarning: (message) => report.warnings.push(message),
  });
  const label = labelOf(dictionary, name);
  graphs.set(label.fingerprint, graphOf(dictionary));
  const firstWords: string[] = [];
  for (const word of dictionary) if (firstWords.push(word) === SHOWN.words) break;
  return { ...report, label, firstWords };
}

export async function keepList(fingerprint: string): Promise<void> {
  await set(keyOf(fingerprint), await graphFor(fingerprint)).catch(() => {
    throw new ScrabbleError('BAD_FILE', WORD_TOOLS.listNotStored);
  });
}

export async function dropList(fingerprint: string): Promise<void> {
  graphs.delete(fingerprint);
  await del(keyOf(fingerprint));
}

/** Every graph that is stored, by fingerprint: the person's own, and those of the site that their games may need. */
export async function storedGraphs(): Promise<Map<string, Graph>> {
  const ours = (await entries<IDBValidKey, Graph>()).filter(([key]) => String(key).startsWith(keyOf('')));
  return new Map(ours.map(([key, graph]) => [String(key).slice(keyOf('').length), graph]));
}

/** Stores all or none, and resolves to the fingerprints that are new. */
export async function addGraphs(given: Map<string, Graph>): Promise<string[]> {
  if (given.size === 0) return [];
  const known = await keys();
  const added = [...given].filter(([fingerprint]) => !known.includes(keyOf(fingerprint)));
  await setMany(added.map(([fingerprint, graph]) => [keyOf(fingerprint), graph]));
  return added.map(([fingerprint]) => fingerprint);
}
