// A chain's options, checked.
import { badArgument, requireBoolean, requireInteger, requireName, requireOneOf } from '../support/arguments';
import { requireClock, requireNumberFrom } from '../support/callbacks';
import type { RangeChoice } from './lexicon';
import type { Spelling } from './spelling';

/** How a word scores: a point a letter, its Scrabble letter values, or as a function of the word says. */
export type ChainScoring = 'length' | 'letters' | ((word: string) => number);

/** Options of a {@link WordChain}. */
export interface WordChainOptions {
  /** Two to twenty names, in the order of play. The default is two unnamed players. */
  players?: readonly string[];
  /** The words allowed. The default is `'english'`. */
  range?: RangeChoice;
  /** The default is `'length'`. A function gets the word in lower case, without accents, spaces or punctuation. */
  scoring?: ChainScoring;
  /** The time for a reply: 45 by default. 0, `null` or `Infinity` turns the limit off. */
  turnSeconds?: number | null;
  /** The length of the session: 30 by default. 0, `null` or `Infinity` turns the limit off. */
  sessionMinutes?: number | null;
  /** With `false`, a word that has no reply is refused. By default it wins. */
  deadEnds?: boolean;
  /** The clock, in milliseconds. The default is `Date.now`. */
  now?: () => number;
}

export const SCORINGS = ['length', 'letters'] as const;
export const DEFAULT_TURN_SECONDS = 45;
export const DEFAULT_SESSION_MINUTES = 30;
const MOST_CHAIN_PLAYERS = 20;

export interface ChainSettings {
  readonly names: readonly string[];
  readonly scoring: ChainScoring;
  /** Infinity where there is no limit. */
  readonly turnSeconds: number;
  readonly sessionMinutes: number;
  readonly deadEnds: boolean;
  readonly now: () => number;
}

function requireLimit(limit: unknown, what: string): number {
  if (limit === null || limit === 0) return Infinity;
  if (typeof limit !== 'number' || !(limit > 0)) throw badArgument(what, 'a number above 0, or 0 for no limit', limit);
  return limit;
}

export function readSettings(options: WordChainOptions): ChainSettings {
  const { players = ['Player 1', 'Player 2'], scoring = 'length', deadEnds = true } = options;
  const { turnSeconds = DEFAULT_TURN_SECONDS, sessionMinutes = DEFAULT_SESSION_MINUTES } = options;
  if (!Array.isArray(players)) throw badArgument('The players', 'an array of names', players);
  requireInteger(players.length, 'The number of players', 2, MOST_CHAIN_PLAYERS);
  return {
    names: [...players].map(requireName),
    scoring: typeof scoring === 'function' ? scoring : requireOneOf(scoring, 'The scoring', SCORINGS),
    turnSeconds: requireLimit(turnSeconds, 'turnSeconds'),
    sessionMinutes: requireLimit(sessionMinutes, 'sessionMinutes'),
    deadEnds: requireBoolean(deadEnds, 'deadEnds'),
    now: requireClock(options.now),
  };
}

export function scoreWord(spelling: Spelling, key: string, scoring: ChainScoring): number {
  if (typeof scoring === 'function') return requireNumberFrom(() => scoring(key), 'The scoring function');
  return scoring === 'length' ? spelling.lettersOf(key).length : spelling.pointsOf(key);
}
