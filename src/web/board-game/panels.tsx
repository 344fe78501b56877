// What is shown beside the board.
import type { JSX } from 'preact';
import { plural } from '../../support/errors';
import { describeEvent, describeUnlisted, pointsFrom, signed } from '../../records/describe';
import type { Sight } from '../../session/privacy';
import type { GameView } from '../engine/board-game';
import { Meaning } from '../parts/messages';
import { TileRow } from '../parts/tile';
import { Clock } from './clock';

export function Scoreboard({ view, sight, shownAt }: { view: GameView; sight: Sight; shownAt: number }): JSX.Element {
  const { players, turn, result, bagSize, clocks, isPaused } = view;
  return (
    <section class="scores" aria-label="Scores">
      {players.map(({ name, score, rack }, seat) => (
        <div
          class={`card player ${(result ? result.winners.includes(seat) : seat === turn) ? 'to-move' : ''}`}
          key={seat}
        >
          <span class="name">{name}</span>
          {clocks && (
            <Clock
              owner={name}
              seconds={clocks.seconds[seat]}
              since={clocks.isRunning && seat === turn ? shownAt : null}
            />
          )}
          <strong class="score">{score}</strong>
          <TileRow tiles={rack} owner={name} isFaceDown={isPaused || !sight.sees(seat)} />
        </div>
      ))}
      <p class="turn-line">
        <strong>
          {result
            ? 'Game over'
            : isPaused
              ? 'Paused'
              : `${players[turn].name}${players[turn].level ? ' is thinking…' : "'s turn"}`}
        </strong>
        <span>{plural(bagSize, 'tile')} left</span>
      </p>
    </section>
  );
}

type Sheet = Pick<GameView, 'events' | 'verdict'> & { players: readonly { name: string; score: number }[] };

/** `review` and `again` are the addresses of this game's review and of a new game. */
export function Outcome({ view, review, again }: { view: Sheet; review: string; again: string }): JSX.Element {
  const hasOvertime = view.events.some(({ type }) => type === 'penalty');
  return (
    <section class="outcome" aria-label="Result">
      <h2>{view.verdict}</h2>
      <table>
        <thead>
          <tr>
            <th>Player</th>
            <th>Words</th>
            <th>Leftovers</th>
            {hasOvertime && <th>Time</th>}
            <th>Final</th>
          </tr>
        </thead>
        <tbody>
          {view.players.map(({ name, score }, seat) => {
            const [settled, overtime] = [
              pointsFrom(view.events, seat, 'settle'),
              pointsFrom(view.events, seat, 'penalty'),
            ];
            return (
              <tr key={seat}>
                <th scope="row">{name}</th>
                <td>{score - settled - overtime}</td>
                <td>{signed(settled)}</td>
                {hasOvertime && <td>{signed(overtime)}</td>}
                <td>
                  <strong>{score}</strong>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <div class="buttons">
        <a class="button primary" href={review}>
          Review the game
        </a>
        <a class="button" href={again}>
          New game
        </a>
      </div>
    </section>
  );
}

interface HistoryProps extends Omit<Sheet, 'verdict'> {
  /** Whether exchanged tiles are secret. */
  isPrivate: boolean;
  /** A meaning would tell whether to challenge the last play. */
  isLastInDoubt?: boolean;
  /** What a tap on an event's Edit button does, if it has one. */
  onCorrect?: (event: number) => (() => void) | null;
}

export function History({ events, players, isPrivate, isLastInDoubt, onCorrect }: HistoryProps): JSX.Element {
  const entries = events.map((turn, index) => (
    <li key={`${index} ${describeEvent(turn)}`}>
      <span class="what">
        <b>{describeEvent(turn, isPrivate)}</b> <small>{players[turn.player].name}</small>
        {onCorrect?.(index) && (
          <button
            class="quiet correct"
            aria-label={`Edit ${describeEvent(turn)}`}
            onClick={onCorrect(index) ?? undefined}
          >
            Edit
          </button>
        )}
      </span>
      <span class="points">
        {signed(turn.score)} <small>{turn.total}</small>
      </span>
      {turn.unlistedWords && <span class="meaning problem">{describeUnlisted(turn.unlistedWords)}</span>}
      {turn.type === 'play' &&
        !(isLastInDoubt && index === events.length - 1) &&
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

export function Unseen({ counts, note }: { counts: Record<string, number>; note?: string }): JSX.Element {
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
      {note && <p class="meaning">{note}</p>}
    </details>
  );
}
