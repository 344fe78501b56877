// Plays are ordered by rank: their equity (score plus the value of the tiles kept), then their anchor. Equal
// ranks go in the order in which the walk meets them. So a search with a limit gives exactly the start of the full list.

export const POINT_SHIFT = 5;
/** Equity is counted in these parts of a point, so that it stays a whole number. */
export const POINT = 1 << POINT_SHIFT;
/** A power of two above the number of spots. */
const SPOTS = 1024;
export const NO_RANK = -(2 ** 30);
export const NO_EQUITY = NO_RANK / SPOTS;

const { floor } = Math;

export function rankOf(equity: number, anchor: number): number {
  return equity * SPOTS + (SPOTS - 1 - anchor);
}

export function equityAt(rank: number): number {
  return floor(rank / SPOTS);
}

export function anchorAt(rank: number): number {
  return rankOf(equityAt(rank), 0) - rank;
}
