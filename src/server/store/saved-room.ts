// The stored form of a hosted game. docs/saves.md describes it; every released version must keep opening.
import * as v from 'valibot';
import type { EditionSpec } from '../../editions/spec';
import { countSchema } from '../../game/saved-parts';
import {
  HOSTED_KINDS,
  type ChatMessage,
  type HostedKind,
  type HostedTerms,
  type SeatInfo,
} from '../../session/hosting';
import type { Status } from '../../session/kind';
import { isObject } from '../../support/arguments';
import { readSave } from '../../support/saved-file';

export interface Seat extends SeatInfo {
  /** Of the tokens that hold it. */
  readonly tokenHashes: readonly string[];
  /** The id of the key that it belongs to, if any. */
  readonly person: string | null;
  /** Set once the host of a duplicate room has removed its player. */
  readonly isRemoved?: true;
}

/** How a game stands, so that it can be listed without being opened. */
export interface Standing extends Pick<Status, 'toAct' | 'scores' | 'result' | 'moveCount'> {
  /** Null where no time limit is ahead. */
  readonly allowedMs: number | null;
}

/** All that a hosted game has besides its moves. */
export interface RoomFacts extends HostedTerms {
  readonly kind: HostedKind;
  readonly revision: number;
  /** The server's uptime when the turn in hand began. */
  readonly uptimeMs: number;
  /** When its revision last rose, in milliseconds since 1970. */
  readonly changedAt: number;
  /** Null where the seats are kept for the players of an earlier game. */
  readonly inviteHash: string | null;
  readonly seats: readonly Seat[];
  readonly rematch: string | null;
  /** Whether its first clock still waits for everyone to be there. */
  readonly isHeld: boolean;
  /** While it waits: the seats that have moved, and so count as there. */
  readonly moved: readonly number[];
  /** The last game that was started with the same people, other than the rematch. */
  readonly another: string | null;
  readonly messages: readonly ChatMessage[];
  /** Null before the game begins, and in a version-1 file. */
  readonly standing: Standing | null;
}

const FORMAT = 'scrabble-kit/table';
const VERSION = 2;

const textOrNull = v.nullable(v.string());
const seatList = v.array(countSchema());

/** The defaults, and the one token, are for version 1. */
const schema: v.GenericSchema<unknown, RoomFacts & { save: object | null }> = v.object({
  kind: v.picklist(HOSTED_KINDS),
  edition: v.optional(v.custom<EditionSpec>(() => true)),
  rules: v.custom<object>(isObject),
  dictionary: v.optional(
    v.object({
      name: v.string(),
      edition: v.custom<EditionSpec>(() => true),
      size: countSchema(),
      fingerprint: v.pipe(v.string(), v.hexadecimal()),
    }),
  ),
  revision: countSchema(),
  uptimeMs: countSchema(),
  changedAt: v.optional(countSchema(), 0),
  inviteHash: textOrNull,
  seats: v.array(
    v.pipe(
      v.object({
        name: textOrNull,
        computer: textOrNull,
        isTaken: v.boolean(),
        tokenHash: v.optional(textOrNull),
        tokenHashes: v.optional(v.array(v.string()), []),
        person: v.optional(v.nullable(v.pipe(v.string(), v.hexadecimal())), null),
        isRemoved: v.optional(v.literal(true)),
      }),
      v.transform(({ tokenHash, ...seat }) => (tokenHash ? { ...seat, tokenHashes: [tokenHash] } : seat)),
    ),
  ),
  rematch: textOrNull,
  isHeld: v.optional(v.boolean(), false),
  moved: v.optional(seatList, []),
  another: v.optional(textOrNull, null),
  messages: v.optional(v.array(v.object({ seat: countSchema(), text: v.string(), sentAt: countSchema() })), []),
  standing: v.optional(
    v.nullable(
      v.object({
        toAct: seatList,
        scores: v.array(v.number()),
        result: v.nullable(v.looseObject({ winners: seatList, reason: v.string() })),
        moveCount: countSchema(),
        allowedMs: v.nullable(v.number()),
      }),
    ),
    null,
  ),
  save: v.nullable(v.custom<object>(isObject)),
});

export function standingOf({ toAct, scores, result, moveCount, allowedMs }: Status): Standing {
  return { toAct, scores, result, moveCount, allowedMs: allowedMs < Infinity ? allowedMs : null };
}

/** The uptime at which a time limit ends the turn in hand; Infinity if none will. */
export function dueAt({ uptimeMs, isHeld, standing }: RoomFacts): number {
  return isHeld ? Infinity : uptimeMs + (standing?.allowedMs ?? Infinity);
}

export function writeRoom(facts: RoomFacts, save: string | null): string {
  // The save is JSON already, and a full room's is too long to parse again with every slip.
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...facts }).slice(0, -1)},"save":${save}}`;
}

export function readRoom(text: string): { facts: RoomFacts; save: string | null } {
  const { save, ...facts } = readSave(
    text,
    FORMAT,
    VERSION,
    schema as v.GenericSchema<RoomFacts & { save: object | null }>,
  );
  return { facts, save: save && JSON.stringify(save) };
}
