// What a simulation or a pre-endgame has found so far, in the same form for both.
import type { Tile } from '../../editions/alphabet';
import type { Tally } from './tally';
import type { TurnTally } from './outlook';

/** The moves that someone wants figures for: the best `limit`, and the first `included` whatever they are worth. */
export interface Listing {
  readonly limit: number;
  readonly included: number;
}

export interface Standing {
  /** An index into the candidates. */
  readonly move: number;
  readonly winChance: number;
  readonly lead: number;
  /** Whether `winChance` is proven. */
  readonly isProven?: boolean;
  readonly turns?: TurnTally;
  /** In a pre-endgame: the standard error that unproven draws add, and each draw's result where that is proven. */
  readonly doubt?: number;
  readonly draws?: readonly { readonly bag: readonly Tile[]; readonly result?: number }[];
}

export interface Ranking {
  readonly tally: Tally;
  /** Whether the first move, its chance and its lead are all proven. */
  readonly isExact: boolean;
  /** The listed moves, the likeliest to win first. */
  standings(): Standing[];
}

/** An estimated chance is rounded, so that the lead decides between moves that are as good as level. */
export const rounded = (chance: number): number => Math.round(1000 * chance) / 1000;

/** The listed moves, by chance and then by lead. Those that are not `isSound` are passed over, if there are enough. */
export function listedIn(
  tally: Tally,
  chances: readonly number[],
  { limit, included }: Listing,
  isSound: (move: number) => boolean,
): Standing[] {
  const leads = tally.estimates('lead');
  const all = [...chances.keys()];
  const hasEnough = all.filter((move) => move >= included && isSound(move)).length >= limit;
  return all
    .filter((move) => !hasEnough || move < included || isSound(move))
    .map((move) => ({ move, winChance: Math.max(0, Math.min(1, chances[move])), lead: leads[move] }))
    .sort((a, b) => b.winChance - a.winChance || b.lead - a.lead)
    .filter(({ move }, place) => place < limit || move < included);
}
