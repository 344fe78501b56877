// The current turn: what is asked, its clock, and the field for the answer.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isRhyming } from '../../../chain/describe';
import { CHAIN_TEXT, OTHER_TURN_PROMPTS, OWN_TURN_PROMPTS } from '../../../messages/page/chain';
import { COMMON_TEXT } from '../../../messages/page/common';
import type { ChainView } from '../../../session/chain-view';
import { Button } from '../../parts/buttons';
import { Confirm } from '../../parts/dialog';
import { PLAIN_TEXT } from '../../parts/fields';
import { Status } from '../../parts/notices';
import { Tile } from '../../parts/tile';

const HURRY_SECONDS = 10;

export interface ReplyProps {
  view: ChainView;
  levels: readonly (string | null)[];
  /** The person who plays from this screen just now, if any. */
  seat: number | null;
  isWatching?: boolean;
  problem: string;
  /** What the game is waiting for, which is shown in place of the last word. */
  note?: string;
  /** Resolves to whether the word was accepted. */
  play: (word: string) => Promise<boolean>;
  /** After a refusal: the word that may have been meant, and the one that the others could allow. */
  suggestion?: string;
  allowable?: { word: string; mustAsk?: boolean; allow: () => Promise<boolean> };
  /** Answers another player who has asked for a word to be allowed. */
  vote?: (agree: boolean) => unknown;
  hint?: () => Promise<string | null>;
  resign: () => unknown;
  /** Quiet buttons, beside Give up. */
  tools?: ComponentChildren;
}

function Countdown({ view: { secondsLeft, turnSeconds } }: { view: ChainView }): JSX.Element | null {
  if (turnSeconds === null || secondsLeft === null) return null;
  return (
    <div
      class={`countdown ${secondsLeft <= HURRY_SECONDS ? 'hurry' : ''}`}
      role="timer"
      aria-label={CHAIN_TEXT.secondsLeft}
    >
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="17" />
        <circle
          class="left"
          cx="20"
          cy="20"
          r="17"
          pathLength="1"
          stroke-dasharray={`${secondsLeft / turnSeconds} 1`}
        />
      </svg>
      <b>{Math.ceil(secondsLeft)}</b>
    </div>
  );
}

function promptFor({ players, turn, words, nextLetter, ranges }: ChainView, isOwnTurn: boolean): string {
  const prompts = isOwnTurn ? OWN_TURN_PROMPTS : OTHER_TURN_PROMPTS;
  const [{ name }, last] = [players[turn], words.at(-1)];
  if (nextLetter) return prompts.letter({ name, letter: nextLetter });
  if (!last) return prompts.first({ name });
  return (isRhyming(ranges) ? prompts.rhyme : prompts.follow)({ name, word: last.word });
}

export function Reply(props: ReplyProps): JSX.Element {
  const { view, levels, seat, problem, play, suggestion, allowable, vote, hint, resign, tools } = props;
  const { players, turn, words, nextLetter } = view;
  const { name } = players[turn];
  const isActive = seat === turn;
  const [word, setWord] = useState('');
  const [isGivingUp, setGivingUp] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), [turn]);
  // Close the dialog when the seat changes, so that it cannot resign for the next player.
  useEffect(() => setGivingUp(false), [seat]);

  const last = words.at(-1);
  const news = last
    ? CHAIN_TEXT.played({ name: players[last.player].name, word: last.word, score: last.score })
    : CHAIN_TEXT.clockRunning;
  const fillIn = (text: string | null): void => {
    if (text !== null) setWord(text);
    input.current?.focus();
  };
  const clearIfAccepted = (isAccepted: boolean): void => fillIn(isAccepted ? '' : null);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isActive && word.trim() !== '') void play(word).then(clearIfAccepted);
  };
  const heading = !isActive && levels[turn] ? COMMON_TEXT.thinking({ name }) : promptFor(view, isActive);
  return (
    <section class="card reply">
      <div class="reply-head">
        {nextLetter && <Tile letter={nextLetter} />}
        <h2 aria-live="polite">{heading}</h2>
        <Countdown view={view} />
      </div>
      {props.isWatching ? (
        <p class="watching">{COMMON_TEXT.youAreWatching}</p>
      ) : (
        <form onSubmit={submit}>
          <input
            ref={input}
            aria-label={CHAIN_TEXT.yourWord}
            value={word}
            onInput={(event) => setWord(event.currentTarget.value)}
            {...PLAIN_TEXT}
          />
          <Button look="primary" label={CHAIN_TEXT.playWord} aria-disabled={!isActive} />
        </form>
      )}
      <Status tone={problem ? 'bad' : 'plain'}>{problem || props.note || news}</Status>
      {vote && (
        <div class="buttons offers">
          <Button look="primary" label={CHAIN_TEXT.allowIt} onClick={() => vote(true)} />
          <Button label={CHAIN_TEXT.declineIt} onClick={() => vote(false)} />
        </div>
      )}
      {(suggestion ?? allowable) && (
        <div class="buttons offers">
          {suggestion && (
            <Button
              look="primary"
              label={CHAIN_TEXT.playSuggestion({ word: suggestion })}
              onClick={() => play(suggestion).then(clearIfAccepted)}
            />
          )}
          {allowable && (
            <button onClick={() => allowable.allow().then(clearIfAccepted)}>
              {(allowable.mustAsk ? CHAIN_TEXT.askToAllow : CHAIN_TEXT.allow)({ word: allowable.word.trim() })}
            </button>
          )}
        </div>
      )}
      <div class="links">
        {hint && (
          <Button look="quiet" label={COMMON_TEXT.hint} disabled={!isActive} onClick={() => hint().then(fillIn)} />
        )}
        {seat !== null && <Button look="quiet" label={COMMON_TEXT.giveUp} onClick={() => setGivingUp(true)} />}
        {tools}
      </div>
      {isGivingUp && seat !== null && (
        <Confirm
          question={CHAIN_TEXT.confirmGiveUp({ name: players[seat].name })}
          yes={CHAIN_TEXT.yes}
          onYes={resign}
          onClose={() => setGivingUp(false)}
        />
      )}
    </section>
  );
}
