// The options in which a CGP line states its rules, and the counts that it has no field for.
import type { Position } from '../../board/cgp';
import type { Edition } from '../../editions/edition';
import { badArgument, requireInteger } from '../../support/arguments';
import { HIGHEST_LIMIT, MOST_STALLED_ROUNDS, resolveRules, type Rules, type TurnCounts } from './rules';

type Stated = Partial<Pick<Position, 'options'>>;

/** `mcnz` is CGP's name for the scoreless turns that end a game, and `etl` for the bag that an exchange needs. */
export const RULE_OPTIONS = ['mcnz', 'etl', 'blanks', 'passes-to-end', 'max-exchanges'];
export const COUNT_OPTIONS = ['passes', 'exchanges'];
const NO_LIMIT = 'none';

function numberIn({ options }: Stated, name: string): number | undefined {
  const value = options?.[name];
  if (value === undefined) return undefined;
  if (typeof value === 'string' && /^\d{1,3}$/.test(value)) return Number(value);
  throw badArgument(`The position's ${name}`, 'one whole number', value);
}

function limitIn(position: Stated, name: string, least: number): number | null | undefined {
  if (position.options?.[name] === NO_LIMIT) return null;
  const limit = numberIn(position, name);
  return limit === undefined ? undefined : requireInteger(limit, `The position's ${name}`, least, HIGHEST_LIMIT);
}

/** The rules that a position's options state. */
export function rulesStatedIn(position: Stated, players: number): Partial<Rules> {
  const turns = numberIn(position, 'mcnz');
  if (turns !== undefined && (turns === 0 || turns % players !== 0 || turns / players > MOST_STALLED_ROUNDS))
    throw badArgument("The position's mcnz", `1 to ${MOST_STALLED_ROUNDS} whole rounds of ${players} turns`, turns);
  const stated = {
    stalledRounds: turns && turns / players,
    minBagToExchange: numberIn(position, 'etl'),
    blanks: numberIn(position, 'blanks'),
    passesToEnd: limitIn(position, 'passes-to-end', 1),
    maxExchanges: limitIn(position, 'max-exchanges', 0),
  };
  return Object.fromEntries(Object.entries(stated).filter(([, value]) => value !== undefined));
}

/** The reverse of `rulesStatedIn`. Rules that are the tournament's are left out. */
export function optionsStating(edition: Edition, rules: Rules, players: number): Record<string, string> {
  const usual = resolveRules(edition, 'tournament');
  const differs = (name: keyof Rules): boolean => (rules[name] ?? null) !== (usual[name] ?? null);
  return {
    ...(differs('stalledRounds') && { mcnz: String(rules.stalledRounds * players) }),
    ...(differs('minBagToExchange') && { etl: String(rules.minBagToExchange) }),
    ...(differs('blanks') && { blanks: String(rules.blanks) }),
    ...(differs('passesToEnd') && { 'passes-to-end': String(rules.passesToEnd ?? NO_LIMIT) }),
    ...(differs('maxExchanges') && { 'max-exchanges': String(rules.maxExchanges ?? NO_LIMIT) }),
  };
}

/** Passes and exchanges that are not stated are taken to be none. */
export function countsStatedIn(position: Stated, players: number, scorelessTurns: number): TurnCounts {
  const passes = numberIn(position, 'passes') ?? 0;
  if (passes > scorelessTurns)
    throw badArgument("The position's passes", `no more than its ${scorelessTurns} scoreless turns`, passes);
  const none = new Array(players).fill(0).join('/');
  const made = position.options?.exchanges ?? none;
  if (typeof made !== 'string' || !new RegExp(`^\\d{1,9}(/\\d{1,9}){${players - 1}}$`).test(made))
    throw badArgument("The position's exchanges", `a number for each player, such as ${none}`, made);
  return { scorelessTurns, passes, exchanges: made.split('/').map(Number) };
}

/** The reverse of `countsStatedIn`. If `rules` are given, a count that they do not limit is left out. */
export function optionsCounting({ passes, exchanges }: TurnCounts, rules?: Rules): Record<string, string> {
  const counts = (limit: keyof Rules): boolean => !rules || typeof rules[limit] === 'number';
  return {
    ...(passes > 0 && counts('passesToEnd') && { passes: String(passes) }),
    ...(exchanges.some(Boolean) && counts('maxExchanges') && { exchanges: exchanges.join('/') }),
  };
}
