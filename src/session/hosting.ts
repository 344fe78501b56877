// What a server and the page say to each other about a hosted game. docs/server-api.md describes the routes.
import type { Text } from '../messages/message';
import type { KindName, Status, Terms } from './kind';
import type { ListLabel } from './word-lists';

export const HOSTED_KINDS = ['game', 'chain', 'duplicate'] as const satisfies KindName[];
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
  /** Null until every seat is taken. A duplicate room always has one. */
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
  /** The people whom a timed game's first clock still waits for. Empty once it runs. */
  readonly absent: readonly number[];
  /** The latest, oldest first. Spectators get none. */
  readonly messages: readonly ChatMessage[];
  readonly proposal: Proposal | null;
}

export const LONGEST_MESSAGE = 200;

export interface ChatMessage {
  readonly seat: number;
  readonly text: string;
  /** When it was sent, in milliseconds since 1970. */
  readonly sentAt: number;
}

/** A word that a chain's ranges lack, and that the player to move has asked the others to allow. */
export interface Proposal {
  readonly seat: number;
  readonly word: string;
  /** Those who have yet to answer. */
  readonly waitingFor: readonly number[];
  readonly isDeclined: boolean;
}

/** One of a person's games, in the list of them. */
export interface MyGame {
  readonly id: string;
  readonly kind: HostedKind;
  readonly seat: number;
  readonly token: string;
  /** Null for a seat that nobody has taken. */
  readonly players: readonly (string | null)[];
  readonly scores: readonly number[];
  readonly isYourTurn: boolean;
  /** Whether a seat is kept for this person, who has yet to accept it. */
  readonly isInvited: boolean;
  readonly hasBegun: boolean;
  readonly result: Status['result'];
  /** In milliseconds since 1970. */
  readonly changedAt: number;
}

/** What a notification carries. It never has a tile. */
export interface PushNotice {
  /** The game to open. */
  readonly id: string;
  readonly title: Text;
  readonly body: Text;
  /** How many games wait for this person, for the app's icon. */
  readonly waiting: number;
}

/** A stream that has nothing to say sends a comment this often, so that both ends can tell when it is dead. */
export const HEARTBEAT_MS = 15_000;
