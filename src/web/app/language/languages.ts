// The languages that the page speaks. Each but English has a catalog in src/web/locales/.
import type { Coordinates } from '../../../board/coordinates';

interface LanguageFacts {
  /** In the language itself. */
  readonly name: string;
  /** The edition that its speakers play. */
  readonly edition: string;
  /** With French coordinates, rows have letters and columns numbers, and a play across starts with its letter. */
  readonly coordinates: Coordinates;
  /** Its opening and closing quotation marks. */
  readonly quotes: readonly [string, string];
}

export const PAGE_LANGUAGES = {
  en: { name: 'English', edition: 'english', coordinates: 'standard', quotes: ['"', '"'] },
  de: { name: 'Deutsch', edition: 'german', coordinates: 'standard', quotes: ['„', '“'] },
  es: { name: 'Español', edition: 'spanish', coordinates: 'french', quotes: ['«', '»'] },
  fr: { name: 'Français', edition: 'french', coordinates: 'french', quotes: ['«\u00a0', '\u00a0»'] },
  nl: { name: 'Nederlands', edition: 'dutch', coordinates: 'standard', quotes: ['‘', '’'] },
  pl: { name: 'Polski', edition: 'polish', coordinates: 'standard', quotes: ['„', '”'] },
} as const satisfies Record<string, LanguageFacts>;

export type Language = keyof typeof PAGE_LANGUAGES;

export const ALL_LANGUAGES = Object.keys(PAGE_LANGUAGES) as Language[];
export const TRANSLATED_LANGUAGES = ALL_LANGUAGES.filter((language) => language !== 'en');

/** The first of some tags, such as fr-CA, whose language the page has. */
export function languageAmong(tags: readonly string[]): Language {
  const bases = tags.map((tag) => tag.toLowerCase().split('-')[0]);
  return bases.find((base): base is Language => Object.hasOwn(PAGE_LANGUAGES, base)) ?? 'en';
}

/** The tag for a language's numbers and dates, which has the reader's region if their browser names one. */
export function localeOf(language: Language, tags: readonly string[]): string {
  if (language === 'en') return 'en-GB';
  return tags.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag)) ?? language;
}

/** A compiled catalog's name in the version's folder. */
export const catalogFile = (language: Language): string => `locale-${language}.json`;

export const isCatalogFile = (name: string): boolean => name.startsWith('locale-');
