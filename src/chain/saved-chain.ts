// The saved form of a word chain. docs/formats.md describes it; every released version must keep opening.
import * as v from 'valibot';
import { lettersAndDigits } from '../support/accents';
import { damagedSave, readSave } from '../support/saved-file';
import { BUILT_IN_RANGES } from './built-in-ranges';
import { firstLetter, type Lexicon } from './lexicon';
import { ended, type ChainResult, type ChainWord, type Progress } from './progress';
import { scoreWord, SCORINGS, type Settings } from './settings';

/** A word chain as plain data, from {@link WordChain.toJSON}. docs/formats.md describes each field. */
export interface SavedChain {
  format: 'scrabble-kit/chain';
  version: number;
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
const VERSION = 1;

const schema = (): v.GenericSchema<SavedChain> => {
  const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
  const seat = v.pipe(amount, v.integer());
  const reason = v.picklist(['timeout', 'session-over', 'no-reply', 'resigned']);
  return v.object({
    format: v.literal(FORMAT),
    version: v.literal(VERSION),
    players: v.array(v.object({ name: v.string(), out: v.boolean() })),
    ranges: v.array(v.object({ name: v.string(), builtIn: v.boolean() })),
    scoring: v.picklist([...SCORINGS, 'custom']),
    turnSeconds: v.nullable(amount),
    sessionMinutes: v.nullable(amount),
    deadEnds: v.boolean(),
    words: v.array(v.object({ word: v.string(), player: seat, score: v.pipe(v.number(), v.finite()) })),
    turn: seat,
    turnElapsedMs: amount,
    sessionElapsedMs: amount,
    result: v.nullable(v.object({ winners: v.array(seat), reason })),
  });
};

export function writeChain(settings: Settings, lexicon: Lexicon, progress: Progress, time: number): SavedChain {
  const { words, out, turn, result } = progress;
  const since = (start: number): number => (result ? 0 : Math.max(0, time - start));
  const limit = (amount: number): number | null => (amount === Infinity ? null : amount);
  return {
    format: FORMAT,
    version: VERSION,
    players: settings.names.map((name, seat) => ({ name, out: out[seat] })),
    ranges: lexicon.ranges.map((range) => ({
      name: range.name,
      builtIn: BUILT_IN_RANGES.some((known) => known.range === range),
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
  const save = readSave(json, FORMAT, VERSION, schema());
  const { players, words, turn, result, scoring } = save;
  const seats = [turn, ...words.map(({ player }) => player), ...(result?.winners ?? [])];
  if (seats.some((seat) => seat >= players.length)) throw damagedSave('it refers to a player who is not in it');

  const keys = words.map(({ word }) => lettersAndDigits(word));
  if (new Set(keys).size < keys.length || keys.some((key) => firstLetter(key) === ''))
    throw damagedSave('a word is repeated or empty');
  if (scoring !== 'custom' && words.some(({ score }, index) => score !== scoreWord(keys[index], scoring))) {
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
    words: save.words.map((word) => Object.freeze(word)),
    out: save.players.map(({ out }) => out),
    turn: save.turn,
    turnStart: time - save.turnElapsedMs,
    sessionStart: time - save.sessionElapsedMs,
    result: null,
  };
  return save.result ? ended(progress, save.result.reason, save.result.winners) : progress;
}
