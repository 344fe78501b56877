import { ENGLISH, type Edition } from '../../editions/edition';
import { GAME } from '../../messages/game-rules';
import { badArgument, isObject, requireInteger, requireOneOf } from '../../support/arguments';
import { ScrabbleError } from '../../support/errors';

/** The rules that differ from table to table. */
export interface Rules {
  /** Blank tiles in the bag, from 0 to as many as the edition has. */
  readonly blanks: number;
  /** On going out: gain the other racks while their owners lose them, or gain twice the other racks. */
  readonly goingOut: 'transfer' | 'double';
  /** The fewest tiles that the bag must hold for an exchange. */
  readonly minBagToExchange: number;
  /** The game ends when every player has had this many scoreless turns in a row. */
  readonly stalledRounds: number;
  /** The game also ends after this many passes in a row, by anyone. `null` is no limit, as is usual. */
  readonly passesToEnd?: number | null;
  /** How many exchanges each player may make in a game. `null` is no limit, as is usual. */
  readonly maxExchanges?: number | null;
  /** What a challenge in vain costs. The default is `'void'`: a bad word is refused, so there are no challenges. */
  readonly challenge?: ChallengeRule;
  /** Each player's time for the whole game. The default is no clock. */
  readonly minutes?: number;
  /** The time that each move gives back. The default is 0. */
  readonly incrementSeconds?: number;
  /** How far a clock may run over, at 10 points for each started minute, before its player loses. The default is 10. */
  readonly overtimeMinutes?: number;
  /** The longest that one turn may take before its player loses, up to 365. The default is no limit. */
  readonly daysPerTurn?: number;
}

/** A challenge in vain costs nothing under `single` and the turn under `double`, or gives the other player points. */
export type ChallengeRule = 'void' | 'single' | 'double' | 'five-point' | 'ten-point' | 'five-per-word';

/** The ready-made sets of rules. Each follows the edition. */
export type RulesName = 'home' | 'tournament';

/** What the limits on turns count. */
export interface TurnCounts {
  /** How many turns in a row have scored nothing. */
  readonly scorelessTurns: number;
  /** How many turns in a row were passes, lost turns or plays that were challenged off. */
  readonly passes: number;
  /** How many exchanges each player has made. */
  readonly exchanges: readonly number[];
}

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 4;
export const USUAL_STALLED_ROUNDS = 3;
export const MOST_STALLED_ROUNDS = 100;
/** The highest `passesToEnd` or `maxExchanges`. */
export const HIGHEST_LIMIT = 100;

export const RULES_NAMES: readonly RulesName[] = ['home', 'tournament'];
export const RULE_NAMES: readonly (keyof Rules)[] = [
  'blanks',
  'goingOut',
  'minBagToExchange',
  'stalledRounds',
  'passesToEnd',
  'maxExchanges',
  'challenge',
  'minutes',
  'incrementSeconds',
  'overtimeMinutes',
  'daysPerTurn',
];
export const CHALLENGE_RULES: readonly ChallengeRule[] = [
  'void',
  'single',
  'double',
  'five-point',
  'ten-point',
  'five-per-word',
];

/** The most minutes or seconds in a rule, so that sums of milliseconds stay exact. */
const MOST_TIME = 1_000_000;

function requireAmount(value: unknown, name: string, mayBeZero: boolean, most = MOST_TIME): number {
  if (typeof value === 'number' && (mayBeZero ? value >= 0 : value > 0) && value <= most) return value;
  const least = mayBeZero ? 'from 0' : 'above 0 and up';
  throw badArgument(name, `a number ${least} to ${most.toLocaleString('en')}`, value);
}

/** The challenge and clock rules, checked. Those that are not in use are left out. */
function clubRules({
  challenge = 'void',
  minutes,
  incrementSeconds = 0,
  overtimeMinutes = 10,
  daysPerTurn,
}: Partial<Rules>): Partial<Rules> {
  requireOneOf(challenge, 'challenge', CHALLENGE_RULES);
  requireAmount(incrementSeconds, 'incrementSeconds', true);
  requireAmount(overtimeMinutes, 'overtimeMinutes', true);
  return {
    ...(challenge !== 'void' && { challenge }),
    ...(minutes !== undefined && {
      minutes: requireAmount(minutes, 'minutes', false),
      incrementSeconds,
      overtimeMinutes,
    }),
    ...(daysPerTurn !== undefined && { daysPerTurn: requireAmount(daysPerTurn, 'daysPerTurn', false, 365) }),
  };
}

/** The limits on passes and exchanges, checked. One that is not in use is left out, unless that would bring it back. */
function limitsIn({ ownRules }: Edition, given: Partial<Rules>): Partial<Rules> {
  const home: Partial<Rules> = ownRules.rules ?? {};
  const limit = (name: 'passesToEnd' | 'maxExchanges', least: number): Partial<Rules> => {
    const value = given[name] === undefined ? (home[name] ?? null) : given[name];
    if (value !== null) return { [name]: requireInteger(value, name, least, HIGHEST_LIMIT) };
    return home[name] === undefined ? {} : { [name]: null };
  };
  return { ...limit('passesToEnd', 1), ...limit('maxExchanges', 0) };
}

