// What a server and the page say to each other about a hosted game. docs/server-api.md describes the routes.
import type { Text } from '../messages/message';
import type { KindName, Terms } from './kind';
import type { ListLabel } from './word-lists';

export const HOSTED_KINDS = ['game', 'chain'] as const satisfies KindName[];
export type HostedKind = (typeof HOSTED_KINDS)[number];

export interface HostedTerms extends Terms {
  /** The server's own word list, if the game uses it. */
  readonly dictionary?: ListLabel;
}

/** The actions that a server takes. The game checks the move, which is a word in a chain. */
export type HostedAction = { readonly move: unknown } | { readonly challenge: true } | { readonly resign: true };

export interface SeatInfo {
  /** Null until someone has joined. */
  readonly name: string | null;
  readonly computer: string | null;
  readonly isTaken: boolean;
}

export interface Update<View = unknown> extends HostedTerms {
  readonly revision: number;
  /** Null until every seat is taken. */
  readonly view: View | null;
  readonly kind: HostedKind;
  /** The receiver's own, or null for a spectator. */
  readonly seat: number | null;
  readonly seats: readonly SeatInfo[];
  /** What has just happened, in English and by key. */
  readonly news: string;
  readonly newsText: Text;
  /** The id of the next game, once anyone has asked for one. */
  readonly rematch: string | null;
  /** Whether the clocks stand, as they do from when the server fails to store a move until it stores one. */
  readonly isClockStopped: boolean;
}

/** A stream that has nothing to say sends a comment this often, so that both ends can tell when it is dead. */
export const HEARTBEAT_MS = 15_000;
