import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { engine } from '../engine/client';
import { linkTo } from '../routes';
import { useEdition } from './edition';

export const NOT_FOUND = 'This game is not saved in this browser.';

/** What a screen shows until it has its game: that it is loading, or why it cannot. */
export function Waiting({ problem, note }: { problem: string; note?: string }): JSX.Element {
  if (!problem) {
    return (
      <p class="loading" role="status">
        {note || 'Loading…'}
      </p>
    );
  }
  return (
    <section class="card narrow">
      <h1>This cannot be opened</h1>
      <p role="alert">{problem}</p>
      <a class="button primary" href={linkTo()}>
        Back to the start
      </a>
    </section>
  );
}

export function Banner({ text }: { text: string | false }): JSX.Element | null {
  return text ? (
    <p class="banner" role="alert">
      {text}
    </p>
  ) : null;
}

/** An English word's meaning, once it is found. The data is large, so the first of these is what fetches it. */
export function Meaning({ word, prefix = '' }: { word: string; prefix?: string }): JSX.Element | null {
  const isEnglish = useEdition().language === 'english';
  const [meaning, setMeaning] = useState<string>();
  useEffect(() => {
    // The game is whole without meanings, so a failed download is not worth an error.
    if (isEnglish) engine('meaningOf', word).then(setMeaning, () => setMeaning(undefined));
  }, [word]);
  return meaning ? <span class="meaning">{prefix + meaning}</span> : null;
}
