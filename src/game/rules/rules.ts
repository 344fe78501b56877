import type { Edition } from '../../editions/edition';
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

/** The ready-made sets of rules. */
export type RulesName = 'home' | 'tournament';

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 4;
export const MOST_STALLED_ROUNDS = 100;

export const RULES_NAMES: readonly RulesName[] = ['home', 'tournament'];
export const RULE_NAMES: readonly (keyof Rules)[] = [
  'blanks',
  'goingOut',
  'minBagToExchange',
  'stalledRounds',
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

/** A named set, or the home rules with some changed. */
export function resolveRules(edition: Edition, rules: RulesName | Partial<Rules> = 'home'): Rules {
  if (typeof rules === 'string') {
    const isHome = requireOneOf(rules, 'The rules', RULES_NAMES) === 'home';
    return resolveRules(edition, isHome ? {} : { blanks: edition.blanks, goingOut: 'double' });
  }
  if (!isObject(rules as unknown)) throw badArgument('The rules', '"home", "tournament" or an object', rules);
  for (const name of Object.keys(rules)) requireOneOf(name, "A rule's name", RULE_NAMES);
  const {
    blanks = edition.homeBlanks,
    goingOut = 'transfer',
    minBagToExchange = edition.rackSize,
    stalledRounds = 3,
  } = rules;
  return Object.freeze({
    blanks: requireInteger(blanks, 'blanks', 0, edition.blanks),
    goingOut: requireOneOf(goingOut, 'goingOut', ['transfer', 'double'] as const),
    minBagToExchange: requireInteger(minBagToExchange, 'minBagToExchange', 0),
    stalledRounds: requireInteger(stalledRounds, 'stalledRounds', 1, MOST_STALLED_ROUNDS),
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
  return resolveRules(edition, { ...resolveRules(edition, 'tournament'), ...stated, ...Object.fromEntries(changes) });
}

/** The most tiles that may be exchanged with this many in the bag. */
export function mostToExchange(bagSize: number, rules: Rules): number {
  return bagSize >= rules.minBagToExchange ? bagSize : 0;
}

export function requireBagToExchange(count: number, bagSize: number, rules: Rules): void {
  if (count <= mostToExchange(bagSize, rules)) return;
  const needed = Math.max(rules.minBagToExchange, count);
  throw new ScrabbleError('BAG_TOO_SMALL', GAME.bagTooSmall({ needed, bagSize }));
}

export function hasStalled(
  { scores, scorelessTurns }: { scores: readonly number[]; scorelessTurns: number },
  rules: Rules,
): boolean {
  return scorelessTurns >= rules.stalledRounds * scores.length;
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
