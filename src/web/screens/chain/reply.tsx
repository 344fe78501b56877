// The turn in hand: what is asked, its clock, and the field for the answer.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isRhyming } from '../../../chain/describe';
import type { ChainView } from '../../../session/chain-view';
import { Confirm } from '../../parts/dialog';
import { Tile } from '../../parts/tile';

const HURRY_SECONDS = 10;

export interface ReplyProps {
  view: ChainView;
  levels: readonly (string | null)[];
  /** The person who plays from this screen just now, if any. */
  seat: number | null;
  isWatching?: boolean;
  problem: string;
  /** Resolves to whether the word was accepted. */
  play: (word: string) => Promise<boolean>;
  /** After a refusal: the word that may have been meant, and the one that the others could allow. */
  suggestion?: string;
  allowable?: { word: string; allow: () => Promise<boolean> };
  hint?: () => Promise<string | null>;
  resign: () => unknown;
  /** Quiet buttons, beside Give up. */
  tools?: ComponentChildren;
}

function Countdown({ view: { secondsLeft, turnSeconds } }: { view: ChainView }): JSX.Element | null {
  if (turnSeconds === null || secondsLeft === null) return null;
  return (
    <div class={`countdown ${secondsLeft <= HURRY_SECONDS ? 'hurry' : ''}`} role="timer" aria-label="Seconds left">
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

export function Reply(props: ReplyProps): JSX.Element {
  const { view, levels, seat, problem, play, suggestion, allowable, hint, resign, tools } = props;
  const { players, turn, words, nextLetter } = view;
  const { name } = players[turn];
  const isActive = seat === turn;
  const [word, setWord] = useState('');
  const [isGivingUp, setGivingUp] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), [turn]);
  // The question was put to one player, and must not be answered for the next.
  useEffect(() => setGivingUp(false), [seat]);

  const last = words.at(-1);
  const fillIn = (text: string | null): void => {
    if (text !== null) setWord(text);
    input.current?.focus();
  };
  const clearIfAccepted = (isAccepted: boolean): void => fillIn(isAccepted ? '' : null);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isActive && word.trim() !== '') void play(word).then(clearIfAccepted);
  };
  const task = nextLetter
    ? `a word that starts with ${nextLetter}`
    : last
      ? `a word ${isRhyming(view.ranges) ? 'that rhymes with' : 'to follow'} “${last.word}”`
      : 'the first word';
  const heading = isActive
    ? `${name}, give ${task}`
    : levels[turn]
      ? `${name} is thinking…`
      : `${name} must give ${task}`;
  return (
    <section class="card reply">
      <div class="reply-head">
        {nextLetter && <Tile letter={nextLetter} />}
        <h2 aria-live="polite">{heading}</h2>
        <Countdown view={view} />
      </div>
      {props.isWatching ? (
        <p class="watching">You are watching.</p>
      ) : (
        <form onSubmit={submit}>
          <input
            ref={input}
            aria-label="Your word"
            value={word}
            onInput={(event) => setWord(event.currentTarget.value)}
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
          />
          <button class="primary" aria-disabled={!isActive}>
            Play word
          </button>
        </form>
      )}
      <p class={`status ${problem ? 'bad' : 'plain'}`} role="status">
        {problem ||
          (last ? `${players[last.player].name} played “${last.word}” for ${last.score}.` : 'The clock is running.')}
      </p>
      {(suggestion ?? allowable) && (
        <div class="buttons offers">
          {suggestion && (
            <button class="primary" onClick={() => play(suggestion).then(clearIfAccepted)}>
              Play “{suggestion}”
            </button>
          )}
          {allowable && (
            <button onClick={() => allowable.allow().then(clearIfAccepted)}>
              We all allow “{allowable.word.trim()}”
            </button>
          )}
        </div>
      )}
      <div class="links">
        {hint && (
          <button class="quiet" disabled={!isActive} onClick={() => hint().then(fillIn)}>
            Hint
          </button>
        )}
        {seat !== null && (
          <button class="quiet" onClick={() => setGivingUp(true)}>
            Give up
          </button>
        )}
        {tools}
      </div>
      {isGivingUp && seat !== null && (
        <Confirm
          question={`Does ${players[seat].name} give up?`}
          yes="Yes"
          onYes={resign}
          onClose={() => setGivingUp(false)}
        />
      )}
    </section>
  );
}
