// Whose turn it is, who is out and how a chain ends, as functions from one state to the next.
import { leaders } from '../support/standings';
import type { ChainSettings } from './settings';

/** A word in a chain. */
export interface ChainWord {
  /** As the player gave it. */
  readonly word: string;
  readonly player: number;
  readonly score: number;
  /** Present if the ranges lack it, and the other players allowed it. */
  readonly allowed?: true;
}

/** How a chain ended. A draw has more than one winner. */
export interface ChainResult {
  readonly winners: readonly number[];
  readonly reason: 'timeout' | 'session-over' | 'no-reply' | 'resigned';
}

export interface Progress {
  readonly scores: readonly number[];
  readonly out: readonly boolean[];
  readonly turn: number;
  readonly turnStart: number;
  readonly sessionStart: number;
  readonly result: ChainResult | null;
}

export function credited(scores: readonly number[], { player, score }: ChainWord): number[] {
  return scores.with(player, scores[player] + score);
}

export function ended(progress: Progress, reason: ChainResult['reason'], winners?: readonly number[]): Progress {
  const best = winners ?? leaders(progress.scores, (seat) => !progress.out[seat]);
  return { ...progress, result: Object.freeze({ winners: Object.freeze([...best]), reason }) };
}

export function handedOn(progress: Progress, time: number): Progress {
  const { out } = progress;
  const next = out.indexOf(false, progress.turn + 1);
  return { ...progress, turn: next === -1 ? out.indexOf(false) : next, turnStart: time };
}

/** If that ends the chain, `turn` stays with the player who dropped out, so that the result can name them. */
export function withoutPlayer(
  progress: Progress,
  player: number,
  reason: 'timeout' | 'resigned',
  time: number,
): Progress {
  const next = { ...progress, out: progress.out.with(player, true) };
  if (next.out.filter((isOut) => !isOut).length === 1) return ended({ ...next, turn: player }, reason);
  return player === progress.turn ? handedOn(next, time) : next;
}

export function deadlines(progress: Progress, settings: ChainSettings): { turn: number; session: number } {
  return {
    turn: progress.turnStart + settings.turnSeconds * 1000,
    session: progress.sessionStart + settings.sessionMinutes * 60_000,
  };
}

/** Applies every deadline that has passed, in order. Nothing needs a timer, since each reading catches up. */
export function caughtUp(progress: Progress, settings: ChainSettings, time: number): Progress {
  const { turn, session } = deadlines(progress, settings);
  if (progress.result || time < Math.min(turn, session)) return progress;
  return session <= turn
    ? ended(progress, 'session-over')
    : caughtUp(withoutPlayer(progress, progress.turn, 'timeout', turn), settings, time);
}
