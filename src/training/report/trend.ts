// A player's games in groups, since one game's loss says more about its tiles than about the player.
import { perTurn, sumOf, type GameSummary } from './totals';

export interface TrendPoint {
  /** Counted from 1 among the player's games. */
  readonly first: number;
  readonly last: number;
  readonly equityLostPerTurn: number;
}

/** At most `most` groups, of nearly equal size. A game with no judged turn is left out. */
export function trendPoints(trend: readonly GameSummary[], most: number): TrendPoint[] {
  const judged = trend.flatMap((game, at) => (game.turns > 0 ? { ...game, number: at + 1 } : []));
  const count = Math.min(most, judged.length);
  const startOf = (group: number): number => Math.floor((group * judged.length) / count);
  return Array.from({ length: count }, (_, group) => {
    const games = judged.slice(startOf(group), startOf(group + 1));
    return { first: games[0].number, last: games[games.length - 1].number, equityLostPerTurn: perTurn(sumOf(games)) };
  });
}

export const rangeOf = ({ first, last }: TrendPoint): string => (first === last ? `${first}` : `${first}–${last}`);
