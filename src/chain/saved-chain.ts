// The saved form of a word chain. docs/formats.md describes it; every released version must keep opening.
import * as v from 'valibot';
import { editionOf } from '../editions/edition';
import type { EditionSpec } from '../editions/spec';
import { inContext } from '../support/errors';
import { damagedSave, readSave } from '../support/saved-file';
import { isBuiltIn } from './built-in-ranges';
import type { Lexicon } from './lexicon';
import { credited, ended, type ChainResult, type ChainWord, type Progress } from './progress';
import { scoreWord, SCORINGS, type Settings } from './settings';
import { PLAIN_SPELLING, spellingIn } from './spelling';

/** A word chain as plain data, from {@link WordChain.toJSON}. docs/formats.md describes each field. */
export interface SavedChain {
  format: 'scrabble-kit/chain';
  version: number;
  /** From version 2 on: the edition whose letters the words link by, if any. */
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
const [FIRST_VERSION, SECOND_VERSION] = [1, 2];

const schema = (): v.GenericSchema<SavedChain> => {
  const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
  const seat = v.pipe(amount, v.integer());
  const reason = v.picklist(['timeout', 'session-over', 'no-reply', 'resigned']);
  return v.object({
    format: v.literal(FORMAT),
    version: v.picklist([FIRST_VERSION, SECOND_VERSION]),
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

const hasAllowed = (words: readonly ChainWord[]): boolean => words.some(({ allowed }) => allowed);

export function writeChain(
  settings: Settings,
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
    version: edition || hasAllowed(words) ? SECOND_VERSION : FIRST_VERSION,
    ...(edition && { edition: edition.choice }),
    players: settings.names.map((name, seat) => ({ name, out: out[seat] })),
    ranges: lexicon.ranges.map((range) => ({
      name: range.name,
      builtIn: isBuiltIn(range),
    })),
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

export function readChain(json: unknown): SavedChain {
  const save = readSave(json, FORMAT, SECOND_VERSION, schema());
  const { players, words, turn, result, scoring } = save;
  const seats = [turn, ...words.map(({ player }) => player), ...(result?.winners ?? [])];
  if (seats.some((seat) => seat >= players.length)) throw damagedSave('it refers to a player who is not in it');

  if (save.version === SECOND_VERSION && save.edition === undefined && !hasAllowed(words))
    throw damagedSave('edition is missing');
  const spelling =
    save.version === FIRST_VERSION || save.edition === undefined
      ? PLAIN_SPELLING
      : inContext('BAD_FILE', 'This saved game is damaged', () => spellingIn(editionOf(save.edition)));
  const keys = words.map(({ word }) => spelling.keyOf(word));
  if (new Set(keys).size < keys.length || keys.some((key) => spelling.firstLetter(key) === ''))
    throw damagedSave('a word is repeated or empty');
  if (scoring !== 'custom' && words.some(({ score }, index) => score !== scoreWord(spelling, keys[index], scoring))) {
    throw damagedSave("a word's score is wrong");
  }
  const playersLeft = players.filter(({ out }) => !out).length;
  const isPossible = result
    ? result.winners.length > 0 && result.winners.every((seat) => !players[seat].out)
    : playersLeft > 1 && !players[turn].out;
  if (!isPossible) throw damagedSave('its turn or result does not fit its players');
  return save;
}

/** The clocks go on from where they stood. */
export function resumeProgress(save: SavedChain, time: number): Progress {
  const progress = {
    scores: save.words.reduce(
      credited,
      save.players.map(() => 0),
    ),
    out: save.players.map(({ out }) => out),
    turn: save.turn,
    turnStart: time - save.turnElapsedMs,
    sessionStart: time - save.sessionElapsedMs,
    result: null,
  };
  return save.result ? ended(progress, save.result.reason, save.result.winners) : progress;
}
