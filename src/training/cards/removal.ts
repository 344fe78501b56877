// A removed card stays in the save. That keeps its history, and stops a merge with an older copy from bringing it back.
import type { SavedCard } from './card';

/** An answer counts too: it shows that the card is in use on a device that has not heard of the removal. */
function lastWanted({ added = -Infinity, right = [], wrong = [] }: SavedCard): number {
  return [...right, ...wrong].reduce((latest, time) => Math.max(latest, time), added);
}

export const isRemoved = (card: SavedCard): boolean => card.removed !== undefined && card.removed > lastWanted(card);

// The other times may be from a device whose clock is ahead, so each of these makes sure that its own is the latest.
export function asRemoved(card: SavedCard, now: number): SavedCard {
  return { ...card, removed: Math.max(Math.round(now), lastWanted(card) + 1) };
}

export function asAdded(card: SavedCard, now: number): SavedCard {
  const { added = -Infinity, removed = -Infinity } = card;
  return { ...card, added: Math.max(Math.round(now), added, removed + 1) };
}

/** `card` with the latest addition and removal of two copies. */
export function withLatestTimes(card: SavedCard, other: SavedCard): SavedCard {
  let latest = card;
  for (const field of ['added', 'removed'] as const) {
    if ((other[field] ?? -Infinity) > (card[field] ?? -Infinity)) latest = { ...latest, [field]: other[field] };
  }
  return latest;
}
