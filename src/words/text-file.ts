// The one place where a user's file becomes text, whatever saved it.
import { badArgument } from '../arguments';
import { ScrabbleError } from '../errors';

export const MEGABYTE = 1024 * 1024;

/** A kind of file: what messages call it, and how large it may be. */
export interface FileKind {
  /** Such as `'word list'`. */
  readonly name: string;
  readonly megabytes: number;
}

export function requireSize(bytes: number, { name, megabytes }: FileKind): void {
  if (bytes > megabytes * MEGABYTE) throw new ScrabbleError('TOO_LARGE', `A ${name} can be at most ${megabytes} MB.`);
}

function guessUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, English in UTF-16 still shows itself: every other byte is zero.
  const sample = bytes.subarray(0, 512);
  const zeros = [0, 0];
  sample.forEach((byte, index) => (zeros[index & 1] += byte === 0 ? 1 : 0));
  if (zeros[0] === 0 && zeros[1] > sample.length / 3) return 'utf-16le';
  return zeros[1] === 0 && zeros[0] > sample.length / 3 ? 'utf-16be' : undefined;
}

// What Windows puts at 0x80–0x9F, where Latin-1 has control codes. Some versions of Node's decoder leave these out.
const WINDOWS_EXTRAS = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

function decode(bytes: Uint8Array): string {
  const utf16 = guessUtf16(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    if (hasMark) return new TextDecoder().decode(bytes);
    const latin1 = new TextDecoder('latin1').decode(bytes);
    return latin1.replace(/[\x80-\x9f]/g, (extra) => WINDOWS_EXTRAS[extra.charCodeAt(0) - 0x80]);
  }
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  const controls = sample.match(/[^\P{Cc}\t\n\v\f\r]/gu)?.length ?? 0;
  return sample.includes('\0') || sample.startsWith('%PDF-') || controls > 4 + sample.length / 20;
}

function isBytes(value: unknown): value is Uint8Array {
  // instanceof would refuse bytes that come from another realm, such as a frame or a Jest sandbox.
  return ArrayBuffer.isView(value) && Object.prototype.toString.call(value) === '[object Uint8Array]';
}

/** A file's text, with `\n` line endings. It reads UTF-8, UTF-16 and Latin-1, with or without a byte-order mark. */
export function readText(file: string | Uint8Array, kind: FileKind): string {
  if (typeof file !== 'string' && !isBytes(file)) throw badArgument(`A ${kind.name}`, 'a string or bytes', file);
  requireSize(file.length, kind);
  const text = typeof file === 'string' ? file : decode(file);
  if (looksBinary(text))
    throw new ScrabbleError('BAD_FILE', `This is a binary file, but a ${kind.name} is plain text.`);
  // Files joined end to end have marks inside, and DOS editors end a file with Ctrl-Z.
  const clean = text.replaceAll('\ufeff', '').replace(/\r\n?/g, '\n');
  return clean.endsWith('\x1a') ? clean.slice(0, -1) : clean;
}

/** The lines of a text one by one, so that a huge file is never held twice. */
export function* linesOf(text: string): Generator<string, void> {
  for (let start = 0; start < text.length;) {
    const found = text.indexOf('\n', start);
    const end = found === -1 ? text.length : found;
    yield text.slice(start, end);
    start = end + 1;
  }
}
