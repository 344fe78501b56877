// An action that the server has not yet answered.
import type { Move } from '../../../board/move';
import type { GameView } from '../../../game/play/view';
import { PENDING_WHILE_BUSY, PENDING_WHILE_DOWN } from '../../../messages/page/online';
import { describeMove } from '../../../records/describe';
import type { ChainView } from '../../../session/chain-view';
import type { HostedAction, Update } from '../../../session/hosting';

export interface Pending {
  revision: number;
  action: HostedAction;
  /** How many moves or words the game had. */
  length: number;
}

const movesIn = ({ view }: Update): readonly { player: number }[] =>
  (view as Partial<GameView>).moves ?? (view as ChainView).words;

export function pendingIn(update: Update, action: HostedAction): Pending {
  return { revision: update.revision, action, length: movesIn(update).length };
}

/** For an action refused as stale: whether an earlier try was applied, it can be sent again, or it is too late. */
export function statusOf({ action, length }: Pending, now: Update): 'applied' | 'resend' | 'too-late' {
  const { result, turn, players } = now.view as GameView | ChainView;
  if ('resign' in action) {
    const player = players[now.seat ?? 0];
    return result || ('out' in player && player.out) ? 'applied' : 'resend';
  }
  const next = movesIn(now).at(length);
  // On the board, nobody else can move in a player's turn.
  if (next) return now.kind === 'game' || next.player === now.seat ? 'applied' : 'too-late';
  return !result && turn === now.seat ? 'resend' : 'too-late';
}

/** Tells the player that the action will be sent when the server is back, or less busy. */
export function describePending({ action }: Pending, isServerBusy: boolean): string {
  const notices = isServerBusy ? PENDING_WHILE_BUSY : PENDING_WHILE_DOWN;
  if (!('move' in action)) return 'resign' in action ? notices.resignation : notices.challenge;
  const move = typeof action.move === 'string' ? action.move : describeMove(action.move as Move);
  return notices.move({ move });
}
