import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COMMON_TEXT } from '../../../messages/page/common';
import { LANGUAGE_TEXT } from '../../../messages/page/language';
import { Button } from '../../parts/buttons';
import { Dialog } from '../../parts/dialog';
import { chooseLanguage, useLanguage } from './choice';
import { ALL_LANGUAGES, PAGE_LANGUAGES, type Language } from './languages';

const GLOBE = 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18';

/** A globe, which can be found without reading the page. */
export function LanguageButton(): JSX.Element {
  const { language } = useLanguage();
  const [isOpen, setOpen] = useState(false);
  const [loading, setLoading] = useState<Language>();
  const choose = async (next: Language): Promise<void> => {
    setLoading(next);
    await chooseLanguage(next);
    setLoading(undefined);
    setOpen(false);
  };
  const label = LANGUAGE_TEXT.current({ name: PAGE_LANGUAGES[language].name });
  return (
    <>
      <button class="quiet language" aria-label={label} title={label} onClick={() => setOpen(true)}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={GLOBE} />
        </svg>
        <span data-label={language.toUpperCase()} />
      </button>
      {isOpen && (
        <Dialog title={LANGUAGE_TEXT.language} onClose={() => setOpen(false)}>
          <div class="languages">
            {ALL_LANGUAGES.map((each) => (
              <Button
                look={each === language ? 'primary' : ''}
                label={PAGE_LANGUAGES[each].name}
                lang={each}
                aria-pressed={each === language}
                aria-disabled={each === loading}
                onClick={() => choose(each)}
                key={each}
              />
            ))}
          </div>
          <p class="meaning">{LANGUAGE_TEXT.modelWritten}</p>
          <div class="buttons">
            <Button label={COMMON_TEXT.close} onClick={() => setOpen(false)} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Says that a language could not be downloaded, until it is dismissed. */
export function LanguageFailure(): JSX.Element | null {
  const state = useLanguage();
  const [dismissed, setDismissed] = useState<typeof state>();
  const { failed } = state;
  if (!failed || dismissed === state) return null;
  return (
    <div class="banner language-failure">
      <p role="alert">{LANGUAGE_TEXT.notDownloaded({ name: PAGE_LANGUAGES[failed].name })}</p>
      <Button label={COMMON_TEXT.tryAgain} onClick={() => chooseLanguage(failed)} />
      <Button label={COMMON_TEXT.close} onClick={() => setDismissed(state)} />
    </div>
  );
}
