import type { ComponentChildren, JSX } from 'preact';
import { COMMON_TEXT } from '../../messages/page/common';

interface ScoreboardProps {
  players: readonly { name: string; score: number }[];
  turn: number;
  result: { winners: readonly number[] } | null;
  clockOf?: (seat: number) => ComponentChildren;
  rackOf?: (seat: number) => ComponentChildren;
  /** A line under the players' cards. */
  children?: ComponentChildren;
}

/** A card for each player. It highlights the player to move, or the winners once the game is over. */
export function Scoreboard({ players, turn, result, clockOf, rackOf, children }: ScoreboardProps): JSX.Element {
  return (
    <section class="scores" aria-label={COMMON_TEXT.scores}>
      {players.map(({ name, score }, seat) => (
        <div
          class={`card player ${(result ? result.winners.includes(seat) : seat === turn) ? 'to-move' : ''}`}
          aria-current={!result && seat === turn}
          key={seat}
        >
          <span class="name">{name}</span>
          {clockOf?.(seat)}
          <strong class="score">{score}</strong>
          {rackOf?.(seat)}
        </div>
      ))}
      {children && <p class="turn-line">{children}</p>}
    </section>
  );
}
