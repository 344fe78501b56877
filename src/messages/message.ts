// What a player reads is a key with parameters, and becomes words only when it is shown. Each other file in this folder
// is a catalog of English patterns, in ICU's syntax: `{name}`, and `{count, plural, one {# tile} other {# tiles}}`.
import type { NumberName } from './number-names';

export interface Message {
  readonly key: string;
  /** The pattern, so that a message can be shown where its catalog is not loaded. */
  readonly english: string;
  readonly params?: Params;
}

/** A string is shown as it is, as a name must be. The items of a list are joined by spaces, leaving out empty ones. */
export type Text = string | Message | readonly Text[];
type Params = Readonly<Record<string, Text | number>>;

type NameAt<Rest> = Rest extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name},${string}`
    ? Name
    : Inside
  : never;
/** The names of a pattern's parameters. */
type Names<Pattern> = Pattern extends `${infer Before}{${infer Rest}`
  ? (Before extends `${string}, one ` | `${string}} other ` ? never : NameAt<Rest>) | Names<Rest>
  : never;
/** A pattern that has parameters becomes a function of them. */
type Catalog<Patterns, Result> = {
  readonly [Name in keyof Patterns]: Patterns[Name] extends `${string}{${string}`
    ? (params: { [Param in Names<Patterns[Name]>]: Param extends NumberName ? number : Text | number }) => Result
    : Result;
};

const PLURAL = /\{(\w+), plural, one \{((?:[^{}]|\{\w+\})*)\} other \{((?:[^{}]|\{\w+\})*)\}\}/g;
let ownPattern: ((message: Message) => string | undefined) | undefined;
let ownValue: ((value: string, key: string) => string) | undefined;

/**
 * Lets a front end give a message another pattern, such as a translation. Where it gives none, the English stands.
 * `valueFor` may respell a parameter that is a string.
 */
export function reword(patternFor: typeof ownPattern, valueFor?: typeof ownValue): void {
  ownPattern = patternFor;
  ownValue = valueFor;
}

export function say(text: Text | number): string {
  if (typeof text !== 'object') return String(text);
  if (!('key' in text)) return text.map(say).filter(Boolean).join(' ');
  const { english, params = {} } = text;
  return (ownPattern?.(text) ?? english)
    .replace(PLURAL, (_, name: string, one: string, other: string) => {
      const count = Number(params[name]);
      // The first toLocaleString takes 15 ms, which most commands can do without.
      return (count === 1 ? one : other).replace('#', count < 1000 ? String(count) : count.toLocaleString('en'));
    })
    .replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = params[name];
      return ownValue && typeof value === 'string' ? ownValue(value, text.key) : say(value);
    });
}

function catalog(area: string, patterns: Record<string, string>, finish: (message: Message) => unknown): unknown {
  const entries = Object.entries(patterns).map(([name, english]): [string, PropertyDescriptor] => {
    const message = { key: `${area}.${name}`, english };
    const withParams = (params: Params): unknown => finish({ ...message, params });
    return [name, { get: () => (english.includes('{') ? withParams : finish(message)), enumerable: true }];
  });
  return Object.defineProperties({}, Object.fromEntries(entries));
}

/** A catalog of refusals or news, which may be shown far from where they are made. */
export function messages<const Patterns extends Record<string, string>>(
  area: string,
  patterns: Patterns,
): Catalog<Patterns, Message> {
  return catalog(area, patterns, (message) => message) as Catalog<Patterns, Message>;
}

/** A catalog of a front end's own text, which becomes words at once. */
export function labels<const Patterns extends Record<string, string>>(
  area: string,
  patterns: Patterns,
): Catalog<Patterns, string> {
  return catalog(area, patterns, say) as Catalog<Patterns, string>;
}
