// The page's translations on disk. Beside each catalog is a note of the English that its patterns were made from.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

/** Patterns, or fingerprints of them, by key. */
export type ByKey = Record<string, string>;

const FOLDER = 'src/web/locales';

function read(path: string): ByKey {
  try {
    return JSON.parse(readFileSync(path, 'utf8')) as ByKey;
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
  }
}

export const readCatalog = (language: string): ByKey => read(`${FOLDER}/${language}.json`);
export const readMadeFrom = (language: string): ByKey => read(`${FOLDER}/made-from/${language}.json`);

export const fingerprint = (english: string): string => createHash('sha256').update(english).digest('hex').slice(0, 8);

/** Puts a catalog in the order of the English, with any unused keys last, and notes that it is made from that English. */
export function acceptCatalog(language: string, english: ByKey): void {
  const catalog = readCatalog(language);
  const keys = Object.keys(english).filter((key) => key in catalog);
  const write = (path: string, entries: ByKey): void => writeFileSync(path, `${JSON.stringify(entries, null, 2)}\n`);
  write(`${FOLDER}/${language}.json`, { ...Object.fromEntries(keys.map((key) => [key, ''])), ...catalog });
  write(
    `${FOLDER}/made-from/${language}.json`,
    Object.fromEntries(keys.map((key) => [key, fingerprint(english[key])])),
  );
}

/** As the page loads it. A pattern that does not compile is left out, so that the page shows its English. */
export function compileCatalog(language: string): Record<string, unknown> {
  const compiled = Object.entries(readCatalog(language)).flatMap(([key, pattern]) => {
    try {
      return pattern ? [[key, compileMessageOrThrow(pattern)]] : [];
    } catch {
      console.warn(`${language}: ${key} does not compile. Run "npm run messages -- ${language}".`);
      return [];
    }
  });
  return Object.fromEntries(compiled);
}
