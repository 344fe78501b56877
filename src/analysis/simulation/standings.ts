// What a simulation or a pre-endgame has found so far, in the same form for both.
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
}

export interface Ranking {
  readonly tally: Tally;
  /** Whether the first move, its chance and its lead are all proven. */
  readonly isExact: boolean;
  /** The listed moves, the likeliest to win first. */
  standings(): Standing[];
}

/** Sorts by chance and then by lead, and keeps those that are listed. Moves that have been tried are preferred. */
export function listedIn(tally: Tally, chances: readonly number[], { limit, included }: Listing): Standing[] {
  const leads = tally.estimates('lead');
  const sorted = chances
    .map((chance, move) => ({ move, winChance: Math.max(0, Math.min(1, chance)), lead: leads[move] }))
    .sort((a, b) => b.winChance - a.winChance || b.lead - a.lead);
  const tried = sorted.filter(({ move }) => move < included || tally.dealsOf(move) > 0);
  return (tried.length >= limit + included ? tried : sorted).filter(
    ({ move }, place) => place < limit || move < included,
  );
}
