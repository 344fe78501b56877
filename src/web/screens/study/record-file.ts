// The GCG file that this tab is opening. It waits here, through any reload, until it has been read and can be kept.
import type { RecordFile } from '../../client/local/kept-record';
import { recall, remember } from '../../client/local/storage';

export function rememberRecord({ name, bytes, edition, encoding }: RecordFile): void {
  remember('sessionStorage', 'record-name', name);
  remember('sessionStorage', 'record-edition', edition);
  remember('sessionStorage', 'record-encoding', encoding);
  remember('sessionStorage', 'record-bytes', Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export function recallRecord(): RecordFile | undefined {
  const [name = '', edition = '', encoding = '', text] = ['name', 'edition', 'encoding', 'bytes'].map((part) =>
    recall('sessionStorage', `record-${part}`),
  );
  if (text === undefined) return undefined;
  return { name, edition, encoding, bytes: Uint8Array.from(text, (character) => character.charCodeAt(0)) };
}
