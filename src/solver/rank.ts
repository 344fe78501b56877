// Plays are ordered by rank: their equity (score plus the value of the tiles kept), then their anchor. Equal
// ranks go in the order in which the walk meets them. So a search with a limit gives exactly the start of the full list.

/** Equity is counted in these parts of a point, so that it stays a whole number. */
export const POINT_SHIFT = 5;
export const POINT = 1 << POINT_SHIFT;
/** A power of two above the number of spots. */
const SPOT_BITS = 10;
const SPOTS = 1 << SPOT_BITS;
export const NO_RANK = -(2 ** 30);
export const NO_EQUITY = NO_RANK / SPOTS;

export function rankOf(equity: number, anchor: number): number {
  return equity * SPOTS + (SPOTS - 1 - anchor);
}

/** The least equity with which a play of this anchor ranks as high as `rank`. */
export function equityToRival(rank: number, anchor: number): number {
  return (rank + anchor) >> SPOT_BITS;
}