/** A named set, or the home rules with some changed. */
export function resolveRules(edition: Edition, rules: RulesName | Partial<Rules> = 'home'): Rules {
  if (typeof rules === 'string') {
    const isHome = requireOneOf(rules, 'The rules', RULES_NAMES) === 'home';
    return resolveRules(
      edition,
      isHome ? {} : { blanks: edition.blanks, goingOut: 'double', ...edition.ownRules.tournament },
    );
  }
  if (!isObject(rules as unknown)) throw badArgument('The rules', '"home", "tournament" or an object', rules);
  for (const name of Object.keys(rules)) requireOneOf(name, "A rule's name", RULE_NAMES);
  const {
    blanks = edition.homeBlanks,
    goingOut = 'transfer',
    minBagToExchange = edition.rackSize,
    stalledRounds = USUAL_STALLED_ROUNDS,
  } = rules;
  return Object.freeze({
    blanks: requireInteger(blanks, 'blanks', 0, edition.blanks),
    goingOut: requireOneOf(goingOut, 'goingOut', ['transfer', 'double'] as const),
    minBagToExchange: requireInteger(minBagToExchange, 'minBagToExchange', 0),
    stalledRounds: requireInteger(stalledRounds, 'stalledRounds', 1, MOST_STALLED_ROUNDS),
    ...limitsIn(edition, rules),
    ...clubRules(rules),
  });
}

/** A named set, or the tournament rules with some changed. `stated` rules override the set, not the changes. */
export function tournamentWith(
  edition: Edition,
  rules: RulesName | Partial<Rules> = {},
  stated: Partial<Rules> = {},
): Rules {
  if (!isObject(rules as unknown)) return resolveRules(edition, { ...resolveRules(edition, rules), ...stated });
  const changes = Object.entries(rules).filter(([, value]) => value !== undefined);
  // Another game's rules leave out the limits that it lacks, and must not gain the tournament's.
  const isWhole = Object.keys(resolveRules(ENGLISH)).every((name) => changes.some(([given]) => given === name));
  return resolveRules(edition, {
    ...resolveRules(edition, isWhole ? 'home' : 'tournament'),
    ...stated,
    ...Object.fromEntries(changes),
  });
}

/** For a player who has `made` this many. It is infinite if there is no limit. */
export function exchangesLeft({ maxExchanges }: Rules, made: number): number {
  return Math.max(0, (maxExchanges ?? Infinity) - made);
}

/** The most tiles that may be exchanged with this many in the bag, by a player who has `made` this many exchanges. */
export function mostToExchange(bagSize: number, rules: Rules, made: number): number {
  return bagSize >= rules.minBagToExchange && exchangesLeft(rules, made) > 0 ? bagSize : 0;
}

/** Why `count` tiles may not be exchanged, or null if they may. */
export function exchangeRefusal(count: number, bagSize: number, rules: Rules, made: number): ScrabbleError | null {
  if (count <= mostToExchange(bagSize, rules, made)) return null;
  if (exchangesLeft(rules, made) > 0)
    return new ScrabbleError(
      'BAG_TOO_SMALL',
      GAME.bagTooSmall({ needed: Math.max(rules.minBagToExchange, count), bagSize }),
    );
  const most = rules.maxExchanges;
  return new ScrabbleError('NO_EXCHANGES_LEFT', most ? GAME.noExchangesLeft({ count: most }) : GAME.noExchanges);
}

export function requireExchange(count: number, bagSize: number, rules: Rules, made: number): void {
  const refusal = exchangeRefusal(count, bagSize, rules, made);
  if (refusal) throw refusal;
}

export const endsByPasses = (passes: number, { passesToEnd }: Rules): boolean => passes >= (passesToEnd ?? Infinity);

type Stalling = Pick<TurnCounts, 'scorelessTurns' | 'passes'> & { readonly scores: readonly number[] };

/** Whether the game ends with nobody out, by scoreless turns or by passes. */
export function hasStalled({ scores, scorelessTurns, passes }: Stalling, rules: Rules): boolean {
  return scorelessTurns >= rules.stalledRounds * scores.length || endsByPasses(passes, rules);
}

export function requireUnstalled(state: Stalling, rules: Rules): void {
  if (!hasStalled(state, rules)) return;
  const { passes, scorelessTurns } = state;
  const text = endsByPasses(passes, rules)
    ? GAME.passedOut({ count: passes })
    : GAME.stalled({ count: scorelessTurns });
  throw new ScrabbleError('GAME_OVER', text);
}

/** What each player gains or loses at the end, given the points on each rack; null where the rules leave a score be. */
export function leftoverPoints(racks: readonly number[], playerOut: number | null, rules: Rules): (number | null)[] {
  const isDoubled = playerOut !== null && rules.goingOut === 'double';
  const total = racks.reduce((sum, points) => sum + points);
  return racks.map((points, seat) => {
    if (seat === playerOut) return isDoubled ? 2 * total : total;
    return isDoubled ? null : 0 - points;
  });
}
