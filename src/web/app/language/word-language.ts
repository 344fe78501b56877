import type { Edition } from '../../../editions/edition';
import { ALL_LANGUAGES, PAGE_LANGUAGES } from './languages';

const OTHER_TAGS: Readonly<Record<string, string>> = {
  italian: 'it',
  portuguese: 'pt',
  swedish: 'sv',
  norwegian: 'no',
  catalan: 'ca',
};

/** The `lang` of an edition's words, so that a screen reader does not say them as the page's. Empty if it is unknown. */
export function languageTag({ language = '' }: Edition): string {
  return ALL_LANGUAGES.find((tag) => PAGE_LANGUAGES[tag].edition === language) ?? OTHER_TAGS[language] ?? '';
}
