// What is shown beside the board.
import type { ComponentChildren, JSX } from 'preact';
import { cellsOf } from '../../../board/cells';
import type { Edition } from '../../../editions/edition';
import { restOfSet } from '../../../game/rules/position';
import type { TurnEvent } from '../../../game/events';
import type { GameView } from '../../../game/play/view';
import { plural } from '../../../support/errors';
import { describeEvent, describeUnlisted, pointsFrom, signed } from '../../../records/describe';
import { Meaning } from '../../parts/notices';
import { TileRow } from '../../parts/tile';
import { Clock } from './clock';
import type { GameScreenProps } from './game-screen';

export function Scoreboard({
  view,
  levels,
  faceUp,
  shownAt,
}: Pick<GameScreenProps, 'view' | 'levels' | 'faceUp' | 'shownAt'>): JSX.Element {
  const { players, turn, result, bagSize, clocks, isPaused } = view;
  return (
    <section class="scores" aria-label="Scores">
      {players.map(({ name, score, tileCount }, seat) => (
        <div
          class={`card player ${(result ? result.winners.includes(seat) : seat === turn) ? 'to-move' : ''}`}
          key={seat}
        >
          <span class="name">{name}</span>
          {clocks && (
            <Clock owner={name} seconds={clocks[seat]} since={!isPaused && !result && seat === turn ? shownAt : null} />
          )}
          <strong class="score">{score}</strong>
          <TileRow
            tiles={faceUp[seat] ?? new Array<string>(tileCount).fill('')}
            owner={name}
            isFaceDown={!faceUp[seat]}
            isAside={faceUp.includes(null)}
          />
        </div>
      ))}
      <p class="turn-line">
        <strong>
          {result
            ? 'Game over'
            : isPaused
              ? 'Paused'
              : `${players[turn].name}${levels[turn] ? ' is thinking…' : "'s turn"}`}
        </strong>
        <span>{plural(bagSize, 'tile')} left</span>
      </p>
    </section>
  );
}

interface Sheet {
  events: readonly TurnEvent[];
  players: readonly { name: string; score: number }[];
}

/** Its children are the buttons for what to do next. */
export function Outcome({
  verdict,
  events,
  players,
  children,
}: Sheet & { verdict: string; children: ComponentChildren }): JSX.Element {
  const hasPenalty = events.some(({ type }) => type === 'penalty');
  const hasOverdraw = events.some((event) => 'overdraw' in event);
  return (
    <section class="outcome" aria-label="Result">
      <h2 tabIndex={-1} data-focus>
        {verdict}
      </h2>
      <table>
        <thead>
          <tr>
            <th>Player</th>
            <th>Words</th>
            <th>Leftovers</th>
            {hasPenalty && <th>{hasOverdraw ? 'Penalties' : 'Time'}</th>}
            <th>Final</th>
          </tr>
        </thead>
        <tbody>
          {players.map(({ name, score }, seat) => {
            const [settled, penalties] = [pointsFrom(events, seat, 'settle'), pointsFrom(events, seat, 'penalty')];
            return (
              <tr key={seat}>
                <th scope="row">{name}</th>
                <td>{score - settled - penalties}</td>
                <td>{signed(settled)}</td>
                {hasPenalty && <td>{signed(penalties)}</td>}
                <td>
                  <strong>{score}</strong>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <div class="buttons">{children}</div>
    </section>
  );
}

interface HistoryProps extends Sheet {
  /** A meaning would tell whether to challenge the last play. */
  isLastInDoubt?: boolean;
  /** What a tap on an event's Edit button does, if it has one. */
  onCorrect?: (event: number) => (() => void) | null;
}

export function History({ events, players, isLastInDoubt, onCorrect }: HistoryProps): JSX.Element {
  const entries = events.map((turn, index) => (
    <li key={`${index} ${describeEvent(turn)}`}>
      <span class="what">
        <b>{describeEvent(turn)}</b> <small>{players[turn.player].name}</small>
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

export function unseenIn(edition: Edition, { grid, rack, rules: { blanks } }: GameView): Record<string, number> {
  const held = edition.alphabet.require(rack ?? [], 'A rack');
  return edition.countTiles(restOfSet(edition, blanks, cellsOf(edition, grid), held), blanks > 0);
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
