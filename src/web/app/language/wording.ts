// Words every message in the reader's language. The page, its workers and the service worker each have a copy of this.
import { setupI18n, type Messages } from '@lingui/core';
import { reword, say, type Message } from '../../../messages/message';
import { PAGE_WORDINGS } from '../../../messages/page/rewordings';
import { PAGE_LANGUAGES, type Language } from './languages';

/** Plain data, so that the page can send it to a worker. */
export interface Wording {
  readonly language: Language;
  readonly locale: string;
  /** Compiled by the build. English needs none. */
  readonly catalog: Messages;
}

export const ENGLISH_WORDING: Wording = { language: 'en', locale: 'en-GB', catalog: {} };

const i18n = setupI18n();
let current = ENGLISH_WORDING;

export const currentWording = (): Wording => current;

/** What the page has for the language in use: its name, edition and coordinates. */
export const languageFacts = (): (typeof PAGE_LANGUAGES)[Language] => PAGE_LANGUAGES[current.language];

/** Only numbers go through Lingui. `say` fills in the rest, since Lingui would decode a `\u0041` in a player's name. */
function translation(key: string, params: Message['params'] = {}): string | undefined {
  if (!Object.hasOwn(current.catalog, key)) return undefined;
  const values = Object.entries(params).map(([name, value]) => [name, typeof value === 'number' ? value : `{${name}}`]);
  return i18n._(key, Object.fromEntries(values));
}

/** The items are read, since Spanish has "y" or "e" by the next one, and then put back as parameters. */
function listPattern(type: Intl.ListFormatType, params: Message['params'] = {}): string {
  const parts = new Intl.ListFormat(current.locale, { type }).formatToParts(Object.values(params).map(say));
  let place = 0;
  return parts.map((part) => (part.type === 'element' ? `{${place++}}` : part.value)).join('');
}

function numberPattern(style: 'decimal' | 'percent', { value, digits }: Message['params'] = {}): string {
  const places = { minimumFractionDigits: Number(digits), maximumFractionDigits: Number(digits) };
  return i18n.number(Number(value), { style, ...places });
}

/** For each kind of value in src/messages/formats.ts. */
const FORMATS: Readonly<Record<string, (params: Message['params']) => string | undefined>> = {
  'format.and': (params) => listPattern('conjunction', params),
  'format.or': (params) => listPattern('disjunction', params),
  'format.decimal': (params) => numberPattern('decimal', params),
  'format.percent': (params) => numberPattern('percent', params),
  'format.edition': (params) => translation(`page.edition.${String(params?.name).toLowerCase()}`),
  'format.place': () => (languageFacts().coordinates === 'french' ? '{french}' : undefined),
};

function patternFor({ key, params }: Message): string | undefined {
  if (current.language === 'en') return PAGE_WORDINGS[key];
  return FORMATS[key]?.(params) ?? translation(key, params) ?? PAGE_WORDINGS[key];
}

/** Gives the result of `quote` the language's quotation marks. Any other text stays as it is. */
export function withOwnQuotes(text: string): string {
  const [open, close] = languageFacts().quotes;
  return /^".*"$/.test(text) ? open + text.slice(1, -1) + close : text;
}

/** These catalogs are given nothing by `quote`, so any marks there are the user's own, as in a name. */
const UNQUOTED = /^(page|news|notices)\./;

const valueFor = (value: string, key: string): string => (UNQUOTED.test(key) ? value : withOwnQuotes(value));

export function setWording(wording: Wording): void {
  current = wording;
  i18n.loadAndActivate({ locale: wording.locale, messages: wording.catalog });
  reword(patternFor, valueFor);
}
