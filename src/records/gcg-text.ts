// A GCG file's bytes as text.
import { encodingNamed, isBytes, MEGABYTE, readText, type FileKind } from '../support/text-file';

export const GAME_RECORD: FileKind = { name: 'game record', megabytes: 1 };

/** The encoding that a file's `#character-encoding` names, if it is one that the file could not be read without. */
function declaredEncoding(file: string | Uint8Array): string | undefined {
  if (!isBytes(file) || file.length > GAME_RECORD.megabytes * MEGABYTE) return undefined;
  const [, label] = /^[ \t]*#character-encoding[ \t]+(\S+)/im.exec(new TextDecoder().decode(file)) ?? [];
  const encoding = label && encodingNamed(label);
  // An editor that saves a UTF-8 record in another encoding leaves this line as it was.
  return encoding && !encoding.startsWith('utf-') ? encoding : undefined;
}

export function gcgText(file: string | Uint8Array, encoding: string | undefined): string {
  return readText(file, GAME_RECORD, { encoding: encoding === undefined ? declaredEncoding(file) : encoding });
}
