// The DICT protocol (RFC 2229) as a conversation of lines, apart from any socket.
import { badArgument } from '../arguments';
import { printable, quote } from '../errors';

export interface DictAddress {
  host: string;
  port: number;
  database: string;
}

export interface DictEntry {
  word: string;
  text: string;
  source: string;
}

const DEFAULT_PORT = 2628;
/** Asks each database in turn, and stops at the first that knows the word. */
const FIRST_MATCH = '!';
const NO_MATCH = '552';

/** Reads `dict://host[:port]`, which may go on with `/d:word:database` to choose a database. */
export function parseDictAddress(address: unknown): DictAddress {
  const refusal = badArgument('The server', 'an address such as dict://localhost:2628', address);
  if (typeof address !== 'string' || !URL.canParse(address)) throw refusal;
  const { protocol, hostname, port, pathname } = new URL(address);
  let database: string;
  try {
    database = decodeURIComponent(pathname.split(':')[2] || FIRST_MATCH);
  } catch {
    throw refusal;
  }
  if (protocol !== 'dict:' || hostname === '' || !/^[\w!*.-]{1,100}$/.test(database)) throw refusal;
  return { host: hostname.replace(/^\[|\]$/g, ''), port: port === '' ? DEFAULT_PORT : Number(port), database };
}

/** dictd takes a backslash inside quotes literally, so quotes and backslashes are escaped outside them. */
function quoted(word: string): string {
  return `"${word.replace(/["\\]/g, '"\\$&"')}"`;
}

function unexpected(line: string): Error {
  return new Error(`it answered ${quote(line)}`);
}

/** A step of the conversation: it yields a command to send, or null, and is resumed with the next line received. */
type Talk<Result> = Generator<string | null, Result, string>;

function* readEntry(header: string): Talk<DictEntry> {
  const fields = /^151 +(?:"(.*?)"|(\S+)) +(\S+) *(.*)$/.exec(header.slice(0, 1024));
  if (!fields) throw unexpected(header);
  const lines = [];
  for (let line = yield null; line !== '.'; line = yield null) {
    lines.push(line.replace(/^\.\./, '.').replace(/[^\t]+/g, printable));
  }
  const source = fields[4].trim().replace(/^"|"$/g, '') || fields[3];
  return { word: printable(fields[1] ?? fields[2]), text: lines.join('\n').trimEnd(), source: printable(source) };
}

/** Asks for each of `words` until the server knows one. It throws a plain Error that says what went wrong. */
export function* lookUp(words: readonly string[], database: string): Talk<DictEntry[]> {
  const greeting = yield null;
  if (!greeting.startsWith('220')) throw unexpected(greeting);
  for (const word of words) {
    const status = yield `DEFINE ${database} ${quoted(word)}`;
    if (status.startsWith(NO_MATCH)) continue;
    if (!status.startsWith('150')) throw unexpected(status);
    const entries = [];
    for (let line = yield null; !line.startsWith('250'); line = yield null) entries.push(yield* readEntry(line));
    return entries;
  }
  return [];
}
