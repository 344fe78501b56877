// The one place where a user's file becomes text, whatever saved it.
// Node's own decoder gets Windows-1252 wrong in version 20. This one is the same there and in every browser.
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { say, type Message, type Text } from '../messages/message';
import { TEXT_FILES } from '../messages/text-files';
import { badArgument } from './arguments';
import { ScrabbleError, textOf } from './errors';

export const MEGABYTE = 1024 * 1024;

/** A kind of file: what messages call it, and how large it may be. */
export interface FileKind {
  /** Such as `'word list'`. */
  readonly name: Text;
  readonly megabytes: number;
}

/** Options for reading a file's bytes. */
export interface EncodingOptions {
  /** Such as `'windows-1250'`. Only a byte-order mark outranks it, and text that is already a string ignores it. */
  encoding?: string;
}

export interface ReadOptions extends EncodingOptions {
  /** The encoding for a refusal to suggest. It is left out where the user has no way to name one. */
  likely?: Text;
}

export const badFile = (message: Text): ScrabbleError => new ScrabbleError('BAD_FILE', message);

/** Whether naming an encoding may mend a refusal, which may have been given a place by `inContext`. */
export function needsEncoding(fault: { readonly message: string }): boolean {
  let text = textOf(fault) as Partial<Message>;
  while (text.key === 'general.inContext') text = text.params?.cause as Partial<Message>;
  return text.key === 'textFiles.maybeUtf16' || text.key === 'textFiles.nameEncoding';
}

export function requireSize(bytes: number, { name, megabytes }: FileKind): void {
  if (bytes > megabytes * MEGABYTE) throw new ScrabbleError('TOO_LARGE', TEXT_FILES.tooLarge({ name, megabytes }));
}

/** Not supported: their tables would be ten times the size of the rest of the decoder. */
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

function looksBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  const controls = sample.match(/[^\P{Cc}\t\n\v\f\r]/gu)?.length ?? 0;
  return sample.includes('\0') || sample.startsWith('%PDF-') || controls > 4 + sample.length / 20;
}

function binaryFile({ name }: FileKind, likely?: Text): ScrabbleError {
  return badFile((likely ? TEXT_FILES.maybeUtf16 : TEXT_FILES.binary)({ name }));
}

function decode(bytes: Uint8Array, kind: FileKind, stated: string | undefined, likely?: Text): string {
  const marked = getBOMEncoding(bytes);
  const encoding = marked ?? stated ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Decoded again only to find the line, where U+FFFD now stands for the bad bytes.
    const damaged = new TextDecoder(encoding).decode(bytes);
    if (looksBinary(damaged)) throw binaryFile(kind, likely);
    const line = damaged.slice(0, damaged.indexOf('\ufffd')).split(/\r\n?|\n/).length;
    const where = { line, encoding: encoding.toUpperCase() };
    throw badFile(likely && !marked ? TEXT_FILES.nameEncoding({ ...where, likely }) : TEXT_FILES.saveAsUtf8(where));
  }
}

/** A file's text, with `\n` line endings. Bytes are read by their byte-order mark, else `encoding`, else as UTF-8. */
export function readText(file: string | Uint8Array, kind: FileKind, { encoding, likely }: ReadOptions = {}): string {
  if (typeof file !== 'string' && !isBytes(file)) throw badArgument(`A ${say(kind.name)}`, 'a string or bytes', file);
  requireSize(file.length, kind);
  const stated = encoding === undefined ? undefined : requireEncoding(encoding);
  const text = typeof file === 'string' ? file : decode(file, kind, stated, likely);
  if (looksBinary(text)) throw binaryFile(kind, typeof file === 'string' ? undefined : likely);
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
