// The service worker cannot read localStorage, and needs the page's language while the page is closed.
import { get, set } from 'idb-keyval';
import { languageAmong, type Language } from './languages';

const KEY = 'scrabble-kit:language';

export async function noteLanguage(language: Language): Promise<void> {
  try {
    await set(KEY, language);
  } catch {
    // The service worker then goes by the browser's languages.
  }
}

export async function notedLanguage(): Promise<Language> {
  try {
    return languageAmong([String(await get(KEY)), ...navigator.languages]);
  } catch {
    return languageAmong(navigator.languages);
  }
}
