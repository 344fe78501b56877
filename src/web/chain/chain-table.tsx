// The word chain's screen, the same for a game in this browser and for one on a server.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { findBuiltInRange } from '../../chain/built-in-ranges';
import { minutesAndSeconds } from '../../chain/describe';
import type { ChainView } from '../../session/chain-view';
import { Confirm } from '../parts/dialog';
import { Banner, Meaning } from '../parts/messages';
import { Tile } from '../parts/tile';

const HURRY_SECONDS = 10;

export interface ChainTableProps {
  view: ChainView;
  levels: readonly (string | null)[];
  /** The person who plays from this screen just now, if any. */
  seat: number | null;
  banner: string | false;
  problem: string;
  /** Resolves to whether the word was accepted. */
  play: (word: string) => Promise<boolean>;
  resign: () => unknown;
  /** Quiet buttons, beside Give up. */
  tools?: ComponentChildren;
  /** What to do once the chain is over. */
  afterwards: ComponentChildren;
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

function Reply({ view, levels, seat, problem, play, resign, tools }: ChainTableProps): JSX.Element {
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
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isActive && word.trim() !== '' && (await play(word))) setWord('');
  };
  const task = nextLetter
    ? `a word that starts with ${nextLetter}`
    : last
      ? `a word to follow “${last.word}”`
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
      {(seat !== null || tools) && (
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
      <div class="links">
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

export function ChainTable(props: ChainTableProps): JSX.Element {
  const { view } = props;
  const { players, turn, words, result, sessionSecondsLeft } = view;
  const entries = words.map(({ word, player, score, meaning }, index) => (
    <li key={index}>
      <span class="what">
        <b>{word}</b> <small>{players[player].name}</small>
      </span>
      <span class="points">+{score}</span>
      {meaning ? <span class="meaning">{meaning}</span> : view.isEnglish && <Meaning word={word} />}
    </li>
  ));
  return (
    <div class="chain narrow">
      <h1 class="visually-hidden">Word chain</h1>
      <Banner text={props.banner} />
      <section class="scores" aria-label="Scores">
        {players.map(({ name, score, out }, seat) => (
          <div
            class={`card player ${(result ? result.winners.includes(seat) : seat === turn) ? 'to-move' : ''}`}
            key={seat}
          >
            <span class="name">{out ? `${name} (out)` : name}</span>
            <strong class="score">{score}</strong>
          </div>
        ))}
        <p class="turn-line">
          <span>{view.ranges.map((name) => findBuiltInRange(name)?.range.description).join(' ')}</span>
          {!result && sessionSecondsLeft !== null && <strong>{minutesAndSeconds(sessionSecondsLeft)} left</strong>}
        </p>
      </section>
      {result ? (
        <section class="card outcome" aria-label="Result">
          <h2 role="alert">{view.verdict}</h2>
          {props.problem && <p class="problem">{props.problem}</p>}
          <div class="buttons">{props.afterwards}</div>
        </section>
      ) : (
        <Reply {...props} />
      )}
      {entries.length > 0 && (
        <section class="card">
          <h2>The chain</h2>
          <ol class="entries" aria-label="The chain" reversed>
            {entries.reverse()}
          </ol>
        </section>
      )}
    </div>
  );
}
