import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { findBuiltInRange } from '../../chain/built-in-ranges';
import { minutesAndSeconds } from '../../chain/describe';
import type { ChainView } from '../engine/word-chain';
import { Confirm } from '../parts/dialog';
import { Banner, Meaning, Waiting } from '../parts/messages';
import { Tile } from '../parts/tile';
import { linkTo } from '../routes';
import { NOT_SAVED } from '../storage';
import { useChain, type OpenChain } from './use-chain';

const HURRY_SECONDS = 10;

function Countdown({ view: { secondsLeft, turnSeconds } }: { view: ChainView }): JSX.Element | null {
  if (turnSeconds === null) return null;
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

function Reply({ view, problem, act }: OpenChain & { view: ChainView }): JSX.Element {
  const { players, turn, words, nextLetter } = view;
  const { name, level } = players[turn];
  const [word, setWord] = useState('');
  const [ending, setEnding] = useState<'resign' | 'finish' | null>(null);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), [turn]);

  const last = words.at(-1);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!level && word.trim() !== '' && (await act({ word }))) setWord('');
  };
  const task = nextLetter
    ? `a word that starts with ${nextLetter}`
    : last
      ? `a word to follow “${last.word}”`
      : 'the first word';
  const question = ending === 'resign' ? `Does ${name} give up?` : 'End the session with these scores?';
  return (
    <section class="card reply">
      <div class="reply-head">
        {nextLetter && <Tile letter={nextLetter} />}
        <h2 aria-live="polite">{level ? `${name} is thinking…` : `${name}, give ${task}`}</h2>
        <Countdown view={view} />
      </div>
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
        <button class="primary" aria-disabled={level !== null}>
          Play word
        </button>
      </form>
      <p class={`status ${problem ? 'bad' : 'plain'}`} role="status">
        {problem ||
          (last ? `${players[last.player].name} played “${last.word}” for ${last.score}.` : 'The clock is running.')}
      </p>
      <div class="links">
        <button class="quiet" disabled={level !== null} onClick={() => setEnding('resign')}>
          Give up
        </button>
        <button class="quiet" onClick={() => setEnding('finish')}>
          End session
        </button>
      </div>
      {ending && <Confirm question={question} yes="Yes" onYes={() => act(ending)} onClose={() => setEnding(null)} />}
    </section>
  );
}

export function ChainScreen({ id }: { id: string }): JSX.Element {
  const chain = useChain(id);
  const { view } = chain;
  if (!view) return <Waiting problem={chain.problem} />;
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
      <Banner text={chain.isUnsaved && NOT_SAVED} />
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
          {!result && sessionSecondsLeft < Infinity && <strong>{minutesAndSeconds(sessionSecondsLeft)} left</strong>}
        </p>
      </section>
      {result ? (
        <section class="card outcome" aria-label="Result">
          <h2 role="alert">{view.verdict}</h2>
          <div class="buttons">
            <a class="button primary" href={linkTo('chain')}>
              Play again
            </a>
          </div>
        </section>
      ) : (
        <Reply {...chain} view={view} />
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
