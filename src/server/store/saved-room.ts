// The stored form of a hosted game. docs/saves.md describes it; every released version must keep opening.
import * as v from 'valibot';
import type { EditionSpec } from '../../editions/spec';
import { countSchema } from '../../game/saved-parts';
import { HOSTED_KINDS, type HostedKind, type HostedTerms, type SeatInfo } from '../../session/hosting';
import { isObject } from '../../support/arguments';
import { readSave } from '../../support/saved-file';

export interface Seat extends SeatInfo {
  readonly tokenHash: string | null;
}

/** All that a hosted game has besides its moves. */
export interface RoomFacts extends HostedTerms {
  readonly kind: HostedKind;
  readonly revision: number;
  /** The server's uptime when the game's clocks were last read. */
  readonly uptimeMs: number;
  /** A rematch has none, since its seats are kept for the same players. */
  readonly inviteHash: string | null;
  readonly seats: readonly Seat[];
  readonly rematch: string | null;
}

const FORMAT = 'scrabble-kit/table';
const VERSION = 1;

const textOrNull = v.nullable(v.string());
const schema: v.GenericSchema<RoomFacts & { save: object | null }> = v.object({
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
  inviteHash: textOrNull,
  seats: v.array(v.object({ name: textOrNull, computer: textOrNull, isTaken: v.boolean(), tokenHash: textOrNull })),
  rematch: textOrNull,
  save: v.nullable(v.custom<object>(isObject)),
});

export function writeRoom(facts: RoomFacts, save: string | null): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...facts, save: save && (JSON.parse(save) as object) });
}

export function readRoom(text: string): { facts: RoomFacts; save: string | null } {
  const { save, ...facts } = readSave(text, FORMAT, VERSION, schema);
  return { facts, save: save && JSON.stringify(save) };
}
