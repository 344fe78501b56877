// The one place where a user's file becomes text, whatever saved it.
// Node's own decoder gets Windows-1252 wrong in version 20. This one is the same there and in every browser.
import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { badArgument } from './arguments';
import { ScrabbleError } from './errors';

export const MEGABYTE = 1024 * 1024;

/** A kind of file: what messages call it, and how large it may be. */
export interface FileKind {
  /** Such as `'word list'`. */
  readonly name: string;
  readonly megabytes: number;
}

/** Options for reading a file's bytes. */
export interface EncodingOptions {
  /** Such as `'windows-1250'`. Only a byte-order mark outranks it, and text that is already a string ignores it. */
  encoding?: string;
}

export interface ReadOptions extends EncodingOptions {
  onWarning?: (message: string) => void;
}

export const LEGACY_ASSUMED =
  'This is not UTF-8, so it was read as Windows-1252. If that is wrong, name its encoding (--encoding).';

export function requireSize(bytes: number, { name, megabytes }: FileKind): void {
  if (bytes > megabytes * MEGABYTE) throw new ScrabbleError('TOO_LARGE', `A ${name} can be at most ${megabytes} MB.`);
}

/** Their tables would be ten times the size of the rest of the decoder. */
const EAST_ASIAN = ['gbk', 'gb18030', 'big5', 'euc-jp', 'euc-kr', 'iso-2022-jp', 'shift_jis'];

/** An encoding's standard name, or undefined if it is not one that can be read. */
export function encodingNamed(label: string): string | undefined {
  const name = normalizeEncoding(label);
  return name === null || name === 'replacement' || EAST_ASIAN.includes(name) ? undefined : name;
}

export function requireEncoding(label: unknown): string {
  const encoding = typeof label === 'string' && encodingNamed(label);
  if (!encoding) throw badArgument('The encoding', 'UTF-8, UTF-16 or one of single bytes, such as windows-1250', label);
  return encoding;
}

export function isBytes(value: unknown): value is Uint8Array {
  // instanceof would refuse bytes that come from another realm, such as a frame or a Jest sandbox.
  return ArrayBuffer.isView(value) && Object.prototype.toString.call(value) === '[object Uint8Array]';
}

const BYTE_ORDER_MARKS = { 'utf-8': [0xef, 0xbb, 0xbf], 'utf-16le': [0xff, 0xfe], 'utf-16be': [0xfe, 0xff] };

function markedEncoding(bytes: Uint8Array): string | undefined {
  return Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => mark.every((byte, at) => bytes[at] === byte))?.[0];
}

/** Latin letters in UTF-16 have a zero in every other byte. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, 512);
  const zerosAt = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  return ['utf-16be', 'utf-16le'].find((_, parity) => zerosAt(parity) > sample.length / 3 && !zerosAt(1 - parity));
}

function decode(bytes: Uint8Array, stated: string | undefined): { text: string; isAssumed?: true } {
  const encoding = markedEncoding(bytes) ?? stated ?? unmarkedUtf16(bytes);
  if (encoding) return { text: new TextDecoder(encoding).decode(bytes) };
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    return { text: new TextDecoder('windows-1252').decode(bytes), isAssumed: true };
  }
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  const controls = sample.match(/[^\P{Cc}\t\n\v\f\r]/gu)?.length ?? 0;
  return sample.includes('\0') || sample.startsWith('%PDF-') || controls > 4 + sample.length / 20;
}

/** A file's text, with `\n` line endings. docs/word-lists.md says how its encoding is chosen. */
export function readText(file: string | Uint8Array, kind: FileKind, { encoding, onWarning }: ReadOptions = {}): string {
  if (typeof file !== 'string' && !isBytes(file)) throw badArgument(`A ${kind.name}`, 'a string or bytes', file);
  requireSize(file.length, kind);
  const stated = encoding === undefined ? undefined : requireEncoding(encoding);
  const { text, isAssumed } = typeof file === 'string' ? { text: file } : decode(file, stated);
  if (looksBinary(text))
    throw new ScrabbleError('BAD_FILE', `This is a binary file, but a ${kind.name} is plain text.`);
  if (isAssumed) onWarning?.(LEGACY_ASSUMED);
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
