// A GCG file's bytes as text. Unlike our other files, one that names no encoding and is not UTF-8 is Latin-1.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { editionOf, type Edition, type EditionChoice } from '../editions/edition';
import { likelyEncoding } from '../editions/named';
import { editionFrom, type Setting } from '../editions/stated';
import { RECORDS } from '../messages/records';
import { orRefusal } from '../support/errors';
import { encodingNamed, isBytes, readText, requireSize, type FileKind } from '../support/text-file';

export const GAME_RECORD: FileKind = { name: RECORDS.fileKind, megabytes: 1 };

/** The pragmas' names are ASCII, and so can be found before the encoding is known. */
function pragmasIn(bytes: Uint8Array): Setting[] {
  const lines = new TextDecoder().decode(bytes).matchAll(/^[ \t]*#(\S+)[ \t]+(.*)/gm);
  return Array.from(lines, ([, name, value]) => ({ name: name.toLowerCase(), value: value.trim() }));
}

const declaredIn = (bytes: Uint8Array): string | undefined =>
  pragmasIn(bytes)
    .find(({ name }) => name === 'character-encoding')
    ?.value.split(/\s/)[0];

/** Whether a record has no byte-order mark, names no encoding and is not valid UTF-8. */
export function isLatin1ByDefault(bytes: Uint8Array): boolean {
  if (getBOMEncoding(bytes) || declaredIn(bytes)) return false;
  return typeof orRefusal(() => readText(bytes, GAME_RECORD)) !== 'string';
}

function editionOfRecord(bytes: Uint8Array, choice: EditionChoice | undefined): Edition | undefined {
  const edition = orRefusal(() => (choice === undefined ? editionFrom(pragmasIn(bytes)) : editionOf(choice)));
  return 'ok' in edition ? undefined : edition;
}

/** `encoding` and `edition` are the caller's, and outrank what the record names. */
export function gcgText(file: string | Uint8Array, encoding: string | undefined, edition?: EditionChoice): string {
  if (!isBytes(file)) return readText(file, GAME_RECORD, { encoding });
  requireSize(file.length, GAME_RECORD);
  const played = editionOfRecord(file, edition);
  // Read as Latin-1, the Polish tiles Ę and Ń would turn into E and N.
  const fitsLatin1 = !/[^\0-ÿ]/.test(played?.alphabet.letters.join('') ?? '');
  const declared = encodingNamed(declaredIn(file) ?? '');
  // A line that could be read as ASCII is not in UTF-16, whatever it says.
  const own = fitsLatin1 && isLatin1ByDefault(file) ? 'latin1' : declared?.replace(/^utf-16../, 'utf-8');
  return readText(file, GAME_RECORD, {
    encoding: encoding === undefined ? own : encoding,
    likely: likelyEncoding(played),
  });
}
