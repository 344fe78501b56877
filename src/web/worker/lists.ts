// Word lists for the page. Those that are not built in are known by their fingerprints, and kept in IndexedDB.
import { del, entries, get, keys, set, setMany } from 'idb-keyval';
import { editionOf, type Edition } from '../../editions/edition';
import { hasBuiltInList, NAMED_EDITIONS } from '../../editions/named';
import { load } from '../../editions/packs';
import { WORD_TOOLS } from '../../messages/page/word-tools';
import { SESSION } from '../../messages/session';
import { download } from '../../platform/download';
import { asInt32Array } from '../../platform/read-pack';
import { dictionaryOf, graphOf, labelOf, listAddress, type ListLabel } from '../../session/word-lists';
import { ScrabbleError } from '../../support/errors';
import { needsEncoding } from '../../support/text-file';
import { Dictionary } from '../../words/dictionary';
import type { Graph } from '../../words/graph';
import type { ParseWordListOptions, SkippedEntry } from '../../words/word-list';
import { lackingList } from '../client/lacking-list';

/** A fingerprint, or empty for the edition's built-in list. */
export type ListId = string;

export interface ListReport {
  label: ListLabel;
  firstWords: string[];
  /** The first that have a letter beyond A to Z, by which to check the encoding. */
  accentedWords: string[];
  guessedEncoding?: string;
  skippedCount: number;
  skipped: SkippedEntry[];
  warnings: string[];
}

const SHOWN = { words: 8, skips: 100 };
/** Each board that is edited in the finder makes another edition, and so another dictionary. */
const MOST_DICTIONARIES = 12;

const graphs = new Map<string, Graph>();
/** Reused, because the move finder caches its tables for each Dictionary object. */
const dictionaries = new Map<string, Dictionary>();

/** The 1 is the version of the graph's layout. */
const keyOf = (fingerprint: string): string => `scrabble-kit:words:1:${fingerprint}`;

async function graphFor(edition: Edition, fingerprint: string): Promise<Graph> {
  let graph = graphs.get(fingerprint) ?? (await get<Graph>(keyOf(fingerprint)).catch(() => undefined));
  if (!graph) {
    // It may be the site's own list. Storing it lets this browser's games open even if the site drops it.
    graph = await download(`../${listAddress(fingerprint)}`).then(asInt32Array, () => {
      throw lackingList('NOT_LOADED', SESSION.listMissing, edition);
    });
    await set(keyOf(fingerprint), graph).catch(() => {});
  }
  graphs.set(fingerprint, graph);
  return graph;
}

export async function dictionaryFor(edition: Edition, list: ListId): Promise<Dictionary> {
  if (list === '' && !hasBuiltInList(edition.language))
    throw lackingList('BAD_INPUT', WORD_TOOLS.noBuiltInList, edition);
  const key = JSON.stringify([list, edition.choice]);
  if (list === '') await load(['dictionary'], { edition });
  const graph = list === '' ? null : await graphFor(edition, list);
  const dictionary =
    dictionaries.get(key) ?? (graph ? dictionaryOf(edition, graph) : new Dictionary(undefined, { edition }));
  // The one that has gone unused for longest comes first.
  dictionaries.delete(key);
  if (dictionaries.size === MOST_DICTIONARIES) dictionaries.delete([...dictionaries.keys()][0]);
  dictionaries.set(key, dictionary);
  return dictionary;
}

function firstOf(dictionary: Dictionary, pattern: RegExp): string[] {
  const words: string[] = [];
  for (const word of dictionary) if (pattern.test(word) && words.push(word) === SHOWN.words) break;
  return words;
}

function parseList(name: string, bytes: Uint8Array, options: ParseWordListOptions): ListReport {
  const report = { skippedCount: 0, skipped: [] as SkippedEntry[], warnings: [] as string[] };
  const dictionary = Dictionary.parse(bytes, {
    ...options,
    onSkip: (entry) => ++report.skippedCount <= SHOWN.skips && report.skipped.push(entry),
    onWarning: (message) => report.warnings.push(message),
  });
  const label = labelOf(dictionary, name);
  graphs.set(label.fingerprint, graphOf(dictionary));
  const accentedWords = options.encoding ? firstOf(dictionary, /\P{ASCII}/u) : [];
  return { ...report, label, firstWords: firstOf(dictionary, /./), accentedWords };
}

/** Reads a file, and holds its words ready for `keepList`. */
export function readList(name: string, bytes: Uint8Array, options: ParseWordListOptions): ListReport {
  try {
    return parseList(name, bytes, options);
  } catch (error) {
    // The free lists of the languages that need one are often older than UTF-8, and few players know what that is.
    const { language } = editionOf(options.edition);
    const named = language === undefined ? undefined : NAMED_EDITIONS[language];
    // Zero bytes are a sign of UTF-16, which no single-byte encoding mends.
    if (!named?.debianList || options.encoding || !needsEncoding(error as Error) || bytes.includes(0)) throw error;
    const encoding = named.oldEncoding ?? 'windows-1252';
    return { ...parseList(name, bytes, { ...options, encoding }), guessedEncoding: encoding };
  }
}

export async function keepList({ edition, fingerprint }: ListLabel): Promise<void> {
  await set(keyOf(fingerprint), await graphFor(editionOf(edition), fingerprint)).catch(() => {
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
