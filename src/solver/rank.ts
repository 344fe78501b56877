// A rank packs a play's equity (score plus leave value) and its anchor into one integer, for comparing plays. Equal
// ranks keep the order of the graph walk, so a search with a limit gives exactly the start of the full list.

export const POINT_SHIFT = 5;
/** One point of equity. The search counts in 32nds of a point, so that equity stays an integer. */
export const POINT = 1 << POINT_SHIFT;
/** A power of two above the largest offset that an anchor can have. */
const ANCHOR_RANGE = 1024;
export const NO_RANK = -(2 ** 30);
export const NO_EQUITY = NO_RANK / ANCHOR_RANGE;

const { floor } = Math;

export function rankOf(equity: number, anchor: number): number {
  return equity * ANCHOR_RANGE + (ANCHOR_RANGE - 1 - anchor);
}

export function equityAt(rank: number): number {
  return floor(rank / ANCHOR_RANGE);
}

export function anchorAt(rank: number): number {
  return rankOf(equityAt(rank), 0) - rank;
}
