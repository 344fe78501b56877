// The GCG file that this tab last opened. Its bytes are kept, so that it can be read again in another encoding.
import { recall, remember } from '../../client/local/storage';

export const RECORD_PLACE = 'place:record';

export function rememberRecord(bytes: Uint8Array, edition: string): void {
  remember('sessionStorage', 'record-edition', edition);
  remember('sessionStorage', 'record-bytes', Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  remember('sessionStorage', RECORD_PLACE, '0');
  rememberEncoding('');
}

export function rememberEncoding(encoding: string): void {
  remember('sessionStorage', 'record-encoding', encoding);
}

/** Empty if the edition is to be read from the file. */
export function recallEdition(): string {
  return recall('sessionStorage', 'record-edition') ?? '';
}

export function recallEncoding(): string {
  return recall('sessionStorage', 'record-encoding') ?? '';
}

export function recallRecord(): Uint8Array | undefined {
  const text = recall('sessionStorage', 'record-bytes');
  return text === undefined ? undefined : Uint8Array.from(text, (character) => character.charCodeAt(0));
}
