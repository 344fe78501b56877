// The word chain's screen, the same for a game in this browser and for one on a server.
import type { ComponentChildren, JSX } from 'preact';
import { findBuiltInRange } from '../../../chain/built-in-ranges';
import { minutesAndSeconds } from '../../../chain/describe';
import { Banner, Meaning } from '../../parts/notices';
import { Reply, type ReplyProps } from './reply';

interface ChainScreenProps extends ReplyProps {
  banner: string | false;
  /** What to do once the chain is over. */
  afterwards: ComponentChildren;
}

export function ChainScreen(props: ChainScreenProps): JSX.Element {
  const { view } = props;
  const { players, turn, words, result, sessionSecondsLeft } = view;
  const entries = words.map(({ word, player, score, meaning, allowed }, index) => (
    <li key={index}>
      <span class="what">
        <b>{word}</b>{' '}
        <small>
          {players[player].name}
          {allowed && ', allowed by the others'}
        </small>
      </span>
      <span class="points">+{score}</span>
      {meaning ? <span class="meaning">{meaning}</span> : view.isEnglish && !allowed && <Meaning word={word} />}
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
