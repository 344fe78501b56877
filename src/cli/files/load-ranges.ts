// Ranges from users' files: plug-ins, folders of them, and plain lists.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isObject } from '../../support/arguments';
import { BUILT_IN_RANGES, findBuiltInRange } from '../../chain/built-in-ranges';
import { RANGE_LIST, readEntryList } from '../../chain/entry-list';
import { guarded, type Range } from '../../chain/range';
import { likelyEncoding } from '../../editions/named';
import { causeOf } from '../../support/callbacks';
import { FILE_ERRORS, FILE_NOTES } from '../../messages/terminal-files';
import { inContext, quote, ScrabbleError } from '../../support/errors';
import { lettersAndDigits } from '../../support/accents';
import { onFile, readFile, shownPath } from './read-file';
import type { DictionaryFlag } from '../commands/options';
import { importPlugIn } from './import-plug-in';

const PLUG_IN_FILE = /\.range\.wordchain\.[cm]?js$/;

async function loadPlugIn(path: string): Promise<Range> {
  const shown = { path: shownPath(path) };
  let exported: unknown;
  try {
    exported = await importPlugIn(path);
  } catch (error) {
    throw new ScrabbleError('BAD_FILE', FILE_ERRORS.brokenPlugIn({ ...shown, cause: causeOf(error) }));
  }
  // Compilers put a default export inside the CommonJS one.
  for (let depth = 0; depth < 2 && isObject(exported) && exported.default; depth++) exported = exported.default;
  if (!isObject(exported) || typeof exported.name !== 'string')
    throw new ScrabbleError('BAD_FILE', FILE_ERRORS.notARange(shown));
  const origin = FILE_NOTES.plugIn(shown);
  const range = inContext('BAD_FILE', origin, () => guarded(exported as unknown as Range, origin));
  const words = range.words && [...range.words()];
  if (words?.length === 0) throw new ScrabbleError('BAD_FILE', FILE_ERRORS.emptyPlugIn(shown));
  return words ? { ...range, words: () => words } : range;
}

function loadList(path: string, { column, encoding, edition }: DictionaryFlag): Range {
  const entries = readFile(path, RANGE_LIST, (bytes) =>
    readEntryList(bytes, { column, encoding, likely: likelyEncoding(edition) }),
  );
  const meanings = new Map(entries.map(({ entry, meaning }) => [lettersAndDigits(entry), meaning]));
  return {
    name: basename(path).replace(/(?<=.)\.[^.]*$/, ''),
    description: FILE_NOTES.listRange({ file: basename(path) }),
    words: () => entries.map(({ entry }) => entry),
    describe: (word) => meanings.get(lettersAndDigits(word)),
  };
}

/** The ranges in a file or a folder. */
export async function loadRanges(path: string, flags: DictionaryFlag): Promise<Range[]> {
  if (!onFile('read', path, () => statSync(path)).isDirectory())
    return [/\.[cm]?[jt]s$/.test(path) ? await loadPlugIn(path) : loadList(path, flags)];
  const files = onFile('read', path, () => readdirSync(path)).filter((name) => PLUG_IN_FILE.test(name));
  if (files.length === 0) throw new ScrabbleError('BAD_FILE', FILE_ERRORS.noPlugIns({ path: shownPath(path) }));
  const ranges = [];
  for (const name of files.sort()) ranges.push(await loadPlugIn(join(path, name)));
  return ranges;
}

/** What one --range means: the name of a plug-in or a built-in range, a path, or several joined by commas. */
export async function resolveRange(
  text: string,
  plugIns: readonly Range[],
  flags: DictionaryFlag,
): Promise<(string | Range)[]> {
  const named = plugIns.find(({ name }) => name.toLowerCase() === text.toLowerCase()) ?? findBuiltInRange(text)?.alias;
  if (named) return [named];
  if (existsSync(text) || (/[./\\]/.test(text) && !text.includes(','))) return loadRanges(text, flags);
  if (/[,+]/.test(text))
    return (await Promise.all(text.split(/[,+]/).map((part) => resolveRange(part.trim(), plugIns, flags)))).flat();
  const names = [...BUILT_IN_RANGES.map(({ alias }) => alias), ...plugIns.map(({ name }) => name)];
  throw new ScrabbleError('BAD_INPUT', FILE_ERRORS.unknownRange({ name: quote(text), names: names.join(', ') }));
}
