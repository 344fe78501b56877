// What is shown beside the board.
import type { ComponentChildren, JSX } from 'preact';
import { cellsOf } from '../../../board/cells';
import type { Edition } from '../../../editions/edition';
import type { TurnEvent } from '../../../game/events';
import type { GameView } from '../../../game/play/view';
import { restOfSet } from '../../../game/rules/position';
import { COMMON_TEXT } from '../../../messages/page/common';
import { GAME_TEXT } from '../../../messages/page/game';
import { describeEvent, describeUnlisted, pointsFrom, signed } from '../../../records/describe';
import { Button } from '../../parts/buttons';
import { Meaning } from '../../parts/notices';
import { Scoreboard } from '../../parts/scoreboard';
import { TileRow } from '../../parts/tile';
import { Clock } from './clock';

export interface GameScoreboardProps {
  /** Its `player` is the seat whose rack is on this screen. */
  view: GameView;
  /** When the view's clocks were read. */
  shownAt: number;
  levels: readonly (string | null)[];
  /** Each seat's tiles, or null for those that are face down. */
  faceUp: readonly (readonly string[] | null)[];
  /** The seats played from this screen, which may resign. */
  people: readonly number[];
  /** A few words beside whose turn it is, such as the time left for it. */
  turnNote?: string;
}

export function GameScoreboard({ view, levels, faceUp, shownAt, people, turnNote }: GameScoreboardProps): JSX.Element {
  const { players, turn, result, bagSize, clocks, isPaused } = view;
  const isRunning = !isPaused && !result;
  const clockOf = (seat: number): ComponentChildren =>
    clocks && (
      <Clock owner={players[seat].name} seconds={clocks[seat]} since={isRunning && seat === turn ? shownAt : null} />
    );
  const rackOf = (seat: number): JSX.Element => (
    <TileRow
      tiles={faceUp[seat] ?? new Array<string>(players[seat].tileCount).fill('')}
      owner={players[seat].name}
      isFaceDown={!faceUp[seat]}
      isAside={faceUp.includes(null)}
    />
  );
  const { name } = players[turn];
  const isYours = isRunning && people.includes(turn);
  const yours = people.length > 1 ? GAME_TEXT.yourTurnNamed({ name }) : GAME_TEXT.yourTurn;
  const whoseTurn = isYours ? yours : (levels[turn] ? COMMON_TEXT.thinking : GAME_TEXT.turnOf)({ name });
  return (
    <Scoreboard players={players} turn={turn} result={result} clockOf={clockOf} rackOf={rackOf}>
      <strong class={isYours ? 'yours' : ''}>
        {result ? GAME_TEXT.gameOver : isPaused ? GAME_TEXT.paused : whoseTurn}
      </strong>
      {turnNote && !result && <span class="turn-note">{turnNote}</span>}
      <span class="visually-hidden" aria-live="polite">
        {isYours && GAME_TEXT.turnOf({ name })}
      </span>
      <span>{GAME_TEXT.tilesLeft({ count: bagSize })}</span>
    </Scoreboard>
  );
}

interface EventsProps {
  events: readonly TurnEvent[];
  players: readonly { name: string; score: number }[];
}

interface FinalScoresProps extends EventsProps {
  verdict: string;
  /** The buttons for what to do next. */
  children: ComponentChildren;
}

export function FinalScores({ verdict, events, players, children }: FinalScoresProps): JSX.Element {
  const hasPenalty = events.some(({ type }) => type === 'penalty');
  const hasOverdraw = events.some((event) => 'overdraw' in event);
  return (
    <section class="outcome" aria-label={COMMON_TEXT.result}>
      <h2 tabIndex={-1} data-focus>
        {verdict}
      </h2>
      <table>
        <thead>
          <tr>
            <th>{GAME_TEXT.player}</th>
            <th>{COMMON_TEXT.words}</th>
            <th>{GAME_TEXT.leftovers}</th>
            {hasPenalty && <th>{hasOverdraw ? GAME_TEXT.penalties : GAME_TEXT.time}</th>}
            <th>{GAME_TEXT.final}</th>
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

interface HistoryProps extends EventsProps {
  /** Hides the meanings of the last play, which would give away whether to challenge it. */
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
          <Button
            look="quiet correct"
            label={GAME_TEXT.edit}
            aria-label={GAME_TEXT.editEvent({ event: describeEvent(turn) })}
            onClick={onCorrect(index) ?? undefined}
          />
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
      <h2>{GAME_TEXT.moves}</h2>
      {entries.length === 0 ? (
        <p class="meaning">{GAME_TEXT.noMoves}</p>
      ) : (
        <ol class="entries scrolling" aria-label={GAME_TEXT.moves} tabIndex={0} reversed>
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
      <summary>{GAME_TEXT.unseenTiles({ total })}</summary>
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
