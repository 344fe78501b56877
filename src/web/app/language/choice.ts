// Which language the page is in: the one that was chosen, or else the browser's. A change redraws the page where it stands.
import { useLayoutEffect, useState } from 'preact/hooks';
import { START_TEXT } from '../../../messages/page/start';
import { onStorageChange, recallShared, remember } from '../../client/local/storage';
import { inVersionFolder } from '../version-folder';
import { downloadWording } from './download';
import { languageAmong, type Language } from './languages';
import { noteLanguage } from './noted-language';
import { currentWording, setWording } from './wording';

const KEY = 'language';
/** The page is blank until its language has come, so it must not wait for ever. */
const TIMEOUT_MS = 10_000;

interface LanguageState {
  language: Language;
  /** One that was wanted, and could not be downloaded. */
  failed?: Language;
}

let state: LanguageState = { language: 'en' };
let wanted: Language | undefined;
const listeners = new Set<() => void>();

const fetchFile = (file: string): Promise<Response> =>
  fetch(inVersionFolder(file), { signal: AbortSignal.timeout(TIMEOUT_MS) });

/** Resolves to whether the page is now in that language. */
async function show(language: Language): Promise<boolean> {
  wanted = language;
  const wording = await downloadWording(language, fetchFile).catch(() => null);
  if (wanted !== language) return false;
  if (wording) setWording(wording);
  state = wording ? { language } : { language: currentWording().language, failed: language };
  document.documentElement.lang = state.language;
  document.querySelector('meta[name="description"]')?.setAttribute('content', START_TEXT.description);
  for (const listener of [...listeners]) listener();
  if (wording) void noteLanguage(language);
  return wording !== null;
}

/** The choice is stored only once it has been downloaded. */
export async function chooseLanguage(language: Language): Promise<void> {
  if (await show(language)) remember('localStorage', KEY, language);
}

/** Resolves when the page can be drawn. It then follows the browser, other tabs and a loaded backup. */
export async function keepLanguageCurrent(): Promise<void> {
  let usual: Language | undefined;
  const follow = async (): Promise<void> => {
    const before = usual;
    usual = languageAmong([recallShared(KEY) ?? '', ...navigator.languages]);
    if (usual !== before && usual !== wanted) await show(usual);
  };
  onStorageChange(follow);
  addEventListener('languagechange', follow);
  await follow();
}

/** It returns a function that stops the calls. */
export function onLanguageChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Draws a component again when the language changes. */
export function useLanguage(): LanguageState {
  const [, redraw] = useState(state);
  useLayoutEffect(() => onLanguageChange(() => redraw(state)), []);
  return state;
}
