// What the saves of a game and of a scorekeeper share.
import * as v from 'valibot';
import { SAVED } from '../messages/saved-file';
import { ScrabbleError } from '../support/errors';
import type { Dictionary } from '../words/dictionary';
import type { WordSet } from '../words/word-set';
import { CHALLENGE_RULES, type Rules } from './rules/rules';

export interface ListSummary {
  builtIn: boolean;
  size: number;
  fingerprint: string;
}

export const countSchema = (): v.GenericSchema<number> => v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const rulesSchema = (): v.GenericSchema<Rules> =>
  v.object({
    blanks: countSchema(),
    goingOut: v.picklist(['transfer', 'double']),
    minBagToExchange: countSchema(),
    stalledRounds: countSchema(),
    // Left out, it is no limit, even in an edition that has one: an older save may describe what is now a named edition.
    passesToEnd: v.nullish(countSchema(), null),
    maxExchanges: v.nullish(countSchema()),
    challenge: v.optional(v.picklist(CHALLENGE_RULES)),
    daysPerTurn: v.optional(v.number()),
    minutes: v.optional(v.number()),
    incrementSeconds: v.optional(v.number()),
    overtimeMinutes: v.optional(v.number()),
  });

export const listSchema = (): v.GenericSchema<ListSummary> =>
  v.object({ builtIn: v.boolean(), size: countSchema(), fingerprint: v.string() });

export function summaryOf(words: WordSet): ListSummary {
  return { builtIn: words.builtIn !== null, size: words.size(), fingerprint: words.fingerprint() };
}

export function requireListFor(saved: ListSummary | null, given: Dictionary | null | undefined): void {
  if (!saved || saved.builtIn || given !== undefined) return;
  throw new ScrabbleError('BAD_INPUT', SAVED.needsList({ size: saved.size }));
}
