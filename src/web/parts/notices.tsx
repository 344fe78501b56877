import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LIST_MISSING } from '../../session/word-lists';
import { engine } from '../client/engine';
import { linkTo } from '../app/routes';
import type { Answer } from './use-answer';
import { useEdition } from './edition';

export const NOT_FOUND = 'This game is not saved in this browser.';

/** The library's advice names the command line's flags, which the page does not have. */
export const withoutFlags = (message: string): string => message.replace(/ \(--[a-z]+\)/g, '');

/** What a screen shows until it has its game: that it is loading, or why it cannot. */
export function Waiting({
  problem,
  note,
  children,
}: {
  problem: string;
  note?: string;
  children?: ComponentChildren;
}): JSX.Element {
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
      <p role="alert">{withoutFlags(problem)}</p>
      <div class="buttons">
        <a class="button primary" href={linkTo()}>
          Back to the start
        </a>
        {problem === LIST_MISSING ? (
          <a class="button" href={linkTo('lists')}>
            Word lists
          </a>
        ) : (
          <button onClick={() => location.reload()}>Try again</button>
        )}
        {children}
      </div>
    </section>
  );
}

/** Why a question has no answer, with a way to ask again if it was a download that failed. */
export function Failure({ answer: { problem, retry } }: { answer: Answer<unknown> }): JSX.Element | null {
  return problem ? (
    <p class="status bad" role="status">
      {problem}{' '}
      {/^Could not download|^The game could not start/.test(problem) && (
        <button class="quiet" onClick={retry}>
          Try again
        </button>
      )}
    </p>
  ) : null;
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
