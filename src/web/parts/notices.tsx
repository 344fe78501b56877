import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say } from '../../messages/message';
import { COMMON_TEXT } from '../../messages/page/common';
import { ScrabbleError, textOf } from '../../support/errors';
import { linkTo, reopenScreen } from '../app/routes';
import { engine } from '../client/engine';
import { editionLackingList } from '../client/lacking-list';
import { Button, LinkButton } from './buttons';
import { useEdition } from './edition';
import { MeaningText } from './meaning-text';
import { AddListButton, useListEvent } from './list-request';
import type { Answer } from './use-answer';

interface WaitingProps {
  problem: Error | string | null;
  note?: string;
  /** More buttons, for a game that cannot be opened. */
  children?: ComponentChildren;
}

/** What a screen shows until it has its game: that it is loading, or why it cannot. */
export function Waiting({ problem, note, children }: WaitingProps): JSX.Element {
  const lacking = editionLackingList(problem);
  useListEvent('added', () => lacking && reopenScreen());
  if (!problem) {
    return (
      <p class="loading" role="status">
        {note || COMMON_TEXT.loading}
      </p>
    );
  }
  return (
    <section class="card narrow">
      <h1>{COMMON_TEXT.cannotOpen}</h1>
      <p role="alert">{typeof problem === 'string' ? problem : say(textOf(problem))}</p>
      <div class="buttons">
        {lacking && <AddListButton edition={lacking} />}
        <LinkButton look={lacking ? '' : 'primary'} label={COMMON_TEXT.backToStart} href={linkTo()} />
        {!lacking && <button onClick={() => location.reload()}>{COMMON_TEXT.tryAgain}</button>}
        {children}
      </div>
    </section>
  );
}

export type Tone = 'good' | 'bad' | 'plain';

/** A line that screen readers announce when it changes. */
export function Status({ tone, children }: { tone: Tone; children: ComponentChildren }): JSX.Element {
  return (
    <p class={`status ${tone}`} role="status">
      {children}
    </p>
  );
}

/** Why a question has no answer, with a way to ask again if a download failed or the worker did not start. */
export function Failure({ answer: { problem, retry } }: { answer: Answer<unknown> }): JSX.Element | null {
  const lacking = editionLackingList(problem);
  useListEvent('added', () => lacking && retry());
  if (!problem) return null;
  if (lacking) {
    return (
      <div class="list-needed">
        <p role="status">{say(textOf(problem))}</p>
        <AddListButton edition={lacking} />
      </div>
    );
  }
  const canRetry = problem instanceof ScrabbleError && problem.code === 'NOT_LOADED';
  return (
    <Status tone="bad">
      {say(textOf(problem))} {canRetry && <Button look="quiet" label={COMMON_TEXT.tryAgain} onClick={retry} />}
    </Status>
  );
}

/** `look` is `problem` for a refusal inside a form. */
export function Banner({ text, look = 'banner' }: { text?: string | false; look?: string }): JSX.Element | null {
  return text ? (
    <p class={look} role="alert">
      {text}
    </p>
  ) : null;
}

/** An English word's meaning, once it is found. The data is large, so it is fetched only when first needed. */
export function Meaning({ word, prefix = '' }: { word: string; prefix?: string }): JSX.Element | null {
  const isEnglish = useEdition().language === 'english';
  const [meaning, setMeaning] = useState<string>();
  useEffect(() => {
    // The game works without meanings, so a failed download is not worth an error.
    if (isEnglish) engine('meaningOf', word).then(setMeaning, () => setMeaning(undefined));
  }, [word]);
  return meaning ? (
    <span class="meaning" lang="en">
      {prefix}
      <MeaningText meaning={meaning} />
    </span>
  ) : null;
}
