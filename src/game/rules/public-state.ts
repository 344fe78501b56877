// The rules of turns, as anyone at the table could follow them: the board, the scores and whose turn it is. Games and
// records both go through here. analysis/simulation/sim-state.ts is a faster copy, and a spec checks that they agree.
import { emptyCells, type Cells } from '../../board/cells';
import type { Edition } from '../../editions/edition';
import { GAME } from '../../messages/game-rules';
import { ScrabbleError } from '../../support/errors';
import type { Start } from './position';
import type { TurnCounts } from './rules';

export interface PublicState extends TurnCounts {
  readonly cells: Cells;
  readonly scores: readonly number[];
  readonly turn: number;
  /** The last play, for as long as it can still be withdrawn. */
  readonly lastPlay: {
    readonly player: number;
    readonly score: number;
    readonly cellsBefore: Cells;
    readonly scorelessBefore: number;
    readonly passesBefore: number;
  } | null;
}

/** Anything that happens in a game, with the player's score afterwards. */
export interface ScoredEvent {
  readonly type: 'play' | 'exchange' | 'pass' | 'resign' | 'settle' | 'withdrawal' | 'bonus' | 'penalty';
  readonly player: number;
  readonly score: number;
  readonly total: number;
}

export function startingState(edition: Edition, players: number, start?: Start): PublicState {
  return {
    cells: start?.cells ?? emptyCells(edition),
    scores: Array.from({ length: players }, (_, seat) => start?.scores[seat] ?? 0),
    turn: 0,
    scorelessTurns: start?.scorelessTurns ?? 0,
    passes: start?.passes ?? 0,
    exchanges: Array.from({ length: players }, (_, seat) => start?.exchanges[seat] ?? 0),
    lastPlay: null,
  };
}

/** Whether something is a player's turn, and not a consequence of one. */
export function isMove({ type }: Pick<ScoredEvent, 'type'>): boolean {
  return type === 'play' || type === 'exchange' || type === 'pass';
}

export function withdrawablePlay({ lastPlay }: PublicState, player: number): NonNullable<PublicState['lastPlay']> {
  if (lastPlay?.player !== player) throw new ScrabbleError('BAD_INPUT', GAME.nothingToWithdraw);
  return lastPlay;
}

/** The state after an event. For a play, `cells` is the board with it on. */
export function advance(before: PublicState, event: ScoredEvent, cells = before.cells): PublicState {
  const { type, player, score, total } = event;
  const { turn, scorelessTurns, passes, exchanges, lastPlay } = before;
  const scores = before.scores.with(player, total);
  if (type === 'withdrawal') {
    const { cellsBefore, scorelessBefore, passesBefore } = withdrawablePlay(before, player);
    return {
      cells: cellsBefore,
      scores,
      turn,
      scorelessTurns: scorelessBefore + 1,
      passes: passesBefore + 1,
      exchanges,
      lastPlay: null,
    };
  }
  if (!isMove(event)) return { cells, scores, turn, scorelessTurns, passes, exchanges, lastPlay };
  return {
    cells,
    scores,
    turn: (player + 1) % scores.length,
    scorelessTurns: score === 0 ? scorelessTurns + 1 : 0,
    passes: type === 'pass' ? passes + 1 : 0,
    exchanges: type === 'exchange' ? exchanges.with(player, exchanges[player] + 1) : exchanges,
    lastPlay:
      type === 'play'
        ? { player, score, cellsBefore: before.cells, scorelessBefore: scorelessTurns, passesBefore: passes }
        : lastPlay,
  };
}

/** The counts, with seats numbered from this one. */
export function countsFrom(seat: number, { scorelessTurns, passes, exchanges }: TurnCounts): TurnCounts {
  return { scorelessTurns, passes, exchanges: [...exchanges.slice(seat), ...exchanges.slice(0, seat)] };
}
