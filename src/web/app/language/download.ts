import type { Messages } from '@lingui/core';
import { catalogFile, localeOf, type Language } from './languages';
import { ENGLISH_WORDING, type Wording } from './wording';

/** It rejects if the catalog cannot be had. */
export async function downloadWording(language: Language, get: (file: string) => Promise<Response>): Promise<Wording> {
  if (language === 'en') return ENGLISH_WORDING;
  const response = await get(catalogFile(language));
  if (!response.ok) throw new Error(`status ${response.status}`);
  return { language, locale: localeOf(language, navigator.languages), catalog: (await response.json()) as Messages };
}
