import type { Edition } from '../editions/edition';
import { badArgument, isObject, requireInteger, requireOneOf } from '../support/arguments';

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
}

/** The ready-made sets of rules. */
export type RulesName = 'home' | 'tournament';

export const RULES_NAMES: readonly RulesName[] = ['home', 'tournament'];
export const RULE_NAMES: readonly (keyof Rules)[] = ['blanks', 'goingOut', 'minBagToExchange', 'stalledRounds'];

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
    stalledRounds: requireInteger(stalledRounds, 'stalledRounds', 1, 100),
  });
}

/** The most tiles that may be exchanged with this many in the bag. */
export function mostToExchange(bagSize: number, rules: Rules): number {
  return bagSize >= rules.minBagToExchange ? bagSize : 0;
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
