import { GENERAL } from '../messages/general';
import { say, type Message, type Text } from '../messages/message';

/** Why something was refused. A play that breaks several rules gets the first code in this order. */
export type ErrorCode =
  | 'BAD_INPUT'
  | 'OUT_OF_BOUNDS'
  | 'SQUARE_TAKEN'
  | 'NO_NEW_TILE'
  | 'MISSES_CENTER'
  | 'NOT_CONNECTED'
  | 'NOT_IN_RACK'
  | 'NOT_A_WORD'
  | 'BAG_TOO_SMALL'
  | 'NO_EXCHANGES_LEFT'
  | 'GAME_OVER'
  | 'ROUND_CLOSED'
  | 'WRONG_LINK'
  | 'REPEATED'
  | 'OUT_OF_RANGE'
  | 'DEAD_END'
  | 'BAD_FILE'
  | 'TOO_LARGE'
  | 'NOT_LOADED'
  | 'SERVER_UNAVAILABLE';

/** Kept beside each error and refusal, so that callers see no extra field. */
const texts = new WeakMap<object, Text>();

/** An error's or a refusal's message by its key, for whatever passes it on or must tell it from others. */
export function textOf(fault: { readonly message: string }): Text {
  return texts.get(fault) ?? fault.message;
}

/** Whether an error or a refusal has this message, whatever its parameters. */
export function hasMessage(fault: { readonly message: string }, { key }: Message): boolean {
  return (textOf(fault) as Partial<Message>).key === key;
}

/** The one error that this library throws. An action that throws has changed nothing. */
export class ScrabbleError extends Error {
  /** Stable across releases, unlike the wording of `message`. */
  readonly code: ErrorCode;
  /** With `NOT_A_WORD`: each word that is at fault. */
  declare readonly words?: readonly string[];
  /** In a word chain: a legal word that is spelled almost like the one refused. */
  declare readonly suggestion?: string;

  /** Makes an error whose `message` a player can act on. */
  constructor(code: ErrorCode, message: string, details?: { words?: readonly string[]; suggestion?: string });
  /** @internal */
  constructor(code: ErrorCode, message: Text, details?: Pick<Refusal, 'words' | 'suggestion'>);
  constructor(code: ErrorCode, message: Text, details?: Pick<Refusal, 'words' | 'suggestion'>) {
    super(typeof message === 'object' && message ? say(message) : message);
    texts.set(this, message);
    this.name = 'ScrabbleError';
    this.code = code;
    if (details?.words) this.words = details.words;
    if (details?.suggestion) this.suggestion = details.suggestion;
  }
}

/** What a `check` method returns where its twin would throw a {@link ScrabbleError}. */
export interface Refusal {
  readonly ok: false;
  readonly code: ErrorCode;
  readonly message: string;
  /** With `NOT_A_WORD`: each word that is at fault. */
  readonly words?: readonly string[];
  /** In a word chain: a legal word that is spelled almost like the one refused. */
  readonly suggestion?: string;
}

/** Runs the check behind a `check` method, turning what it throws into a refusal. */
export function orRefusal<Verdict>(check: () => Verdict): Verdict | Refusal {
  try {
    return check();
  } catch (error) {
    // Missing data is no verdict on a move, so it must not read as one.
    if (!(error instanceof ScrabbleError) || error.code === 'NOT_LOADED') throw error;
    const { code, message, words, suggestion } = error;
    const refusal = { ok: false as const, code, message, ...(words && { words }), ...(suggestion && { suggestion }) };
    texts.set(refusal, textOf(error));
    return refusal;
  }
}

/** An error as plain data, which keeps its code and key between threads and over a network. */
export interface SentError extends Omit<Refusal, 'ok'> {
  readonly text: Text;
}

export function asSent(error: ScrabbleError): SentError {
  const { code, message, words, suggestion } = error;
  return { code, message, text: textOf(error), words, suggestion };
}

export const fromSent = (sent: SentError): ScrabbleError => new ScrabbleError(sent.code, sent.text, sent);

/** Runs `action`, giving any refusal a new code and a prefix such as a line number. */
export function inContext<Result>(code: ErrorCode, place: Text, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof ScrabbleError) || error.code === 'NOT_LOADED') throw error;
    throw new ScrabbleError(
      error.code === 'TOO_LARGE' ? error.code : code,
      GENERAL.inContext({ place, cause: textOf(error) }),
    );
  }
}

/** Text that is safe on one line of a terminal or a record: no control characters or direction overrides. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r\u2028\u2029]+/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '');
}

const LONGEST_QUOTE = 40;

/** Any value as a message should show it: short, on one line, and without running the caller's code. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    const shown = printable(value.slice(0, LONGEST_QUOTE)).replace(/\p{Cs}/gu, '');
    return `"${shown}${value.length > LONGEST_QUOTE ? '…' : ''}"`;
  }
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'object' && value !== null) return 'an object';
  return ['function', 'symbol', 'bigint'].includes(typeof value) ? `a ${typeof value}` : String(value);
}

/** A count with its noun, such as "1 tile" or "2,000 games". */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  // The first toLocaleString takes 15 ms, which most commands can do without.
  return `${count < 1000 ? count : count.toLocaleString('en')} ${count === 1 ? noun : nouns}`;
}
