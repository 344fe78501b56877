// The DICT protocol (RFC 2229) as a conversation of lines, apart from any socket.
import { DICT } from '../messages/dict-server';
import type { Conversation } from '../platform/conversation';
import { badArgument } from '../support/arguments';
import { printable, quote, ScrabbleError } from '../support/errors';

interface DictAddress {
  host: string;
  port: number;
  database: string;
  /** The one entry that is wanted, counted from 1. */
  place?: number;
}

interface DictEntry {
  word: string;
  text: string;
  source: string;
}

const DEFAULT_PORT = 2628;
/** Asks each database in turn, and stops at the first that knows the word. */
const FIRST_MATCH = '!';
const NO_MATCH = '552';

/** An atom of the protocol, which can go into a command as it is. */
const DATABASE_NAME = /^[^\s\p{Cc}'"\\]{1,100}$/u;

/** Reads `dict://host[:port]`, which may go on with `/d:word:database:n` to choose a database and one entry. */
export function parseDictAddress(address: unknown): DictAddress {
  const refusal = badArgument('The server', 'an address such as dict://localhost:2628', address);
  if (typeof address !== 'string' || !URL.canParse(address)) throw refusal;
  const { protocol, username, password, hostname, port, pathname, search, hash } = new URL(address);
  if (protocol !== 'dict:' || hostname === '') throw refusal;
  if (username || password) throw new ScrabbleError('BAD_INPUT', DICT.noLogin);
  const [command, , name, place] = pathname.split(':');
  if (!/^(\/(d|define|lookup)?)?$/i.test(command) || search || hash)
    throw new ScrabbleError('BAD_INPUT', DICT.unsupported({ path: quote(pathname + search + hash) }));
  let database: string;
  try {
    database = decodeURIComponent(name || FIRST_MATCH);
  } catch {
    throw refusal;
  }
  if (!DATABASE_NAME.test(database) || !/^\d*$/.test(place ?? '')) throw refusal;
  const host = hostname.replace(/^\[|\]$/g, '');
  return { host, port: port === '' ? DEFAULT_PORT : Number(port), database, place: Number(place) || undefined };
}

/** dictd takes a backslash inside quotes literally, so quotes and backslashes are escaped outside them. */
function quoted(word: string): string {
  return `"${word.replace(/["\\]/g, '"\\$&"')}"`;
}

function unexpected(line: string): Error {
  return new ScrabbleError('SERVER_UNAVAILABLE', DICT.unexpected({ line: quote(line) }));
}

// dictd leaves quotation marks inside a field unescaped, so a field ends at the mark that lets the next one follow.
const HEADWORD = String.raw`"(?:\\.|[^\\])*?\\?"(?= +[^\s"]+(?: +["']| *$))|".*?"|'.*?'|\S+`;
const DESCRIPTION = String.raw`"(?:\\.|[^"\\])*"(?= +:)|".*"|'.*'|.*?(?= +:|$)`;
const ENTRY_HEADER = new RegExp(`^151 +(${HEADWORD}) +(\\S+) *(${DESCRIPTION})`);

function unquoted(field: string): string {
  const inner = field.trim().replace(/^(["'])(.*)\1$/, '$2');
  return printable(inner.replace(/\\(["'\\])/g, '$1'));
}

function* readEntry(header: string): Conversation<DictEntry> {
  const fields = ENTRY_HEADER.exec(header.slice(0, 1024));
  if (!fields) throw unexpected(header);
  const lines = [];
  for (let line = yield null; line !== '.'; line = yield null) {
    lines.push(line.replace(/^\.\./, '.').replace(/[^\t]+/g, printable));
  }
  const [word, database, description] = fields.slice(1).map(unquoted);
  return { word, text: lines.join('\n').trimEnd(), source: description || database };
}

/** Asks for each of `words` until the server knows one. Throws if a reply is not what the protocol allows. */
export function* lookUp(words: readonly string[], { database, place }: DictAddress): Conversation<DictEntry[]> {
  const greeting = yield null;
  if (!greeting.startsWith('220')) throw unexpected(greeting);
  for (const word of words) {
    const status = yield `DEFINE ${database} ${quoted(word)}`;
    if (status.startsWith(NO_MATCH)) continue;
    if (!status.startsWith('150')) throw unexpected(status);
    const entries = [];
    for (let line = yield null; !line.startsWith('250'); line = yield null) entries.push(yield* readEntry(line));
    return place ? entries.slice(place - 1, place) : entries;
  }
  return [];
}
