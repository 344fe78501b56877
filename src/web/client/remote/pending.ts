// An action that the server has not yet answered, and what to make of a game that has moved on since.
import type { Move } from '../../../board/move';
import type { GameView } from '../../../game/play/view';
import { describeMove } from '../../../records/describe';
import type { ChainView } from '../../../session/chain-view';
import type { Action, Update } from '../../../session/hosting';

export interface Pending {
  revision: number;
  action: Action;
  /** How many moves or words the game had. */
  length: number;
}

const movesIn = ({ view }: Update): readonly { player: number }[] =>
  (view as Partial<GameView>).moves ?? (view as ChainView).words;

export function pendingIn(update: Update, action: Action): Pending {
  return { revision: update.revision, action, length: movesIn(update).length };
}

/** Once it is refused as stale: whether an earlier try was heard, or it still fits the game, or the moment has gone. */
export function fateOf({ action, length }: Pending, now: Update): 'heard' | 'fits' | 'overtaken' {
  const { result, turn, players } = now.view as GameView | ChainView;
  if ('resign' in action) {
    const player = players[now.seat ?? 0];
    return result || ('out' in player && player.out) ? 'heard' : 'fits';
  }
  const next = movesIn(now).at(length);
  // On the board, nobody else can move in a player's turn.
  if (next) return now.kind === 'game' || next.player === now.seat ? 'heard' : 'overtaken';
  return !result && turn === now.seat ? 'fits' : 'overtaken';
}

export function describePending({ action }: Pending): string {
  if (!('move' in action)) return 'resign' in action ? 'resignation' : 'challenge';
  return `move (${typeof action.move === 'string' ? action.move : describeMove(action.move as Move)})`;
}
