// The saved form of a word chain. docs/saves.md describes it; every released version must keep opening.
import * as v from 'valibot';
import { editionOf } from '../editions/edition';
import type { EditionSpec } from '../editions/spec';
import { SAVED } from '../messages/saved-file';
import { inContext } from '../support/errors';
import { damagedSave, readSave } from '../support/saved-file';
import { isBuiltIn } from './built-in-ranges';
import type { Lexicon } from './lexicon';
import { credited, ended, type ChainResult, type ChainWord, type Progress } from './progress';
import { scoreWord, SCORINGS, type ChainSettings } from './settings';
import { PLAIN_SPELLING, spellingIn } from './spelling';

/** A word chain as plain data, from {@link WordChain.toJSON}. docs/saves.md describes each field. */
export interface SavedChain {
  format: 'scrabble-kit/chain';
  version: number;
  /** The edition whose letters the words link by, if any. */
  edition?: string | EditionSpec;
  players: { name: string; out: boolean }[];
  ranges: { name: string; builtIn: boolean }[];
  scoring: 'length' | 'letters' | 'custom';
  turnSeconds: number | null;
  sessionMinutes: number | null;
  deadEnds: boolean;
  words: ChainWord[];
  turn: number;
  turnElapsedMs: number;
  sessionElapsedMs: number;
  result: ChainResult | null;
}

const FORMAT = 'scrabble-kit/chain';
const VERSION = 3;

const schema = (): v.GenericSchema<SavedChain> => {
  const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
  const seat = v.pipe(amount, v.integer());
  const reason = v.picklist(['timeout', 'session-over', 'no-reply', 'resigned']);
  return v.object({
    format: v.literal(FORMAT),
    version: v.picklist([1, 2, VERSION]),
    edition: v.optional(v.custom<EditionSpec>(() => true)),
    players: v.array(v.object({ name: v.string(), out: v.boolean() })),
    ranges: v.array(v.object({ name: v.string(), builtIn: v.boolean() })),
    scoring: v.picklist([...SCORINGS, 'custom']),
    turnSeconds: v.nullable(amount),
    sessionMinutes: v.nullable(amount),
    deadEnds: v.boolean(),
    words: v.array(
      v.object({
        word: v.string(),
        player: seat,
        score: v.pipe(v.number(), v.finite()),
        allowed: v.optional(v.literal(true)),
      }),
    ),
    turn: seat,
    turnElapsedMs: amount,
    sessionElapsedMs: amount,
    result: v.nullable(v.object({ winners: v.array(seat), reason })),
  });
};

export function writeChain(
  settings: ChainSettings,
  lexicon: Lexicon,
  words: readonly ChainWord[],
  progress: Progress,
  time: number,
): SavedChain {
  const { out, turn, result } = progress;
  const { edition } = lexicon.spelling;
  const since = (start: number): number => (result ? 0 : Math.max(0, time - start));
  const limit = (amount: number): number | null => (amount === Infinity ? null : amount);
  return {
    format: FORMAT,
    version: VERSION,
    ...(edition && { edition: edition.choice }),
    players: settings.names.map((name, seat) => ({ name, out: out[seat] })),
    ranges: lexicon.ranges.map((range) => ({ name: range.name, builtIn: isBuiltIn(range) })),
    scoring: typeof settings.scoring === 'function' ? 'custom' : settings.scoring,
    turnSeconds: limit(settings.turnSeconds),
    sessionMinutes: limit(settings.sessionMinutes),
    deadEnds: settings.deadEnds,
    words: [...words],
    turn,
    turnElapsedMs: since(progress.turnStart),
    sessionElapsedMs: since(progress.sessionStart),
    result,
  };
}

/** Version 1 has no edition. Version 2 was written only for a chain with an edition or an allowed word. */
function migrate({ version, edition, ...rest }: SavedChain): SavedChain {
  if (version === 2 && edition === undefined && !rest.words.some(({ allowed }) => allowed))
    throw damagedSave(SAVED.missing({ field: 'edition' }));
  return { ...rest, version: VERSION, ...(version > 1 && edition !== undefined && { edition }) };
}

export function readChain(json: unknown): SavedChain {
  const save = migrate(readSave(json, FORMAT, VERSION, schema()));
  const { players, words, turn, result, scoring } = save;
  const seats = [turn, ...words.map(({ player }) => player), ...(result?.winners ?? [])];
  if (seats.some((seat) => seat >= players.length)) throw damagedSave(SAVED.unknownPlayer);

  const spelling =
    save.edition === undefined
      ? PLAIN_SPELLING
      : inContext('BAD_FILE', SAVED.damaged, () => spellingIn(editionOf(save.edition)));
  const keys = words.map(({ word }) => spelling.keyOf(word));
  if (new Set(keys).size < keys.length || keys.some((key) => spelling.firstLetter(key) === ''))
    throw damagedSave(SAVED.badWord);
  if (scoring !== 'custom' && words.some(({ score }, index) => score !== scoreWord(spelling, keys[index], scoring)))
    throw damagedSave(SAVED.wrongWordScore);
  const playersLeft = players.filter(({ out }) => !out).length;
  const isPossible = result
    ? result.winners.length > 0 && result.winners.every((seat) => !players[seat].out)
    : playersLeft > 1 && !players[turn].out;
  if (!isPossible) throw damagedSave(SAVED.wrongTurn);
  return save;
}

/** The clocks go on from where they stood. */
export function resumeProgress(save: SavedChain, time: number): Progress {
  const zeros = save.players.map(() => 0);
  const progress = {
    scores: save.words.reduce(credited, zeros),
    out: save.players.map(({ out }) => out),
    turn: save.turn,
    turnStart: time - save.turnElapsedMs,
    sessionStart: time - save.sessionElapsedMs,
    result: null,
  };
  return save.result ? ended(progress, save.result.reason, save.result.winners) : progress;
}
