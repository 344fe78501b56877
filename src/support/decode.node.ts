// '#decode' in Node, whose own decoder gets Windows-1252 wrong in version 20.
import type Iconv from 'iconv-lite';

export function decodeText(bytes: Uint8Array, encoding: string): string {
  // Required here so that a program which reads only UTF-8 does not wait for it to load.
  const iconv = require('iconv-lite') as typeof Iconv;
  return iconv.encodingExists(encoding) ? iconv.decode(bytes, encoding) : new TextDecoder(encoding).decode(bytes);
}
