// What is shown beside the board.
import type { JSX } from 'preact';
import { plural } from '../../support/errors';
import { describeEvent, signed } from '../../records/describe';
import type { Sight } from '../../session/privacy';
import type { GameView } from '../engine/board-game';
import { Meaning } from '../parts/messages';
import { TileRow } from '../parts/tile';
import { linkTo } from '../routes';

export function Scoreboard({ view, sight }: { view: GameView; sight: Sight }): JSX.Element {
  const { players, turn, result, bagSize } = view;
  return (
    <section class="scores" aria-label="Scores">
      {players.map(({ name, score, rack }, seat) => (
        <div
          class={`card player ${(result ? result.winners.includes(seat) : seat === turn) ? 'to-move' : ''}`}
          key={seat}
        >
          <span class="name">{name}</span>
          <strong class="score">{score}</strong>
          <TileRow tiles={rack} owner={name} isFaceDown={!sight.sees(seat)} />
        </div>
      ))}
      <p class="turn-line">
        <strong>
          {result ? 'Game over' : `${players[turn].name}${players[turn].level ? ' is thinking…' : "'s turn"}`}
        </strong>
        <span>{plural(bagSize, 'tile')} left</span>
      </p>
    </section>
  );
}

export function Outcome({ view, id }: { view: GameView; id: string }): JSX.Element {
  return (
    <section class="outcome" aria-label="Result">
      <h2>{view.verdict}</h2>
      <table>
        <thead>
          <tr>
            <th>Player</th>
            <th>Words</th>
            <th>Leftovers</th>
            <th>Final</th>
          </tr>
        </thead>
        <tbody>
          {view.players.map(({ name, score }, seat) => {
            const settled = view.history.find((turn) => turn.type === 'settle' && turn.player === seat)?.score ?? 0;
            return (
              <tr key={seat}>
                <th scope="row">{name}</th>
                <td>{score - settled}</td>
                <td>{signed(settled)}</td>
                <td>
                  <strong>{score}</strong>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <div class="buttons">
        <a class="button primary" href={linkTo('study', id)}>
          Review the game
        </a>
        <a class="button" href={linkTo('game')}>
          New game
        </a>
      </div>
    </section>
  );
}

export function History({ view, sight }: { view: GameView; sight: Sight }): JSX.Element {
  const entries = view.history.map((turn, index) => (
    <li key={`${index} ${describeEvent(turn)}`}>
      <span class="what">
        <b>{describeEvent(turn, !sight.seesAll)}</b> <small>{view.players[turn.player].name}</small>
      </span>
      <span class="points">
        {signed(turn.score)} <small>{turn.total}</small>
      </span>
      {turn.type === 'play' &&
        turn.words.map(({ word }, place) => (
          <Meaning word={word.toLowerCase()} prefix={place > 0 ? `${word}: ` : ''} key={place} />
        ))}
    </li>
  ));
  return (
    <section class="card">
      <h2>Moves</h2>
      {entries.length === 0 ? (
        <p class="meaning">None yet. The first word must cover the star.</p>
      ) : (
        <ol class="entries scrolling" aria-label="Moves" tabIndex={0} reversed>
          {entries.reverse()}
        </ol>
      )}
    </section>
  );
}

export function Unseen({ counts }: { counts: Record<string, number> }): JSX.Element {
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  return (
    <details class="card">
      <summary>Unseen tiles ({total})</summary>
      <ul class="unseen">
        {Object.entries(counts).map(([tile, count]) => (
          <li class={count === 0 ? 'gone' : ''} key={tile}>
            <b>{tile}</b> {count}
          </li>
        ))}
      </ul>
    </details>
  );
}
