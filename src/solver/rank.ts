// Plays are ordered by rank: their equity (score plus the value of the tiles kept), then their anchor. Among equal
// ranks the first found comes first. So a search with a limit gives exactly the start of the full list.

/** Equity is counted in these parts of a point, so that it stays a whole number. */
export const POINT = 32;
/** A power of two above the number of spots. */
const SPOTS = 1024;
export const NO_RANK = -(2 ** 30);
export const NO_EQUITY = NO_RANK / SPOTS;

const { floor } = Math;

export function rankOf(equity: number, anchor: number): number {
  return equity * SPOTS + (SPOTS - 1 - anchor);
}

export function anchorOf(rank: number): number {
  return SPOTS - 1 - (rank & (SPOTS - 1));
}

/** The least equity with which a play of this anchor outranks `rank`. */
export function equityToOutrank(rank: number, anchor: number): number {
  return floor((rank - rankOf(0, anchor)) / SPOTS) + 1;
}
