// What a server and the page say to each other about a hosted game. docs/hosting.md describes the routes.
import type { EditionSpec } from '../editions/spec';
import type { ListLabel } from './word-lists';

export const HOSTED_KINDS = ['game', 'chain'] as const;
export type HostedKind = (typeof HOSTED_KINDS)[number];

/** A chain's rules are its options: `range`, `scoring`, `turnSeconds`, `sessionMinutes` and `deadEnds`. */
export interface Terms {
  readonly edition?: string | EditionSpec;
  readonly rules: object;
  /** The server's own word list, if the game uses it. */
  readonly dictionary?: ListLabel;
}

export interface AskedTerms {
  readonly edition?: unknown;
  readonly rules?: unknown;
  readonly builtInList?: boolean;
}

/** The referee checks the move, which is a word in a chain. */
export type Action = { readonly move: unknown } | { readonly challenge: true } | { readonly resign: true };

export interface SeatInfo {
  /** Null until someone has joined. */
  readonly name: string | null;
  readonly computer: string | null;
  readonly isTaken: boolean;
}

export interface Update<View = unknown> extends Terms {
  readonly revision: number;
  /** Null until every seat is taken. */
  readonly view: View | null;
  readonly kind: HostedKind;
  /** The receiver's own, or null for a spectator. */
  readonly seat: number | null;
  readonly seats: readonly SeatInfo[];
  /** What has just happened, in English. */
  readonly news: string;
  /** The id of the next game, once anyone has asked for one. */
  readonly rematch: string | null;
  /** Whether the clocks stand, as they do from when the server fails to store a move until it stores one. */
  readonly isClockStopped: boolean;
}

/**
 * A hosted game as it stood at one moment. It never changes, so a move that cannot be stored is simply dropped.
 * `elapsedMs` is always the time since that moment.
 */
export interface Snapshot {
  readonly turn: number;
  readonly isOver: boolean;
  readonly moveCount: number;
  /** How long until a time limit ends the turn or the game; Infinity if none will. */
  readonly allowedMs: number;
  readonly news: string;
  save(): object;
  viewFor(seat: number | null, elapsedMs: number): unknown;
  /** With no action, it is only the time that passes. It throws if the action is illegal. */
  after(elapsedMs: number, act?: SeatAction): Snapshot | Promise<Snapshot>;
}

export interface SeatAction {
  readonly seat: number;
  readonly action: Action;
}

/** A stream that has nothing to say sends a comment this often, so that both ends can tell when it is dead. */
export const HEARTBEAT_MS = 15_000;
