import type { Language } from '../../src/web/app/language/languages';
import { setWording, type Wording } from '../../src/web/app/language/wording';
import { compileCatalog } from '../../tools/messages/catalogs';

/** From now on the catalogs in src/messages/ give this spec what the page shows in that language. */
export function speak(language: Language) {
  const catalog = (language === 'en' ? {} : compileCatalog(language)) as Wording['catalog'];
  setWording({ language, locale: language, catalog });
}
