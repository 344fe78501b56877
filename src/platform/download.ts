import { PACKS } from '../messages/packs';
import { ScrabbleError } from '../support/errors';

/** A file's unzipped bytes. */
export async function download(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new ScrabbleError('NOT_LOADED', PACKS.status({ status: response.status }));
  // Single-page hosts answer a wrong address with their home page.
  if (response.headers.get('content-type')?.includes('html')) throw new ScrabbleError('NOT_LOADED', PACKS.webPage);
  const bytes = new Uint8Array(await response.arrayBuffer());
  // Some hosts declare the gzip, and then the browser has already undone it.
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(unzipped).arrayBuffer());
}
